// Pattern databases past 16 cells, and proofs that are shared with helpers.

#include <deque>
#include <map>
#include <set>

#include "puzzles/tiles/conflict_search.hpp"
#include "puzzles/tiles/patterns/chore.hpp"
#include "puzzles/tiles/patterns/pattern_search.hpp"
#include "puzzles/tiles/patterns/round.hpp"
#include "support.hpp"
#include "tile_oracle.hpp"

namespace fewest {
namespace {

constexpr Bytes kPlenty = 256 * kMegabyte;

std::string resultOfChore(const std::string& text) {
  Chore chore(text);
  while (chore.step(1 << 12)) {
  }
  return chore.result();
}

Board walkedFrom(Board board, int moves, Random& random) {
  for (int before = kNoCell; moves > 0;) {
    const int blank = board.blank();
    const int cell = board.shape.beside(blank, kDirections[random.below(4)]);
    if (cell == kNoCell || cell == before) continue;
    std::swap(board.tiles[blank], board.tiles[cell]);
    before = blank;
    --moves;
  }
  return board;
}

// The blank's cell, and then each tile's.
using Cells = std::vector<int>;

// A plain search over whole placements, in which only the pattern's own tiles cost a move.
std::map<Cells, int> movesHomeOf(Shape shape, const Cells& home) {
  std::map<Cells, int> known;
  for (std::deque<std::pair<Cells, int>> queue{{home, 0}}; !queue.empty();) {
    const auto [cells, moves] = queue.front();
    queue.pop_front();
    if (!known.emplace(cells, moves).second) continue;
    for (const Move move : kDirections) {
      Cells next = cells;
      next[0] = shape.beside(cells[0], move);
      if (next[0] == kNoCell) continue;
      const auto tile = std::find(next.begin() + 1, next.end(), next[0]);
      if (tile == next.end()) {
        queue.emplace_front(next, moves);
      } else {
        *tile = cells[0];
        queue.emplace_back(next, moves + 1);
      }
    }
  }
  return known;
}

// The second pattern shuts the blank's home off, and most are read through a turn or a flip.
TEST(WideTables, AgreeWithACompleteSearch) {
  for (const auto& [shape, home] : {std::pair{Shape{5, 5}, Cells{0, 18, 19, 23}},
                                    {{5, 5}, {0, 1, 5}},
                                    {{5, 5}, {12, 4, 13}},
                                    {{6, 3}, {1, 14, 16, 17}},
                                    {{12, 2}, {2, 20, 21}},
                                    {{4, 4}, {5, 3, 6, 7}}}) {
    const StandardGoal goal{shape, home[0]};
    CellSet homes = 0;
    for (const int cell : std::span(home).subspan(1)) homes |= 1U << cell;
    const PatternView view = PatternView::canonical(goal, homes, symmetriesOf(shape));
    const TableShelf::Table table = TableShelf::get().tableFor(view.pattern);
    while (!table->ready()) ASSERT_TRUE(table->build(1 << 20));
    for (const auto& [cells, moves] : movesHomeOf(shape, home)) {
      std::vector<Tile> tiles(shape.cells());
      for (std::size_t tile = 1; tile < cells.size(); ++tile) tiles[cells[tile]] = goal.tileAt(home[tile]);
      ASSERT_EQ(table->movesHome(view.placementIn(tiles), view.cellSeenAs[cells[0]]), moves)
          << view.pattern.name();
    }
  }
}

// Where tables come into it, the two provers have only the move filter in common.
TEST(WideTables, ProveWhatLinearConflictsDo) {
  Random random(24);
  for (const StandardGoal goal : {StandardGoal{{5, 5}, 0}, {{6, 3}, 4}}) {
    PatternSet set(goal, Tier::kSmall);
    while (!set.ready()) ASSERT_TRUE(set.build(1 << 20));
    for (int trial = 0; trial < 12; ++trial) {
      const Board start = walkedFrom(goal.board(), 20 + 2 * trial, random);
      const auto oracle = conflictSearch(start, goal.board(), MemoryBudget(kPlenty));
      oracle->finish();
      const auto search = RoundPlan{goal, start}.searchOver(set);
      Counters counters;
      for (int bound = search->estimate(); search->arrivals().empty(); bound += 2) {
        for (search->begin(bound); !search->exhausted() && search->arrivals().empty();)
          search->expandBatch(counters);
      }
      ASSERT_EQ(std::ssize(search->arrivals().front()), oracle->findings().lowerBound) << writeBoard(start);
    }
  }
}

// As in tiles_test.cpp, a change in this count should be meant. It takes in the try without tables, and a
// split round.
TEST(WideTables, ExpandTheseManyNodes) {
  const Board goal = blankFirstGoal({5, 5});
  const Board start = boardFrom("10 1 5 7 4/15 0 17 23 11/2 6 12 14 9/16 22 8 3 24/20 18 21 19 13");
  const auto search = patternSearch(start, goal, {kPlenty, -1});
  search->finish();
  EXPECT_EQ(search->findings().lowerBound, 60);
  EXPECT_EQ(search->findings().counters.expanded, 817'075);
}

class SharedRound : public testing::Test {
 protected:
  void SetUp() override {
    while (!set_.ready()) ASSERT_TRUE(set_.build(1 << 20));
  }

  // Of a round that is cut into subtrees and shares. Of every three shares that it lends, a helper does
  // `done`.
  Counters countsOf(const RoundPlan& plan, int subtrees, int done) {
    const auto search = plan.searchOver(set_);
    Round round(plan, *search, 1e7, subtrees);
    std::deque<std::string> late;
    for (int turn = 0; !round.finished(); ++turn) {
      if (const std::string chore = done >= 0 ? round.lend() : ""; !chore.empty() && turn % 3 < done)
        late.push_back(resultOfChore(chore));
      if (turn % 2 == 1 && !late.empty()) {
        round.settle(late.front());
        round.settle(late.front());
        late.pop_front();
      }
      if (!round.finished()) round.searchOn();
    }
    arrived_ = !search->arrivals().empty();
    return {round.counters().expanded, round.counters().generated};
  }

  [[nodiscard]] bool arrived() const { return arrived_; }
  static constexpr StandardGoal kGoal{{4, 4}, 0};

 private:
  PatternSet set_{kGoal, Tier::kSmall};
  bool arrived_ = false;
};

// This board is 59 moves out.
TEST_F(SharedRound, ExpandsTheSameNodesWhoeverDoesWhat) {
  Random random(15);
  RoundPlan plan{kGoal, shuffled(kGoal.board(), random)};
  for (const int bound : {55, 57}) {
    plan.bound = bound;
    const Counters whole = countsOf(plan, 0, -1);
    EXPECT_GT(whole.expanded, 1000);
    for (const int done : {-1, 0, 1, 3}) {
      for (const int subtrees : {20, 300}) EXPECT_EQ(countsOf(plan, subtrees, done), whole) << done;
    }
    EXPECT_FALSE(arrived());
  }
  plan.bound = 59;
  countsOf(plan, 300, 3);
  EXPECT_TRUE(arrived());
}

TEST_F(SharedRound, IgnoresAnotherRoundsResult) {
  Random random(15);
  RoundPlan plan{kGoal, shuffled(kGoal.board(), random)};
  PatternSet set(kGoal, Tier::kSmall);
  const auto search = plan.searchOver(set);
  plan.bound = 55;
  const std::string stale = resultOfChore(Round(plan, *search, 1e7, 20).lend());
  plan.bound = 57;
  Round round(plan, *search, 1e7, 20);
  const Counters before = round.counters();
  const std::string chore = round.lend();
  round.settle(stale);
  round.settle("");
  EXPECT_EQ(round.counters(), before);
  round.settle(resultOfChore(chore));
  EXPECT_GT(round.counters().expanded, before.expanded);
}

// The two tiles 1 and 4 have changed places, and so have 11 and 14.
TEST_F(SharedRound, SearchesHalfOfABoardThatIsItsOwnMirrorImage) {
  const Board start = boardFrom("0 4 2 3/1 5 6 7/8 9 10 14/12 13 11 15");
  const PatternSet set(kGoal, Tier::kSmall);
  BoundedSearch both(set, start, MoveFilter::of(kGoal.shape), BoundedSearch::kAnyMove);
  Counters counters;
  for (both.begin(both.estimate() + 6); !both.exhausted();) both.expandBatch(counters);
  const Counters half =
      countsOf({kGoal, start, Tier::kSmall, MoveFilter::Kind::kQuick, both.estimate() + 6}, 0, -1);
  EXPECT_LT(half.expanded, counters.expanded * 6 / 10);

  const auto search = patternSearch(start, kGoal.board(), {kPlenty});
  const auto oracle = conflictSearch(start, kGoal.board(), MemoryBudget(kPlenty));
  search->finish();
  oracle->finish();
  EXPECT_EQ(search->findings().lowerBound, oracle->findings().lowerBound);
}

TEST(EveryShortestRoute, FindsAsManyAsBreadthFirstSearchCounts) {
  const Board goal = StandardGoal{{4, 3}, 1}.board();
  std::map<std::vector<Tile>, std::pair<int, std::size_t>>
      known;  // Its steps, and how many routes have so few.
  int several = 0;
  for (const auto& [board, steps] : boardsAround(goal, 14)) {
    std::size_t ways = steps == 0 ? 1 : 0;
    for (const Move move : kDirections) {
      std::vector<Tile> next = board.tiles;
      const int cell = goal.shape.beside(board.blank(), move);
      if (cell == kNoCell) continue;
      std::swap(next[board.blank()], next[cell]);
      if (known.contains(next) && known[next].first == steps - 1) ways += known[next].second;
    }
    known[board.tiles] = {steps, ways};
    if (ways == 1 && known.size() % 50 != 1) continue;
    std::multiset<std::string> routes;
    everyShortestRoute(board, goal, steps, kPlenty, [&](const Route& route) {
      routes.insert(writeMoves(route));
    })->finish();
    ASSERT_EQ(routes.size(), ways) << writeBoard(board);
    ASSERT_EQ(routes.count(*routes.begin()), 1);
    several += ways > 1 ? 1 : 0;
  }
  EXPECT_GT(several, 50);
}

}  // namespace
}  // namespace fewest
