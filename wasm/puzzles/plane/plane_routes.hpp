#pragma once

#include <cstddef>
#include <memory>

#include "puzzle/solver.hpp"
#include "puzzles/block.hpp"
#include "search/memory.hpp"
#include "text/diagnostic.hpp"

namespace fewest {

// Puzzle::countRoutes. It refuses a block that is too far away for the default budgets.
[[gnu::weak]] OrError<std::unique_ptr<Solver>> planeRoutes(const Block& start, Steps steps, std::size_t list,
                                                           Bytes bytes);

}  // namespace fewest
