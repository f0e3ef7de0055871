#include "puzzles/tiles/generate/tile_generators.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "puzzles/tiles/text/board_text.hpp"

namespace fewest {
namespace {

constexpr int kMostCellsToList = 9;
constexpr int kMostCellsToSolve = 16;

// The steps to the farthest board from a goal with its blank in a corner, for up to 16 cells.
Steps cornerDiameter(Shape shape) {
  constexpr std::array<std::array<std::uint8_t, 7>, 3> kBySides{
      {{6, 21, 36, 55, 80, 108, 140}, {0, 31, 53, 84}, {0, 0, 80}}};
  return kBySides[std::min(shape.rows, shape.columns) - 2][std::max(shape.rows, shape.columns) - 2];
}

int stepsToCorner(Shape shape, int cell) {
  const int row = shape.rowOf(cell);
  const int column = shape.columnOf(cell);
  return std::min(row, shape.rows - 1 - row) + std::min(column, shape.columns - 1 - column);
}

// Measured: longer walks jam, at half the greatest Manhattan distance or at a few moves for each tile.
Steps longestRisingWalk(Shape shape) {
  return std::min(shape.cells() * (shape.rows + shape.columns) / 4,
                  60 + shape.cells() * std::min({shape.rows, shape.columns, 4}) / 2);
}

OrError<std::unique_ptr<Job>> generateSolvable(const Board& goal, const GeneratorRequest& request) {
  const Shape shape = goal.shape;
  const int detour = stepsToCorner(shape, goal.blank());
  const Steps most = cornerDiameter(shape) + detour;
  if (detour == 0 && request.steps > most) return refuseSteps("steps-past-farthest", shape, most);
  if (shape.cells() <= kMostCellsToList) return layerPick(goal, request);
  if (request.steps > most) return refuseSteps("steps-past-bound", shape, most);
  // A shuffle is seldom this near to the goal.
  if (request.steps <= shape.cells() * 3 / 2) return risingWalk(goal, request);
  return aimedShuffle(goal, request);
}

OrError<Board> goalOf(const GeneratorRequest& request) {
  const Shape shape = request.size.value_or(Shape{3, 3});
  if (const auto fits = checkBoardSize(shape); !fits) return std::unexpected(fits.error());
  auto goal = readGoal(request.goal, shape);
  if (!goal) return inField("goal", goal.error());
  return std::move(goal->board);
}

}  // namespace

Json generatedTiles(const Board& start, const Board& goal) {
  return generatedResult("tiles", writeBoard(start), writeBoard(goal));
}

OrError<std::unique_ptr<Job>> generateTiles(const GeneratorRequest& request) {
  const auto goal = goalOf(request);
  if (!goal) return std::unexpected(goal.error());
  const Shape shape = goal->shape;
  if (shape.cells() <= kMostCellsToSolve) return generateSolvable(*goal, request);
  if (const Steps most = longestRisingWalk(shape); request.steps > most)
    return refuseSteps("steps-past-proof", shape, most);
  return risingWalk(*goal, request);
}

OrError<Json> shuffleTiles(const GeneratorRequest& request) {
  const auto goal = goalOf(request);
  if (!goal) return std::unexpected(goal.error());
  Random random = request.random;
  return generatedTiles(shuffled(*goal, random), *goal);
}

OrError<Json> spoilTiles(const Request& request, Random random) {
  auto read = readStart(request.start);
  if (!read) return inField("start", read.error());
  Board& board = read->start;
  const int tiles = board.shape.cells() - 1;
  const int first = random.below(tiles);
  const int second = (first + 1 + random.below(tiles - 1)) % tiles;
  const std::vector<int> cells = board.cellsByTile();
  std::swap(board.tiles[cells[first + 1]], board.tiles[cells[second + 1]]);
  return generatedResult("tiles", writeBoard(board), request.goal);
}

}  // namespace fewest
