#pragma once

#include <cstddef>
#include <memory>

#include "puzzle/solver.hpp"
#include "puzzles/tiles/board.hpp"
#include "search/memory.hpp"

namespace fewest {

// Puzzle::countRoutes. With `tileMoves`, letters name the way the tile slides.
[[gnu::weak]] std::unique_ptr<Solver> tileRoutes(const Board& start, const Board& goal, bool tileMoves,
                                                 Steps steps, std::size_t list, Bytes bytes);

}  // namespace fewest
