#include "tiles/patterns/pattern_database.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace fewest {

// Breadth-first search over bitsets, a layout at a time. A layout's numbers all have one parity, so the
// layer being expanded and the next never share a layout, and one array holds both.
class PatternDatabase::Builder {
 public:
  Builder(const PatternSpace& space, const Placement& home, int blank)
      : space_(&space),
        words_(space.orders().words()),
        arriving_(space.words()),
        seen_(space.words()),
        bitOne_(space.words()),
        dueAt_(space.layouts().size(), kNever),
        fresh_(words_) {
    const std::uint32_t layout = space.layoutOf(home.cells, blank);
    arriving_[layout * words_ + home.order.word] = 1U << home.order.bit;
    dueAt_[layout] = 0;
  }

  // False once the search is complete.
  bool step(Work work) {
    while (work > 0) {
      if (next_ == dueAt_.size()) {
        if (!std::exchange(layerHadAny_, false)) return false;
        next_ = 0;
        ++depth_;
      }
      if (dueAt_[next_] == depth_) {
        expand(next_);
        work -= 1 + static_cast<Work>(words_ / 8);
      }
      ++next_;
    }
    return true;
  }

  [[nodiscard]] int percent() const { return static_cast<int>(100 * reached_ / (24 * std::ssize(seen_))); }
  std::vector<std::uint32_t> takeTable() { return std::move(bitOne_); }

 private:
  static constexpr std::uint8_t kNever = 255;

  struct Fresh {
    std::uint32_t word;
    std::uint32_t bits;
  };

  void expand(std::size_t layout) {
    const std::span<const Fresh> fresh = takeFresh(layout);
    if (fresh.empty()) return;
    layerHadAny_ = true;
    const InnerOrders& inner = InnerOrders::get();
    const CellSet cells = space_->layouts()[layout].cells;
    space_->forEachSlide(space_->layouts()[layout], [&](int from, int to) {
      const std::uint32_t target = space_->layoutOf(cells ^ (1U << from) ^ (1U << to), from);
      dueAt_[target] = depth_ + 1;
      std::uint32_t* arriving = &arriving_[target * words_];
      if (PatternSpace::keepsOrder(cells, from, to)) {
        for (const auto [word, bits] : fresh) arriving[word] |= bits;
        return;
      }
      const WordMove* moves = space_->wordMoves(cells, from, to);
      for (const auto [word, bits] : fresh)
        arriving[moves[word].word] |= inner.movedBits(moves[word].inner, bits);
    });
  }

  // Records the layout's entries that arrived for the first time, and lists the words that have any.
  std::span<const Fresh> takeFresh(std::size_t layout) {
    std::uint32_t* arriving = &arriving_[layout * words_];
    std::uint32_t* seen = &seen_[layout * words_];
    std::uint32_t* bitOne = &bitOne_[layout * words_];
    Fresh* end = fresh_.data();
    for (std::uint32_t word = 0, words = words_; word < words; ++word) {
      *end = {word, std::exchange(arriving[word], 0) & ~seen[word]};
      end += end->bits != 0 ? 1 : 0;
    }
    const std::span<const Fresh> fresh(fresh_.data(), end);
    const std::uint32_t stored = (depth_ & 2) != 0 ? ~0U : 0;
    int count = 0;
    for (const auto [word, bits] : fresh) {
      seen[word] |= bits;
      bitOne[word] |= bits & stored;
      count += std::popcount(bits);
    }
    reached_ += count;
    return fresh;
  }

  const PatternSpace* space_;
  std::size_t words_;
  std::vector<std::uint32_t> arriving_;
  std::vector<std::uint32_t> seen_;
  std::vector<std::uint32_t> bitOne_;
  std::vector<std::uint8_t> dueAt_;  // By layout: the last depth at which something arrived.
  std::vector<Fresh> fresh_;
  std::size_t next_ = 0;
  std::uint8_t depth_ = 0;
  bool layerHadAny_ = false;
  std::int64_t reached_ = 0;
};

PatternDatabase::PatternDatabase(std::shared_ptr<const PatternSpace> space, const StandardGoal& goal,
                                 std::vector<Tile> tiles)
    : space_(std::move(space)),
      goal_(goal),
      tiles_(std::move(tiles)),
      home_(placementIn(PackedBoard(goal.board()))) {
  for (int cell = 0; cell < goal.shape.cells(); ++cell)
    darkCells_ |= (goal.shape.distance(0, cell) % 2) << cell;
}

PatternDatabase::~PatternDatabase() = default;

void PatternDatabase::build(Work work) {
  if (!builder_) builder_ = std::make_unique<Builder>(*space_, home_, goal_.home);
  if (builder_->step(work)) return;
  table_ = builder_->takeTable();
  builder_.reset();
}

int PatternDatabase::percentBuilt() const {
  if (ready()) return 100;
  return builder_ ? builder_->percent() : 0;
}

Placement PatternDatabase::placementIn(PackedBoard board) const {
  std::array<std::uint8_t, TileOrders::kMostTiles> labels{};
  std::size_t count = 0;
  CellSet cells = 0;
  for (int cell = 0; cell < goal_.shape.cells(); ++cell) {
    const auto tile = std::ranges::find(tiles_, board[cell]);
    if (tile == tiles_.end()) continue;
    labels[count++] = static_cast<std::uint8_t>(tile - tiles_.begin());
    cells |= 1U << cell;
  }
  return {cells, space_->orders().orderOf(std::span(labels).first(count))};
}

unsigned PatternDatabase::residue(const Placement& placement, int blank) const {
  return 2 * bitOne(placement, blank) + std::popcount((placement.cells ^ home_.cells) & darkCells_) % 2;
}

int PatternDatabase::movesHome(PackedBoard board) const {
  const std::uint32_t homeLayout = space_->layoutOf(home_.cells, goal_.home);
  Placement placement = placementIn(board);
  int blank = board.blank();
  for (int moves = 0;; ++moves) {
    const std::uint32_t layout = space_->layoutOf(placement.cells, blank);
    if (layout == homeLayout && placement.order == home_.order) return moves;
    const Placement here = placement;
    const unsigned before = residue(here, blank);
    bool descended = false;
    space_->forEachSlide(space_->layouts()[layout], [&](int from, int to) {
      if (descended) return;
      placement = space_->slid(here, from, to);
      blank = from;
      descended = !rises(before, placement, blank);
    });
  }
}

}  // namespace fewest
