#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "puzzle/solver.hpp"
#include "puzzles/tiles/patterns/pattern_space.hpp"

namespace fewest {

// Builds a pattern database by breadth-first search over bitsets, a layout at a time. A layout's numbers all
// have one parity, so the layer being expanded and the next never share a layout. An entry then needs only
// two bits: whether it has been seen, and a mark. Unseen, it is marked when it arrives.
//
// A move from depth d lands at d + 1 or d − 1. A layout's marks are flipped from one of its layers to the
// next, so that those of its latest are all 1. Landing on them again then changes nothing, and need not be
// tested for. The marks alternate with depth, as the table's bits do, and so become the table.
class TableBuilder {
 public:
  TableBuilder(const PatternSpace& space, const Placement& home, int blank);

  // False once the search is complete.
  bool step(Work work);

  [[nodiscard]] int percent() const;
  std::vector<std::uint32_t> takeTable();

 private:
  struct Word {
    std::uint32_t index;
    std::uint32_t bits;
  };

  void expand(std::size_t layout);
  static void markReordered(std::uint32_t* marks, std::span<const Word> fresh, const WordMove* moves);
  bool admit(std::size_t layout);
  std::span<const Word> listFresh(std::size_t layout);

  const PatternSpace* space_;
  std::size_t words_;  // To a layout.
  std::vector<std::uint32_t> marks_;
  std::vector<std::uint32_t> seen_;
  std::vector<std::uint8_t> dueAt_;     // By layout: the last depth at which something arrived.
  std::vector<std::uint8_t> markedAt_;  // By layout: the depth whose entries have marks of 1.
  std::vector<std::uint16_t> unseen_;   // By layout.
  std::vector<std::uint32_t> fresh_;    // The entries that the layout in hand has at this depth.
  std::vector<Word> freshWords_;        // The same without its empty words, which are most.
  std::size_t next_ = 0;
  std::uint8_t depth_ = 0;
  bool layerHadAny_ = false;
  std::int64_t reached_ = 0;
};

}  // namespace fewest
