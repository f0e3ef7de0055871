#include "tiles/distance_table.hpp"

#include <array>
#include <bit>

namespace fewest {
namespace {

constexpr std::uint8_t kUnreached = 255;

std::size_t solvableBoards(Shape shape) {
  std::size_t boards = 1;
  for (int factor = 3; factor <= shape.cells(); ++factor) boards *= factor;
  return boards;
}

class TableSearch final : public Search {
 public:
  TableSearch(const Board& start, const Board& goal)
      : form_(goal), start_(form_.standardise(start)), table_(&DistanceTable::of(form_.goal())) {}

  void step(Work work) override {
    table_->build(work);
    found().tablesPercent = table_->ready() ? std::nullopt : std::optional(table_->percentBuilt());
    if (table_->ready()) endWithShortest(walkDown());
  }

 private:
  Route walkDown() {
    constexpr std::array kAlphabetical{Move::kDown, Move::kLeft, Move::kRight, Move::kUp};
    Route route;
    PackedBoard board = start_;
    for (int left = table_->steps(board); left > 0; --left) {
      ++counters().expanded;
      const int blank = board.blank();
      for (const Move move : kAlphabetical) {
        const int cell = form_.goal().shape.beside(blank, form_.standardMove(move));
        if (cell == kNoCell) continue;
        ++counters().generated;
        if (table_->steps(board.slid(cell, blank)) > left) continue;
        board = board.slid(cell, blank);
        route.append(move);
        break;
      }
    }
    counters().noteStored(1);
    return route;
  }

  StandardForm form_;
  PackedBoard start_;
  DistanceTable* table_;
};

}  // namespace

DistanceTable& DistanceTable::of(const StandardGoal& goal) {
  // There are seven standard goals this small, with under 1 MB of tables among them.
  static std::vector<std::unique_ptr<DistanceTable>> tables;
  for (const auto& table : tables) {
    if (table->goal_ == goal) return *table;
  }
  return *tables.emplace_back(std::make_unique<DistanceTable>(goal));
}

Bytes DistanceTable::bytesToBuild(Shape shape) {
  return static_cast<Bytes>(solvableBoards(shape) * (1 + sizeof(PackedBoard)));
}

DistanceTable::DistanceTable(const StandardGoal& goal)
    : goal_(goal), neighbours_(goal.shape), steps_(solvableBoards(goal.shape), kUnreached) {
  queue_.reserve(steps_.size());
  steps_[slot(queue_.emplace_back(goal.board()))] = 0;
}

void DistanceTable::build(Work work) {
  for (; work > 0 && next_ < queue_.size(); --work) {
    const PackedBoard board = queue_[next_++];
    const int blank = board.blank();
    const auto further = static_cast<std::uint8_t>(steps(board) + 1);
    for (const int cell : neighbours_.of(blank)) {
      const PackedBoard neighbour = board.slid(cell, blank);
      std::uint8_t& known = steps_[slot(neighbour)];
      if (known != kUnreached) continue;
      known = further;
      queue_.push_back(neighbour);
    }
  }
  if (next_ == steps_.size()) queue_ = std::vector<PackedBoard>();
}

// The blank's cell, then the rank of the tiles' order. Parity fixes the order of the last two tiles, so
// they are left out and no slot is wasted.
std::size_t DistanceTable::slot(PackedBoard board) const {
  const int blank = board.blank();
  const int tiles = goal_.shape.cells() - 1;
  std::size_t rank = blank;
  unsigned unused = ~1U;
  for (int index = 0; index < tiles - 2; ++index) {
    const unsigned bit = 1U << board[index < blank ? index : index + 1];
    rank = rank * (tiles - index) + std::popcount(unused & (bit - 1));
    unused ^= bit;
  }
  return rank;
}

std::unique_ptr<Search> tableSearch(const Board& start, const Board& goal) {
  return std::make_unique<TableSearch>(start, goal);
}

}  // namespace fewest
