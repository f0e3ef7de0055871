#pragma once

#include <span>
#include <vector>

#include "puzzle/route.hpp"

namespace fewest {

// The way back, without any move that the next one undoes.
std::vector<Move> retraced(std::span<const Move> moves);

// The moves, with a stretch in place of those from `begin` up to `end`.
std::vector<Move> spliced(std::span<const Move> moves, int begin, int end, std::span<const Move> stretch);

}  // namespace fewest
