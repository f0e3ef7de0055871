#pragma once

#include <functional>
#include <memory>

#include "puzzle/solver.hpp"
#include "puzzles/tiles/board.hpp"

namespace fewest {

// Visits each route of `steps` moves once, where that is the optimum, on a board of any size and with no
// tables. It is the last round of IDA* with linear conflicts, run to its end.
std::unique_ptr<Solver> everyRouteByConflicts(const Board& start, const Board& goal, Steps steps,
                                              std::function<void(const Route&)> visit);

}  // namespace fewest
