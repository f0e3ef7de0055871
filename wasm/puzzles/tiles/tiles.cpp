#include "puzzles/tiles/tiles.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "puzzles/tiles/census.hpp"
#include "puzzles/tiles/contests/tile_contest.hpp"
#include "puzzles/tiles/generate/tile_generators.hpp"
#include "puzzles/tiles/text/board_text.hpp"
#include "puzzles/tiles/text/tile_answers.hpp"
#include "puzzles/tiles/tile_heuristic.hpp"
#include "puzzles/tiles/tile_routes.hpp"
#include "puzzles/tiles/tile_search.hpp"
#include "puzzles/tiles/tile_space.hpp"

namespace fewest {
namespace {

class NoRoute final : public Solver {
 public:
  NoRoute() { end(Status::kUnsolvable); }
  void step(Work /*work*/) override {}
};

// What a request asked for, and how its text was taken.
struct Terms {
  Board goal;
  bool goalAssumed;
  std::vector<Diagnostic> guesses;
};

class Tiles final : public Puzzle {
 public:
  Tiles(Board board, Terms terms, bool tileMoves)
      : board_(std::move(board)),
        terms_(std::make_shared<const Terms>(std::move(terms))),
        goal_(&terms_->goal),
        blank_(board_.blank()),
        tileMoves_(tileMoves) {}

  [[nodiscard]] std::unique_ptr<Puzzle> clone() const override { return std::make_unique<Tiles>(*this); }

  Steps play(Run run) override {
    if (run.move() == Move::kSwap) return 0;
    const Move move = tileMoves_ ? opposite(run.move()) : run.move();
    for (Steps made = 0; made < run.count(); ++made) {
      const int cell = board_.slide(blank_, move);
      if (cell == kNoCell) return made;
      blank_ = cell;
    }
    return run.count();
  }

  [[nodiscard]] Work workOf(Run run) const override {
    return 1 + std::min<Steps>(run.count(), kLongestSide) / 16;
  }

  [[nodiscard]] bool solved() const override { return board_ == *goal_; }

  [[nodiscard]] Diagnostic whyIllegal(Move move) const override {
    constexpr auto kEdges = std::to_array<std::string_view>(
        {"blank-at-top", "blank-at-bottom", "blank-at-left", "blank-at-right"});
    if (move == Move::kSwap) return Diagnostic("nothing-to-swap");
    return Diagnostic(kEdges[indexOf(tileMoves_ ? opposite(move) : move)]);
  }

  [[nodiscard]] Json scene() const override {
    return Json::object()
        .set("puzzle", "tiles")
        .set("rows", board_.shape.rows)
        .set("columns", board_.shape.columns)
        .set("goal", Json::arrayOf(goal_->tiles));
  }

  [[nodiscard]] std::vector<double> position() const override {
    return {board_.tiles.begin(), board_.tiles.end()};
  }

  [[nodiscard]] std::string positionText() const override { return writeBoard(board_); }

  [[nodiscard]] std::unique_ptr<Puzzle> placedAt(const Picture& picture) const override {
    auto placed = std::make_unique<Tiles>(*this);
    std::ranges::copy(picture, placed->board_.tiles.begin());
    placed->blank_ = placed->board_.blank();
    return placed;
  }

  [[nodiscard]] OrError<std::unique_ptr<Space>> space(const MoveOrder& order,
                                                      std::optional<Shape> /*window*/) const override {
    return tileSpace(board_, *goal_, order);
  }

  [[nodiscard]] std::optional<Diagnostic> whyUnsolvable() const override {
    const Parity parity = parityOf(board_, *goal_);
    if (parity.solvable()) return std::nullopt;
    return Diagnostic(parity.swaps % 2 == 1 ? "parity-odd-swaps" : "parity-even-swaps",
                      {{"swaps", parity.swaps}, {"distance", parity.blankDistance}});
  }

  [[nodiscard]] bool surelySolvable() const override { return parityOf(board_, *goal_).solvable(); }

  // As on a chessboard, each move takes the blank to a cell of the other colour.
  [[nodiscard]] std::unique_ptr<Solver> searchOfParity(bool odd, const Method& /*method*/) const override {
    const bool routesAreOdd = board_.shape.distance(blank_, goal_->blank()) % 2 == 1;
    return odd == routesAreOdd ? nullptr : std::make_unique<NoRoute>();
  }

