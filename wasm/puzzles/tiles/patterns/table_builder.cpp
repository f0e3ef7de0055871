#include "puzzles/tiles/patterns/table_builder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace fewest {
namespace {

constexpr std::uint8_t kNever = 255;
constexpr std::size_t kOrdersPerWord = 24;

// Words are moved in groups, all read before any is written, so that no read waits for a write's address.
constexpr std::size_t kGroup = 4;

// Reads a word of each cache line, so that they are all on their way at once. WebAssembly has no prefetch.
void fetch(const std::uint32_t* first, std::size_t words) {
  constexpr std::size_t kWordsPerLine = 16;
  std::uint32_t sum = 0;
  for (std::size_t word = 0; word < words; word += kWordsPerLine) sum += first[word];
  [[maybe_unused]] const volatile std::uint32_t kept = sum;  // Or the compiler would drop the reads.
}

// These loops become SIMD.
void mark(std::uint32_t* __restrict marks, const std::uint32_t* __restrict bits, std::size_t words) {
  for (std::size_t word = 0; word < words; ++word) marks[word] |= bits[word];
}

// The entries that were seen before have their marks flipped wherever `flip` is set.
bool takeArrivals(std::uint32_t* __restrict marks, std::uint32_t* __restrict seen,
                  std::uint32_t* __restrict fresh, std::uint32_t flip, std::size_t words) {
  std::uint32_t any = 0;
  for (std::size_t word = 0; word < words; ++word) {
    any |= fresh[word] = marks[word] & ~seen[word];
    marks[word] ^= seen[word] & flip;
    seen[word] |= fresh[word];
  }
  return any != 0;
}

}  // namespace

TableBuilder::TableBuilder(const PatternSpace& space, const Placement& home, int blank)
    : space_(&space),
      words_(space.orders().words()),
      marks_(space.words()),
      seen_(space.words()),
      dueAt_(space.layouts(), kNever),
      markedAt_(space.layouts()),
      unseen_(space.layouts(), kOrdersPerWord * words_),
      fresh_(words_),
      freshWords_(words_ + kGroup) {
  const std::uint32_t layout = space.layoutOf(home.cells, blank);
  marks_[layout * words_ + home.word] = 1U << home.bit;
  dueAt_[layout] = 0;
}

bool TableBuilder::step(Work work) {
  for (; work > 0; ++next_) {
    if (next_ == dueAt_.size()) {
      if (!std::exchange(layerHadAny_, false)) return false;
      next_ = 0;
      ++depth_;
    }
    if (dueAt_[next_] != depth_) continue;
    if (admit(next_)) expand(next_);
    work -= 8 + static_cast<Work>(words_ / 16);
  }
  return true;
}

int TableBuilder::percent() const { return static_cast<int>(100 * reached_ / kOrdersPerWord / seen_.size()); }

std::vector<std::uint32_t> TableBuilder::takeTable() {
  for (std::size_t layout = 0; layout < markedAt_.size(); ++layout) {
    if ((markedAt_[layout] & 2) != 0) continue;
    for (std::uint32_t& word : std::span(marks_).subspan(layout * words_, words_)) word = ~word;
  }
  return std::move(marks_);
}

// Records the layout's entries that arrived for the first time, and says whether there are any.
bool TableBuilder::admit(std::size_t layout) {
  const std::uint32_t flip = ((depth_ ^ std::exchange(markedAt_[layout], depth_)) & 2) != 0 ? ~0U : 0;
  const std::size_t first = layout * words_;
  if (!takeArrivals(&marks_[first], &seen_[first], fresh_.data(), flip, words_)) return false;
  layerHadAny_ = true;
  return true;
}

// The list is padded to whole groups.
std::span<const TableBuilder::Word> TableBuilder::listFresh(std::size_t layout) {
  Word* const list = freshWords_.data();
  const std::uint32_t* const fresh = fresh_.data();
  std::size_t count = 0;
  for (std::uint32_t word = 0, words = words_; word < words; ++word) {
    const std::uint32_t bits = fresh[word];
    list[count] = {word, bits};
    count += bits != 0 ? 1 : 0;
  }
  int entries = 0;
  for (const Word word : std::span(list, count)) entries += std::popcount(word.bits);
  unseen_[layout] -= entries;
  reached_ += entries;
  while (count % kGroup != 0) list[count++] = {0, 0};
  return {list, count};
}

void TableBuilder::expand(std::size_t layout) {
  struct Slide {
    std::uint32_t* marks;
    unsigned reordering;
  };
  std::array<Slide, std::size_t{4} * TileOrders::kMostTiles> slides;
  std::size_t count = 0;
  const CellSet cells = space_->layout(layout).cells;
  space_->forEachSlide(space_->layout(layout), [&](int from, int to) {
    const std::uint32_t target = space_->layoutOf(cells ^ (1U << from) ^ (1U << to), from);
    if (unseen_[target] == 0) return;
    dueAt_[target] = depth_ + 1;
    slides[count++] = {&marks_[target * words_], PatternSpace::reordering(cells, from, to)};
  });
  for (const Slide slide : std::span(slides).first(count)) fetch(slide.marks, words_);
  const std::span<const Word> fresh = listFresh(layout);
  for (const auto [marks, reordering] : std::span(slides).first(count)) {
    if (TileOrders::keepsOrder(reordering)) {
      mark(marks, fresh_.data(), words_);
    } else {
      markReordered(marks, fresh, space_->orders().moves() + reordering * words_);
    }
  }
}

void TableBuilder::markReordered(std::uint32_t* marks, std::span<const Word> fresh, const WordMove* moves) {
  const InnerOrders& inner = InnerOrders::get();
  for (std::size_t group = 0; group < fresh.size(); group += kGroup) {
    std::array<Word, kGroup> moved;
    for (std::size_t index = 0; index < kGroup; ++index) {
      const Word word = fresh[group + index];
      moved[index] = {moves[word.index].word, inner.movedBits(moves[word.index].inner, word.bits)};
    }
    for (const Word word : moved) marks[word.index] |= word.bits;
  }
}

}  // namespace fewest
