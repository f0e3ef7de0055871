#include "tiles/tile_search.hpp"

#include "puzzle/textbook.hpp"
#include "tiles/packed_board.hpp"
#include "tiles/patterns/table_walk.hpp"
#include "tiles/tile_problem.hpp"

namespace fewest {

OrError<std::unique_ptr<Search>> tileSearch(const Board& start, const Board& goal, const Method& method) {
  if (start.shape.cells() > kMostCellsForTable) return inField("start", Note("board-too-large"));
  if (method.algorithm != Algorithm::kAuto)
    return textbookSearch(TileProblem<PackedBoard>(start, goal), method);
  if (method.budget.left() >= kBytesForTable) return tableWalk(start, goal);
  return std::make_unique<Bidirectional<TileProblem<PackedBoard>>>(TileProblem<PackedBoard>(start, goal),
                                                                   method.budget);
}

}  // namespace fewest
