#pragma once

#include <functional>
#include <memory>

#include "puzzle/solver.hpp"
#include "puzzles/tiles/board.hpp"
#include "puzzles/tiles/patterns/tiers.hpp"

namespace fewest {

// IDA* over pattern databases, for boards of 10 to 25 cells. It starts with small tables, builds larger ones
// once they would pay for themselves, and lends work to helpers. None if even the small ones do not fit the
// budget.
std::unique_ptr<Solver> patternSearch(const Board& start, const Board& goal, const Means& means);

// Visits each route of `steps` moves once, in no order, where no route is shorter. It ends as solved. None if
// no tables fit the budget.
std::unique_ptr<Solver> everyShortestRoute(const Board& start, const Board& goal, Steps steps, Bytes budget,
                                           std::function<void(const Route&)> visit);

}  // namespace fewest
