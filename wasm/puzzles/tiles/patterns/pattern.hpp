#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/tiles/patterns/pattern_space.hpp"

namespace fewest {

// All that a table depends on. Its tiles are labelled from 0 in the order of their homes.
struct Pattern {
  Shape shape;
  CellSet homes = 0;
  int blank = 0;  // The first cell of the region that the blank ends in.

  [[nodiscard]] int tiles() const { return std::popcount(homes); }

  // One word, by which engines ask each other for tables.
  [[nodiscard]] std::string name() const;
  static Pattern named(std::string_view name);

  bool operator==(const Pattern&) const = default;
};

// Where a turn or a flip of the board takes each cell.
using Symmetry = std::array<std::uint8_t, kMostPatternCells>;

// The first leaves every cell where it is. On a square, the last is the mirror in the main diagonal.
std::vector<Symmetry> symmetriesOf(Shape shape);

CellSet imageOf(CellSet cells, const Symmetry& symmetry);

// Names and chores are lists of whole numbers, each ending with a full stop.
void putNumber(std::string& text, std::int64_t number);
std::int64_t takeNumber(std::string_view& text);

}  // namespace fewest
