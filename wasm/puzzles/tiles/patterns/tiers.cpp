#include "puzzles/tiles/patterns/tiers.hpp"

#include <algorithm>

namespace fewest {
namespace {

// For a search's own stack, and its move filter.
constexpr Bytes kBytesBesideTables = 2 * kMegabyte;

// For two layers of a round's subtrees, and their paths.
constexpr Bytes kBytesToSplit = 6 * kMegabyte;

// A worker, with an engine that holds nothing.
constexpr Bytes kBytesOfHelper = 16 * kMegabyte;

// Building a table takes as long as this many expansions for each placement of its tiles.
constexpr double kExpansionsPerPlacement = 0.09;

// The first boards of a batch say little about the rest, so they are averaged with this many that cost
// nothing.
constexpr double kUnseenBoards = 8;

}  // namespace

Tiers::Tiers(const StandardGoal& goal, const Means& means)
    : goal_(goal), means_{means.budget - kBytesBesideTables, means.ahead} {}

std::shared_ptr<PatternSet> Tiers::first() const {
  std::shared_ptr<PatternSet> large =
      mayGrow_ ? PatternSet::ifBuilt(goal_, Tier::kLarge, means_.budget) : nullptr;
  return large ? large : PatternSet::get(goal_, Tier::kSmall, means_.budget);
}

// The work so far stands for the work to come. Building when the two cost the same is never much worse than
// twice the better choice.
std::shared_ptr<PatternSet> Tiers::after(const PatternSet& set, double forecast) {
  if (set.tier() == Tier::kLarge || !mayGrow_) return nullptr;
  const auto [searches, expansions] = set.use();
  const double work = expansions + forecast + means_.ahead * expansions / (searches + kUnseenBoards);
  // A wide board that needs this round will most likely need the next ones too.
  const double saved = means_.ahead < 0 ? 0 : work * (isWide(goal_.shape) ? 4 : 1 - 1 / gain());
  if (saved < PatternSet::placementsLacking(goal_, Tier::kLarge) * kExpansionsPerPlacement) return nullptr;
  mayGrow_ = false;  // It asks only once, whatever the answer.
  std::shared_ptr<PatternSet> large = PatternSet::get(goal_, Tier::kLarge, means_.budget);
  if (large) set.use() = {};
  return large;
}

bool Tiers::roomyBeside(const PatternSet& set) const {
  return means_.budget - set.builtBytes() >= 2 * kBytesToSplit && heapHasRoomFor(2 * kBytesToSplit);
}

// One more table is on its way from one engine to another.
int Tiers::helpersFor(const PatternSet& set) const {
  const Bytes spare = means_.budget - kBytesToSplit - set.peakBytes() - set.largestTableBytes();
  const Bytes each = std::max(set.builtBytes(), PatternDatabase::kArraysToBuild * set.largestTableBytes());
  return static_cast<int>(std::clamp<Bytes>(spare / (each + kBytesOfHelper), 0, 64));
}

}  // namespace fewest
