#pragma once

#include <cstdint>

#include "puzzles/tiles/patterns/pattern_space.hpp"

namespace fewest {

// Reads a built pattern database. It is a few pointers, so a search keeps one at hand for each tile.
//
// A move changes a placement's number by exactly one, so only bit 1 of the number is stored: given the number
// before the move, that bit tells whether it went up or down.
class TableReader {
 public:
  TableReader() = default;
  TableReader(const PatternSpace& space, const std::uint32_t* table)
      : space_(&space), table_(table), moves_(space.orders().moves()), words_(space.orders().words()) {}

  [[nodiscard]] const PatternSpace& space() const { return *space_; }

  [[nodiscard]] WordMove moveOf(unsigned reordering, std::uint32_t word) const {
    return moves_[reordering * words_ + word];
  }

  // The placement after the pattern's tile in cell `from` slides into the blank at `to`.
  [[nodiscard]] Placement slid(Placement placement, int from, int to, const InnerOrders& inner) const {
    const WordMove move = moveOf(PatternSpace::reordering(placement.cells, from, to), placement.word);
    return {placement.cells ^ (1U << from) ^ (1U << to), move.word,
            inner.movedBit(move.inner, placement.bit)};
  }

  // The word that holds a placement's bit. Finding it and reading it are apart, so that a search can have
  // many reads in flight.
  [[nodiscard]] const std::uint32_t* wordIn(std::uint32_t layout, std::uint32_t word) const {
    return table_ + layout * words_ + word;
  }

  [[nodiscard]] const std::uint32_t* wordOf(Placement placement, int blank) const {
    return wordIn(space_->layoutOf(placement.cells, blank), placement.word);
  }

  // +1 or −1, for a move to this bit of a word from a placement with this number. Only the number modulo 4
  // matters.
  static int change(unsigned number, std::uint32_t word, std::uint32_t bit) {
    return 1 - 2 * static_cast<int>((((number + 1) >> 1) ^ (word >> bit)) & 1);
  }

  [[nodiscard]] bool falls(unsigned number, Placement placement, int blank) const {
    return change(number, *wordOf(placement, blank), placement.bit) < 0;
  }

 private:
  const PatternSpace* space_ = nullptr;
  const std::uint32_t* table_ = nullptr;
  const WordMove* moves_ = nullptr;
  std::uint32_t words_ = 0;
};

}  // namespace fewest
