#pragma once

#include <algorithm>
#include <array>
#include <memory>

#include "puzzles/tiles/patterns/pattern_database.hpp"
#include "puzzles/tiles/standard_form.hpp"

namespace fewest {

// Some of a goal's tiles, as a table sees them. It may see the board turned or flipped, so that patterns of
// one outline share a table.
struct PatternView {
  static constexpr std::int8_t kNotInPattern = -1;

  PatternView(const StandardGoal& goal, CellSet homes, const Symmetry& symmetry);

  // By the symmetry that makes its pattern the least.
  static PatternView canonical(const StandardGoal& goal, CellSet homes, std::span<const Symmetry> symmetries);

  [[nodiscard]] Placement placementIn(const auto& tiles) const {
    std::array<int, TileOrders::kMostTiles> labels{};
    std::size_t count = 0;
    CellSet cells = 0;
    for (int seen = 0; seen < pattern.shape.cells(); ++seen) {
      const std::int8_t label = labelOfTile[tiles[cellSeenAt[seen]]];
      if (label == kNotInPattern) continue;
      labels[count++] = static_cast<std::uint8_t>(label);
      cells |= 1U << seen;
    }
    const auto [word, bit] = TileOrders::orderOf(std::span(labels).first(count));
    return {cells, word, bit};
  }

  Pattern pattern;
  Symmetry cellSeenAs;
  Symmetry cellSeenAt{};  // The inverse.
  std::array<std::int8_t, kMostPatternCells> labelOfTile{};
  PatternDatabase* table = nullptr;
};

}  // namespace fewest
