#include "puzzles/tiles/patterns/pattern_database.hpp"

#include <array>
#include <utility>

#include "puzzles/tiles/patterns/table_builder.hpp"

namespace fewest {

PatternDatabase::PatternDatabase(std::shared_ptr<const PatternSpace> space, const Pattern& pattern)
    : space_(std::move(space)), pattern_(pattern) {
  constexpr std::array<int, TileOrders::kMostTiles> kInOrder{0, 1, 2, 3, 4, 5, 6, 7};
  const auto [word, bit] = TileOrders::orderOf(std::span(kInOrder).first(pattern.tiles()));
  home_ = {pattern.homes, word, bit};
  for (int cell = 0; cell < pattern.shape.cells(); ++cell)
    darkCells_ |= (pattern.shape.distance(0, cell) % 2) << cell;
}

PatternDatabase::~PatternDatabase() = default;

bool PatternDatabase::build(Work work) {
  if (!builder_) {
    if (!memory_.take(kArraysToBuild * tableBytes())) return false;
    builder_ = std::make_unique<TableBuilder>(*space_, home_, pattern_.blank);
  }
  if (builder_->step(work)) return true;
  table_ = builder_->takeTable();
  builder_.reset();
  memory_.giveBack((kArraysToBuild - 1) * tableBytes());
  return true;
}

int PatternDatabase::percentBuilt() const {
  if (ready()) return 100;
  return builder_ ? builder_->percent() : 0;
}

std::span<std::uint32_t> PatternDatabase::makeRoom() {
  if (ready()) return {};
  if (builder_) memory_.giveBack(kArraysToBuild * tableBytes());
  builder_.reset();
  if (memory_.take(tableBytes())) table_.resize(space_->words());
  return table_;
}

Bytes PatternDatabase::heldBytes() const {
  if (builder_) return kArraysToBuild * tableBytes();
  return ready() ? tableBytes() : 0;
}

unsigned PatternDatabase::movesHomeModulo4(Placement placement, int blank) const {
  const unsigned parity = std::popcount((placement.cells ^ home_.cells) & darkCells_) % 2;
  return 2 * ((*reader().wordOf(placement, blank) >> placement.bit) & 1) + parity;
}

// An audit asks about every board, so a small table remembers its numbers. Null for a large one.
std::uint8_t* PatternDatabase::memoOf(Placement placement, int blank) const {
  const std::size_t entries = table_.size() * 32;
  if (memo_.empty() && (memoMemory_.exhausted() || !memoMemory_.take(entries))) return nullptr;
  memo_.resize(entries);
  return &memo_[(reader().wordOf(placement, blank) - table_.data()) * 32 + placement.bit];
}

// The table holds only ups and downs, so the number is found by walking down to the goal, or to one that is
// known.
int PatternDatabase::movesHome(Placement placement, int blank) const {
  const TableReader table = reader();
  const std::uint32_t homeLayout = space_->layoutOf(home_.cells, pattern_.blank);
  std::uint8_t* const memo = memoOf(placement, blank);
  if (memo != nullptr && *memo > 0) return *memo;
  const unsigned residue = movesHomeModulo4(placement, blank);
  std::uint32_t layout = space_->layoutOf(placement.cells, blank);
  int moves = 0;
  int known = 0;
  for (; known == 0 && (layout != homeLayout || placement != home_); ++moves) {
    const Placement here = placement;
    space_->forEachSlide(space_->layout(layout), [&](int from, int to) {
      if (placement != here) return;
      const Placement next = table.slid(here, from, to, InnerOrders::get());
      if (!table.falls(residue - moves, next, from)) return;
      placement = next;
      layout = space_->layoutOf(placement.cells, from);
      if (memo != nullptr) known = *memoOf(placement, from);
    });
  }
  if (memo != nullptr) *memo = moves + known;
  return moves + known;
}

}  // namespace fewest
