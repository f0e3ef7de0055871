#include "puzzles/tiles/patterns/pattern_view.hpp"

#include <utility>

namespace fewest {

PatternView::PatternView(const StandardGoal& goal, CellSet homes, const Symmetry& symmetry)
    : pattern{goal.shape, imageOf(homes, symmetry)}, cellSeenAs(symmetry) {
  pattern.blank = std::countr_zero(PatternSpace::regionOf(goal.shape, pattern.homes, symmetry[goal.home]));
  labelOfTile.fill(kNotInPattern);
  for (int cell = 0; cell < goal.shape.cells(); ++cell) {
    cellSeenAt[symmetry[cell]] = cell;
    if ((homes >> cell & 1) == 0) continue;
    labelOfTile[goal.tileAt(cell)] =
        static_cast<std::int8_t>(std::popcount(pattern.homes & ((1U << symmetry[cell]) - 1)));
  }
}

PatternView PatternView::canonical(const StandardGoal& goal, CellSet homes,
                                   std::span<const Symmetry> symmetries) {
  const CellSet region = PatternSpace::regionOf(goal.shape, homes, goal.home);
  const auto imageBy = [&](const Symmetry& symmetry) {
    return std::uint64_t{imageOf(homes, symmetry)} << 32 | imageOf(region, symmetry);
  };
  return {goal, homes, *std::ranges::min_element(symmetries, {}, imageBy)};
}

}  // namespace fewest
