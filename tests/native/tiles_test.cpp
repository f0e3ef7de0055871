#include "puzzles/tiles/conflict_search.hpp"
#include "puzzles/tiles/homes.hpp"
#include "puzzles/tiles/patterns/pattern_search.hpp"
#include "puzzles/tiles/patterns/pattern_set.hpp"
#include "support.hpp"
#include "tile_oracle.hpp"

namespace fewest {
namespace {

constexpr Bytes kPlenty = 256 * kMegabyte;

std::shared_ptr<PatternSet> builtSet(const StandardGoal& goal, Tier tier) {
  std::shared_ptr<PatternSet> set = PatternSet::get(goal, tier, kPlenty);
  while (!set->ready()) EXPECT_TRUE(set->build(1 << 20));
  return set;
}

Findings finished(const std::unique_ptr<Solver>& search) {
  search->finish();
  return search->findings();
}

TEST(Heuristics, LinearConflictNeverOverestimates) {
  for (const char* goalText : {"123456780", "123804765", "1 2/3 0/4 5/6 7"}) {
    const Board goal = boardFrom(goalText);
    const Homes homes(goal);
    for (const auto& [board, steps] : boardsAround(goal)) {
      ASSERT_LE(homes.manhattan(board.tiles), homes.linearConflict(board.tiles));
      ASSERT_LE(homes.linearConflict(board.tiles), steps) << writeBoard(board);
    }
  }
}

// 3×3 with the blank in a corner is the smallest board with a mirrored split.
TEST(Heuristics, PatternDatabasesNeverOverestimate) {
  for (const StandardGoal goal : {StandardGoal{{3, 3}, 0}, StandardGoal{{4, 2}, 2}}) {
    const auto set = builtSet(goal, Tier::kSmall);
    const Homes homes(goal.board());
    for (const auto& [board, steps] : boardsAround(goal.board())) {
      const int estimate = set->estimate(PackedBoard(board));
      ASSERT_TRUE(homes.manhattan(board.tiles) <= estimate && estimate <= steps) << writeBoard(board);
    }
  }
}

TEST(Heuristics, APatternOfEveryTileIsExact) {
  const StandardGoal goal{{4, 2}, 0};
  const auto set = builtSet(goal, Tier::kLarge);
  for (const auto& [board, steps] : boardsAround(goal.board()))
    ASSERT_EQ(set->estimate(PackedBoard(board)), steps);
}

// Both searches filter redundant moves, so this also shows that the filter loses no shortest route.
TEST(Provers, AgreeWithBreadthFirstSearch) {
  for (const auto& [goal, depth, stride] : {std::tuple{StandardGoal{{4, 4}, 0}, 13, 23},
                                            {{{4, 4}, 1}, 12, 31},
                                            {{{4, 4}, 5}, 12, 31},
                                            {{{4, 3}, 4}, 16, 47},
                                            {{{5, 2}, 2}, 26, 67}}) {
    const Board target = goal.board();
    const std::vector<KnownBoard> known = boardsAround(target, depth);
    for (std::size_t index = 0; index < known.size(); index += stride) {
      const auto& [board, steps] = known[index];
      ASSERT_EQ(finished(patternSearch(board, target, {kPlenty})).lowerBound, steps) << writeBoard(board);
      ASSERT_EQ(finished(conflictSearch(board, target, MemoryBudget(kPlenty))).lowerBound, steps)
          << writeBoard(board);
    }
  }
}

// A change in these counts is a change in how the search behaves: it should be meant, and measured.
TEST(Provers, ExpandTheseManyNodes) {
  TableShelf::get().keepOnly("");
  const Board goal = blankFirstGoal({4, 4});
  Random random(15);
  const Findings tables = finished(patternSearch(shuffled(goal, random), goal, {kPlenty}));
  EXPECT_EQ(tables.lowerBound, 59);
  EXPECT_EQ(tables.counters.expanded, 67'893);
  const Findings conflicts =
      finished(conflictSearch(boardFrom("867254301"), boardFrom("123456780"), MemoryBudget(kPlenty)));
  EXPECT_EQ(conflicts.lowerBound, 31);
  EXPECT_EQ(conflicts.counters.expanded, 5'340);
}

TEST(Auto, SliceSizeAndBuiltTablesChangeNothing) {
  for (const char* start : {"5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12", "11 10 9/8 7 6/5 4 3/1 2 0",
                            "1 2 3 4 5/6 7 8 9 10/11 12 14 19 15/16 17 18 13 20/21 22 23 24 0"}) {
    TableShelf::get().keepOnly("");
    const Findings first = solveInSlices(requestFor("tiles", start), 100);
    const Findings again = solveInSlices(requestFor("tiles", start), 1 << 20);
    EXPECT_TRUE(first.optimal());
    EXPECT_EQ(movesOf(first), movesOf(again));
    EXPECT_EQ(first.counters, again.counters);
  }
}

// Its two patterns of seven tiles have one outline, but not one table: the blank ends elsewhere.
TEST(PatternSet, CountsEachTableThatItLacks) {
  TableShelf::get().keepOnly("");
  EXPECT_EQ(PatternSet::placementsLacking({{4, 4}, 0}, Tier::kLarge),
            2.0 * 16 * 15 * 14 * 13 * 12 * 11 * 10 + 16);
}

TEST(PatternSet, StaysWithinItsBudget) {
  TableShelf::get().keepOnly("");
  const StandardGoal corner{{4, 4}, 0};
  EXPECT_EQ(PatternSet::get(corner, Tier::kSmall, 2 * kMegabyte), nullptr);
  EXPECT_EQ(PatternSet::get(corner, Tier::kLarge, 48 * kMegabyte), nullptr);
  const std::weak_ptr<PatternDatabase> older = builtSet(corner, Tier::kSmall)->tables().front();
  const Bytes enough = PatternSet::get({{4, 4}, 5}, Tier::kSmall, kPlenty)->peakBytes();
  EXPECT_FALSE(older.expired());
  EXPECT_NE(PatternSet::get({{4, 4}, 5}, Tier::kSmall, enough), nullptr);
  EXPECT_TRUE(older.expired());
}

}  // namespace
}  // namespace fewest
