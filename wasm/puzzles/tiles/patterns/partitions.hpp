#pragma once

#include <array>
#include <cstdint>

#include "puzzles/tiles/patterns/pattern_space.hpp"
#include "puzzles/tiles/standard_form.hpp"

namespace fewest {

// The large tables take ten times as long to build, and expand 3 to 12 times fewer nodes.
enum class Tier : std::uint8_t { kSmall, kLarge };

inline constexpr int kMostPatterns = 5;

// The homes of each pattern's tiles. Those at the end may be empty.
using Partition = std::array<CellSet, kMostPatterns>;

// The tiles are split in two ways. A third and more prune nodes only as fast as they slow each one down.
inline constexpr int kSplits = 2;

std::array<Partition, kSplits> partitionsOf(const StandardGoal& goal, Tier tier);

}  // namespace fewest
