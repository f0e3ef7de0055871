#pragma once

#include <memory>

#include "search/memory.hpp"
#include "search/search.hpp"
#include "tiles/board.hpp"

namespace fewest {

// Finds a route at once on a board of any size, and then ever shorter ones. It proves nothing about them.
// The start must be able to reach the goal.
std::unique_ptr<Search> shortRouteSearch(const Board& start, const Board& goal, MemoryBudget budget);

}  // namespace fewest
