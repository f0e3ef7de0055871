#include "puzzles/tiles/tile_space.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/tiles/patterns/table_walk.hpp"
#include "puzzles/tiles/text/board_text.hpp"
#include "puzzles/tiles/tile_problem.hpp"
#include "puzzles/tiles/wide_board.hpp"

namespace fewest {
namespace {

struct WidePacking {
  Shape shape;

  [[nodiscard]] Key pack(const WideBoard& board) const {
    Key key;
    for (int cell = 0; cell < shape.cells(); ++cell) key.bytes += Key::of(board[cell]).bytes;
    return key;
  }

  [[nodiscard]] WideBoard unpack(const Key& key) const {
    Board board{shape, std::vector<Tile>(shape.cells())};
    std::memcpy(board.tiles.data(), key.bytes.data(), key.bytes.size());
    return WideBoard(board);
  }
};

template <class Stored, class Packing>
class TileSpace final : public SpaceOf<TileProblem<Stored>, Packing> {
 public:
  TileSpace(const Board& start, const Board& goal, const MoveOrder& order, Packing packing)
      : TileSpace::SpaceOf({start, goal, {Heuristic::kManhattan, goal}, order}, packing), goal_(goal) {
    heuristics_.emplace_back(Heuristic::kManhattan, goal);
  }

  [[nodiscard]] std::size_t builtIns() const override { return kHeuristicNames.size() - (kPacked ? 0 : 1); }

  [[nodiscard]] Estimate builtIn(std::size_t which, const Key& state) const override {
    return heuristics_[which](this->packing_.unpack(state));
  }

  bool buildTables(Work work, MemoryBudget& budget) override {
    while (heuristics_.size() < builtIns())
      heuristics_.push_back(*TileHeuristic::of(static_cast<Heuristic>(heuristics_.size()), goal_, budget));
    if (heuristics_.back().ready()) return false;
    PatternSet* patterns = heuristics_.back().patterns();
    return (patterns != nullptr && patterns->build(work)) || budget.refuse();
  }

  [[nodiscard]] Scope scope() const override {
    return goal_.shape.cells() <= kMostCellsForTable ? Scope::kAllFromGoal : Scope::kSample;
  }

  [[nodiscard]] Key firstToList() const override { return this->packing_.pack(this->problem_.goal()); }
  [[nodiscard]] int longestWalk() const override { return kPacked ? 70 : 30; }

 private:
  static constexpr bool kPacked = std::is_same_v<Stored, PackedBoard>;

  Board goal_;
  std::vector<TileHeuristic> heuristics_;
};

}  // namespace

std::unique_ptr<Space> tileSpace(const Board& start, const Board& goal, const MoveOrder& order) {
  using Plain = PlainPacking<PackedBoard>;
  if (goal.shape.cells() <= PackedBoard::kMostCells)
    return std::make_unique<TileSpace<PackedBoard, Plain>>(start, goal, order, Plain{});
  return std::make_unique<TileSpace<WideBoard, WidePacking>>(start, goal, order, WidePacking{goal.shape});
}

OrError<std::string> anyBoard(const Request& request, std::optional<Shape> size) {
  const auto goal = readStart(request.goal);
  const Shape shape = size.value_or(goal ? goal->start.shape : Shape{3, 3});
  if (const auto fits = checkBoardSize(shape); !fits) return std::unexpected(fits.error());
  return writeBoard(blankLastGoal(shape));
}

}  // namespace fewest
