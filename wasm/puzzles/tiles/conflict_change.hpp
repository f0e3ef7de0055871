#pragma once

#include <utility>
#include <vector>

#include "puzzles/tiles/homes.hpp"

namespace fewest {

// Slides the tile in `from` into the blank at `to`, and returns the change in the linear-conflict estimate.
// Only the conflicts of its home line across the move can change, and only if it enters or leaves that line.
inline int slideWithConflicts(const Homes& homes, std::vector<Tile>& tiles, int from, int to, Move move) {
  const Homes::Axis axis = rowStep(move) != 0 ? Homes::kRow : Homes::kColumn;
  const Tile tile = tiles[from];
  const int line = homes.homeLine(axis, tile);
  const bool crossesHome = line == homes.lineOfCell(axis, from) || line == homes.lineOfCell(axis, to);
  const int before = crossesHome ? homes.conflictsIn(tiles, axis, line) : 0;
  std::swap(tiles[from], tiles[to]);
  const int after = crossesHome ? homes.conflictsIn(tiles, axis, line) : 0;
  return homes.distance(tile, to) - homes.distance(tile, from) + 2 * (after - before);
}

}  // namespace fewest
