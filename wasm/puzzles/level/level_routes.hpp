#pragma once

#include <cstddef>
#include <memory>

#include "puzzle/solver.hpp"
#include "puzzles/level/level.hpp"
#include "search/memory.hpp"

namespace fewest {

// Puzzle::countRoutes. Two routes differ if some step differs in its direction or in the cube that makes it.
// Swaps are free, so they tell no routes apart: one is written just before each step of the idle cube.
[[gnu::weak]] std::unique_ptr<Solver> levelRoutes(const std::shared_ptr<const Level>& level,
                                                  const LevelState& start, Steps steps, std::size_t list,
                                                  Bytes bytes);

}  // namespace fewest