  [[nodiscard]] OrError<std::unique_ptr<Solver>> countRoutes(Steps steps, std::size_t list,
                                                             Bytes bytes) const override {
    return tileRoutes(board_, *goal_, tileMoves_, steps, list, bytes);
  }

  [[nodiscard]] OrError<std::unique_ptr<Solver>> search(const Method& method) const override {
    return tileSearch(board_, *goal_, method);
  }

  [[nodiscard]] std::optional<Answer> routeOfPieces(std::span<const std::int64_t> pieces) const override {
    std::optional<Answer> answer = routeOfTiles(board_, pieces);
    if (answer) answer->route = inRequestLetters(answer->route);
    return answer;
  }

  [[nodiscard]] OrError<std::optional<Answer>> routeThrough(std::string_view positions) const override {
    auto read = routeOfBoards(board_, *goal_, positions);
    if (!read) return read;
    if (std::optional<Answer>& answer = *read) answer->route = inRequestLetters(answer->route);
    return read;
  }

  [[nodiscard]] std::vector<Diagnostic> guesses() const override { return terms_->guesses; }

  [[nodiscard]] std::string goalText() const override {
    const std::string_view name = usualGoal(board_.shape, [&](const Board& goal) { return goal == *goal_; });
    return name.empty() ? writeBoard(*goal_) : std::string(name);
  }

  [[nodiscard]] std::string_view otherGoalHere() const override {
    if (!terms_->goalAssumed || solved()) return {};
    return usualGoal(board_.shape, [&](const Board& goal) { return goal == board_; });
  }

  [[nodiscard]] std::string_view otherGoalInReach() const override {
    if (!terms_->goalAssumed || surelySolvable()) return {};
    return usualGoal(board_.shape, [&](const Board& goal) { return parityOf(board_, goal).solvable(); });
  }

  [[nodiscard]] Route inRequestLetters(const Route& route) const override {
    if (!tileMoves_) return route;
    Route turned;
    for (const Run run : route.runs()) turned.append(opposite(run.move()), run.count());
    return turned;
  }

 private:
  Board board_;
  std::shared_ptr<const Terms> terms_;
  const Board* goal_;
  int blank_;
  bool tileMoves_;  // Letters name the way the tile slides, not the blank.
};

constexpr auto kMovers = std::to_array<std::string_view>({"blank", "tile"});

OrError<std::unique_ptr<Puzzle>> openTiles(const Request& request) {
  auto read = readStart(request.start);
  if (!read) return inField("start", read.error());
  auto goal = readGoal(request.goal, read->start.shape);
  if (!goal) return inField("goal", goal.error());
  const bool goalGiven = request.goal.find_first_not_of(" \t\r\n") != std::string::npos;
  if (goalGiven && read->goal && *read->goal != goal->board)
    return inField("goal", Diagnostic("goal-given-twice"));
  const auto mover = readChoice("mover", request.mover, kMovers);
  if (!mover) return std::unexpected(mover.error());
  for (Diagnostic& guess : goal->guesses) read->guesses.push_back(inField("goal", std::move(guess)).error());
  Terms terms{read->goal.value_or(std::move(goal->board)), !goalGiven && !read->goal,
              std::move(read->guesses)};
  return std::make_unique<Tiles>(std::move(read->start), std::move(terms), kMovers[*mover] == "tile");
}

OrError<Json> splitBoards(const Request& request) {
  const auto boards = readBoards(request.start);
  if (!boards) return inField("start", boards.error());
  const auto requestFor = [](const Board& start) { return Json::object().set("start", writeBoard(start)); };
  Json requests = Json::array();
  if (boards->size() > 2) {
    for (const WrittenBoard& start : *boards) requests.push(requestFor(start.board));
    return requests;
  }
  const auto read = readStart(request.start);
  if (!read) return inField("start", read.error());
  return requests.push(read->goal ? requestFor(read->start).set("goal", writeBoard(*read->goal))
                                  : requestFor(read->start));
}

}  // namespace

constexpr PuzzleKind kTilesKind{
    .name = "tiles",
    .open = openTiles,
    .split = splitBoards,
    .solvesRowByRow = true,
    .heuristics = kHeuristicNames,
    .movers = kMovers,
    .takesGoal = true,
    .generate = generateTiles,
    .generatesToSize = true,
    .shuffle = shuffleTiles,
    .spoil = spoilTiles,
    .census = tileCensus,
    .anyStart = anyBoard,
    .contests = kTileContests,
};

}  // namespace fewest
