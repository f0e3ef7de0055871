#pragma once

#include <functional>
#include <memory>

#include "puzzle/solver.hpp"
#include "puzzles/tiles/board.hpp"
#include "search/memory.hpp"

namespace fewest {

// IDA* with linear conflicts, on one board moved in place. It needs no tables and a node costs little at any
// size, so it proves boards that are close to solved, and raises the lower bound of the rest.
std::unique_ptr<Solver> conflictSearch(const Board& start, const Board& goal, const MemoryBudget& budget);

// Its last round again, to the end: visits each route of `steps` moves once, where that is the optimum.
std::unique_ptr<Solver> everyRouteByConflicts(const Board& start, const Board& goal, Steps steps,
                                              const MemoryBudget& budget,
                                              std::function<void(const Route&)> visit);

}  // namespace fewest
