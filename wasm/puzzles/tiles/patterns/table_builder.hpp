#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "puzzle/solver.hpp"
#include "puzzles/tiles/patterns/pattern_space.hpp"

namespace fewest {

// Builds a pattern database by breadth-first search over bitsets, a layout at a time. A layout's numbers all
// have one parity, so the layer being expanded and the next never share a layout. An entry then needs only
// two bits: whether it has been seen; and its bit of the table if so, or else whether it has just arrived.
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
  bool admit(std::size_t layout);
  std::span<const Word> listFresh(std::size_t layout);

  const PatternSpace* space_;
  std::size_t words_;  // To a layout.
  std::vector<std::uint32_t> marks_;
  std::vector<std::uint32_t> seen_;
  std::vector<std::uint8_t> dueAt_;    // By layout: the last depth at which something arrived.
  std::vector<std::uint16_t> unseen_;  // By layout.
  std::vector<std::uint32_t> fresh_;   // The entries that the layout in hand has at this depth.
  std::vector<Word> freshWords_;       // The same without its empty words, which are most.
  std::size_t next_ = 0;
  std::uint8_t depth_ = 0;
  bool layerHadAny_ = false;
  std::int64_t reached_ = 0;
};

}  // namespace fewest
