#pragma once

#include <string>
#include <string_view>

#include "puzzle/route.hpp"
#include "text/diagnostic.hpp"

namespace fewest {

// Keeps every count and coordinate exact in a JavaScript number.
inline constexpr Steps kMostSteps = 4'000'000'000'000'000;

inline constexpr std::string_view kMoveLetters = "UDLRS";

constexpr char letterOf(Move move) { return kMoveLetters[indexOf(move)]; }

// Reads letters with optional repeat counts, in either case and spaced in any way: `UR600000000D`, `u, r 2`.
OrError<Route> readMoves(std::string_view text);

// Writes a run of up to three moves as letters, and a longer one with its count.
std::string writeMoves(const Route& route);

}  // namespace fewest
