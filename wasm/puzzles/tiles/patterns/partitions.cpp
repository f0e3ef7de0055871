#include "puzzles/tiles/patterns/partitions.hpp"

#include <string_view>

namespace fewest {
namespace {

// A drawing has a letter for each cell, row by row, which names its tile's pattern. Each tier has one for
// each split, and the two are mirror images, or nearly, so that they share tables.
using Drawings = std::array<std::array<std::string_view, kSplits>, 2>;

// Of those tried, these expand the fewest nodes; others of the same sizes took up to six times as many.
constexpr Drawings kFourByFour{
    {{"aabb aabb aabb accc", "aaaa aaac bbbc bbbc"}, {"aaaa aaaa bbbb cbbb", "aabb aabb aabb aabc"}}};
// Pinwheels, whose four arms share a table. In the large tier the centre joins the arm that holds the blank's
// home; for a home in the corner that is Korf and Felner's partition.
constexpr Drawings kFiveByFive{{{"aaabb aaebb deeeb ddecc ddccc", "aaddd aaedd aeeec bbecc bbbcc"},
                                {"aabbb aabbb aa*cc dddcc dddcc", "aaadd aaadd bb*dd bbccc bbccc"}}};

Partition drawn(const StandardGoal& goal, std::string_view drawing) {
  const Shape shape = goal.shape;
  const auto letterAt = [&](int cell) { return drawing[cell + shape.rowOf(cell)]; };
  Partition patterns{};
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (cell != goal.home) patterns[letterAt(letterAt(cell) == '*' ? goal.home : cell) - 'a'] |= 1U << cell;
  }
  return patterns;
}

// Deals out the tiles in the order of their cells, filling each pattern before the next.
Partition dealt(const StandardGoal& goal, int mostTiles, bool fromBottom) {
  const auto [rows, columns] = goal.shape;
  const int cells = goal.shape.cells();
  // Two columns at a time make compact patterns, where rows of four would make long ones.
  const bool inPairs = !fromBottom && columns == 4 && isWide(goal.shape);
  Partition patterns{};
  for (int place = 0, count = 0; place < cells; ++place) {
    const int back = cells - 1 - place;
    int cell = fromBottom ? back : place;
    if (inPairs) cell = (rows - 1 - place % (2 * rows) / 2) * columns + back / (2 * rows) * 2 + back % 2;
    if (cell != goal.home) patterns[count++ / mostTiles] |= 1U << cell;
  }
  return patterns;
}

}  // namespace

std::array<Partition, kSplits> partitionsOf(const StandardGoal& goal, Tier tier) {
  const int step = static_cast<int>(tier);
  if (goal.shape == Shape{4, 4} || goal.shape == Shape{5, 5}) {
    const auto [first, second] = (goal.shape.rows == 4 ? kFourByFour : kFiveByFive)[step];
    return {drawn(goal, first), drawn(goal, second)};
  }
  const int mostTiles = (isWide(goal.shape) ? 5 : 6) + step;
  return {dealt(goal, mostTiles, false), dealt(goal, mostTiles, true)};
}

}  // namespace fewest
