#include "puzzles/tiles/row_by_row.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "search/breadth_first.hpp"

namespace fewest {
namespace {

constexpr int kMostCells = 100;

struct Delivery {
  Tile tile;
  int cell;
};

// Takes up to three tiles to their cells, past those that are locked. All other tiles are alike to it.
class Errand {
 public:
  using Action = Move;

  struct State {
    std::array<std::uint8_t, 4> cells{};  // Of the blank, and then of each tile.

    [[nodiscard]] std::uint32_t hash() const { return hashOf(std::bit_cast<std::uint32_t>(cells)); }
    bool operator==(const State&) const = default;
  };

  Errand(const Board& board, const std::vector<bool>& locked, const std::vector<Delivery>& deliveries)
      : shape_(board.shape), locked_(&locked), deliveries_(&deliveries) {
    const std::vector<int> cells = board.cellsByTile();
    start_.cells.fill(kMostCells);
    start_.cells[0] = cells[kBlank];
    for (std::size_t at = 0; at < deliveries.size(); ++at) start_.cells[at + 1] = cells[deliveries[at].tile];
  }

  [[nodiscard]] State start() const { return start_; }
  static Steps heuristic(const State& /*state*/) { return 0; }

  [[nodiscard]] bool isGoal(const State& state) const {
    for (std::size_t at = 0; at < deliveries_->size(); ++at) {
      if (state.cells[at + 1] != (*deliveries_)[at].cell) return false;
    }
    return true;
  }

  void forEachSuccessor(const State& state, auto visit) const {
    const std::uint8_t blank = state.cells[0];
    for (const Move move : kDirections) {
      const int cell = shape_.beside(blank, move);
      if (cell == kNoCell || (*locked_)[cell]) continue;
      State next = state;
      std::ranges::replace(next.cells, cell, blank);
      next.cells[0] = cell;
      visit(move, next);
    }
  }

 private:
  Shape shape_;
  const std::vector<bool>* locked_;
  const std::vector<Delivery>* deliveries_;
  State start_;
};

// A row or a column at the edge of what is left.
struct Line {
  std::string_view kind;  // "row" or "column".
  int number;
  Move inward;
  std::vector<int> cells{};
};

// Rows until two are left, and then columns until four cells are. The line of the blank's home has to wait,
// so from there the work goes on from the other side.
std::vector<Line> linesOf(const Board& goal) {
  const Shape shape = goal.shape;
  std::vector<Line> lines;
  int top = 0;
  for (int bottom = shape.rows - 1; bottom - top > 1;) {
    const bool fromTop = top != shape.rowOf(goal.blank());
    const int row = fromTop ? top++ : bottom--;
    Line& line = lines.emplace_back(Line{"row", row + 1, fromTop ? Move::kDown : Move::kUp});
    for (int column = 0; column < shape.columns; ++column) line.cells.push_back(row * shape.columns + column);
  }
  for (int left = 0, right = shape.columns - 1; right - left > 1;) {
    const bool fromLeft = left != shape.columnOf(goal.blank());
    const int column = fromLeft ? left++ : right--;
    const int cell = top * shape.columns + column;
    lines.push_back(
        {"column", column + 1, fromLeft ? Move::kRight : Move::kLeft, {cell, cell + shape.columns}});
  }
  return lines;
}

class RowByRow final : public Solver {
 public:
  RowByRow(Board start, Board goal, const MemoryBudget& budget)
      : board_(std::move(start)),
        goal_(std::move(goal)),
        lines_(linesOf(goal_)),
        locked_(goal_.shape.cells()),
        budget_(budget) {}

  // One tile, or one pair, takes a few milliseconds at most.
  void step(Work /*work*/) override {
    if (line_ == lines_.size()) return finishLastThree();
    const std::vector<int>& cells = lines_[line_].cells;
    if (placed_ + 2 < cells.size()) {
      const int cell = cells[placed_++];
      carryOut("stage-place", {homeAt(cell)});
      locked_[cell] = true;
    } else {
      placePair(cells[placed_], cells[placed_ + 1]);
      locked_[cells[placed_]] = locked_[cells[placed_ + 1]] = true;
      ++line_;
      placed_ = 0;
    }
  }

  void explainRoute(Json& report) const override { report.set("stages", stages_); }

 private:
  [[nodiscard]] Delivery homeAt(int cell) const { return {goal_.tiles[cell], cell}; }

  // A line's last tile cannot go in without disturbing the one before it, so the two go in together.
  void placePair(int cell, int corner) {
    const Delivery first = homeAt(cell);
    const Delivery last = homeAt(corner);
    const int besideCorner = goal_.shape.beside(corner, lines_[line_].inward);
    const bool oneSlideLeft = board_.tiles[corner] == kBlank && board_.tiles[besideCorner] == last.tile;
    if (board_.tiles[cell] == first.tile && (board_.tiles[corner] == last.tile || oneSlideLeft)) {
      carryOut("stage-place", {last});
      return;
    }
    const Delivery parked{first.tile, corner};
    const Delivery fetched{last.tile, besideCorner};
    carryOut("stage-park", {parked}, {first.tile, last.tile});
    locked_[corner] = true;
    const bool free = carryOut("stage-fetch", {fetched}, {last.tile, first.tile});
    locked_[corner] = false;
    if (!free) carryOut("stage-free", {fetched, parked});
    carryOut("stage-turn", {first, last});
  }

  void finishLastThree() {
    std::vector<Delivery> deliveries;
    for (int cell = 0; cell < goal_.shape.cells(); ++cell) {
      if (!locked_[cell] && goal_.tiles[cell] != kBlank) deliveries.push_back(homeAt(cell));
    }
    if (!carryOut("stage-finish", deliveries)) return;
    found().route = route_;
    end(Status::kSolved);
  }

  // Makes the fewest moves that do it, as a stage about `named`, or else about the tiles delivered. False if
  // there are none.
  bool carryOut(std::string_view code, const std::vector<Delivery>& deliveries,
                std::vector<Tile> named = {}) {
    if (!running()) return false;
    const Errand errand(board_, locked_, deliveries);
    BreadthFirst<Errand> search({errand, budget_});
    while (search.running()) search.step();
    counters() = counters().then(search.counters());
    if (search.status() == Status::kOutOfMemory) end(Status::kOutOfMemory);
    if (search.solution().empty()) return search.status() == Status::kSolved;
    for (const Move move : search.solution()) {
      board_.slide(move);
      route_.append(move);
    }
    for (std::size_t at = named.size(); at < deliveries.size(); ++at) named.push_back(deliveries[at].tile);
    const Diagnostic name(code, {{"tile", named.front()}, {"other", named.back()}});
    Json stage = Json::object()
                     .set("name", name.json())
                     .set("steps", search.solution().size())
                     .set("tiles", Json::arrayOf(named));
    if (line_ < lines_.size()) stage.set(lines_[line_].kind, lines_[line_].number);
    stages_.push(stage);
    return true;
  }

  Board board_;
  Board goal_;
  std::vector<Line> lines_;
  std::size_t line_ = 0;
  std::size_t placed_ = 0;  // In that line.
  std::vector<bool> locked_;
  MemoryBudget budget_;
  Route route_;
  Json stages_ = Json::array();
};

}  // namespace

OrError<std::unique_ptr<Solver>> rowByRow(const Board& start, const Board& goal, const MemoryBudget& budget) {
  if (goal.shape.cells() > kMostCells)
    return inField("algorithm", Diagnostic("too-large-for-rows", {{"most", kMostCells}}));
  return std::make_unique<RowByRow>(start, goal, budget);
}

}  // namespace fewest
