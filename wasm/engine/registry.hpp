#pragma once

#include <memory>

#include "puzzle/puzzle.hpp"
#include "puzzle/request.hpp"

namespace fewest {

// Reads the puzzle that a request describes.
OrError<std::unique_ptr<Puzzle>> openPuzzle(const Request& request);

}  // namespace fewest
