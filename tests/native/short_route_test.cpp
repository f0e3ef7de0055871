#include "puzzles/tiles/big/short_route.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "puzzles/tiles/big/free_beam.hpp"
#include "puzzles/tiles/big/plan.hpp"
#include "tile_oracle.hpp"

namespace fewest {
namespace {

constexpr Bytes kPlenty = 200 * kMegabyte;

Board randomGoal(Shape shape, Random& random) {
  Board goal = blankFirstGoal(shape);
  random.shuffle(goal.tiles);
  return goal;
}

std::vector<Move> movesIn(const Route& route) {
  std::vector<Move> moves;
  for (const Run run : route.runs()) moves.insert(moves.end(), run.count(), run.move());
  return moves;
}

bool leadsTo(Board board, const Route& route, const Board& goal) {
  int blank = board.blank();
  Move last = Move::kSwap;
  for (const Move move : movesIn(route)) {
    const int cell = board.shape.beside(blank, move);
    if (cell == kNoCell || move == opposite(last)) return false;
    std::swap(board.tiles[blank], board.tiles[cell]);
    blank = cell;
    last = move;
  }
  return board == goal;
}

// The goal after a random walk that never steps straight back.
Board scrambled(Board board, int moves, Random& random) {
  for (Move last = Move::kSwap; moves > 0;) {
    const Move move = kDirections[random.below(4)];
    if (move == opposite(last) || board.slide(move) == kNoCell) continue;
    last = move;
    --moves;
  }
  return board;
}

// Searches until there is a route and this much work is done. Checks each route, and returns the last length.
Steps stepsAfter(const Board& start, const Board& goal, Work work) {
  constexpr Work kSlice = 256;
  const auto search = shortRouteSearch(start, goal, MemoryBudget(kPlenty));
  Steps steps = -1;
  for (; search->running() && (steps < 0 || work > 0); work -= kSlice) {
    search->step(kSlice);
    const std::optional<Route>& route = search->findings().route;
    if (!route || route->steps() == steps) continue;
    EXPECT_TRUE(steps < 0 || route->steps() < steps);
    EXPECT_TRUE(leadsTo(start, *route, goal)) << goal.shape.rows << "x" << goal.shape.columns;
    steps = route->steps();
  }
  EXPECT_GE(steps, 0);
  return steps;
}

Steps manhattanDistance(const Board& board, const Board& goal) {
  const std::vector<int> homes = goal.cellsByTile();
  Steps sum = 0;
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    if (board.tiles[cell] != kBlank) sum += board.shape.distance(cell, homes[board.tiles[cell]]);
  }
  return sum;
}

// Whether a hurrying beam can make progress from here. The partner is kNoCell if the stage has none to keep.
bool canDescend(const Plan& plan, Shape shape, int index, int blank, int tile, int partner) {
  const Stage& stage = plan.stage(index);
  const auto movesLeft = [&](int blankCell, int tileCell, int partnerCell) {
    return stage.movesLeft(plan.pointOf(blankCell), plan.pointOf(tileCell),
                           plan.pointOf(std::max(partnerCell, 0)));
  };
  const int now = movesLeft(blank, tile, partner);
  // No beam holds these: it drops a stray partner, and parity rules out the rest.
  if (now == Stage::kAstray || now == Window::kUnreachable) return true;
  return now == 0 || std::ranges::any_of(kDirections, [&](Move move) {
           const int next = shape.beside(blank, move);
           if (next == kNoCell || plan.locked(next, index)) return false;
           return movesLeft(next, next == tile ? blank : tile, next == partner ? blank : partner) < now;
         });
}

int deadEndsIn(const Plan& plan, Shape shape, int index) {
  const Stage& stage = plan.stage(index);
  const bool paired = stage.kind == Stage::Kind::kPair;
  std::vector<int> open;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (!plan.locked(cell, index)) open.push_back(cell);
  }
  int deadEnds = 0;
  for (const int partner : paired ? open : std::vector{kNoCell}) {
    for (const int tile : open) {
      for (const int blank : open) {
        if (blank == tile || blank == partner || tile == partner || (!paired && tile == stage.target))
          continue;
        deadEnds += int{!canDescend(plan, shape, index, blank, tile, partner)};
      }
    }
  }
  return deadEnds;
}

TEST(ShortRoute, SomeMoveAlwaysBringsAStageCloser) {
  for (const Shape shape : {Shape{7, 7}, Shape{2, 9}, Shape{9, 3}}) {
    const Board goal = blankLastGoal(shape);
    Plan plan(goal);
    while (!plan.ready()) plan.addLine();
    for (int index = 0; index < plan.stages(); ++index) EXPECT_EQ(deadEndsIn(plan, shape, index), 0) << index;
  }
}

TEST(ShortRoute, SolvesEveryTinyBoard) {
  Random random(1);
  for (const Shape shape : {Shape{2, 2}, Shape{2, 3}, Shape{3, 2}}) {
    Board start = blankFirstGoal(shape);
    do {
      Board goal = randomGoal(shape, random);
      while (!parityOf(start, goal).solvable()) goal = randomGoal(shape, random);
      stepsAfter(start, goal, 0);
    } while (std::ranges::next_permutation(start.tiles).found);
  }
}

TEST(ShortRoute, SolvesManyShapesToAnyGoal) {
  Random random(2);
  for (const int rows : {2, 3, 4, 5, 8, 13}) {
    for (const int columns : {2, 3, 4, 6, 9, 12}) {
      const Board goal = randomGoal({rows, columns}, random);
      stepsAfter(shuffled(goal, random), goal, 20'000);
    }
  }
  for (const Shape shape : {Shape{2, 100}, Shape{100, 3}}) {
    const Board goal = randomGoal(shape, random);
    stepsAfter(shuffled(goal, random), goal, 0);
  }
}

TEST(ShortRoute, ASolvedBoardNeedsNoMoves) {
  const Board goal = snailGoal({6, 6});
  EXPECT_EQ(stepsAfter(goal, goal, 0), 0);
}

TEST(ShortRoute, SliceSizeChangesNothing) {
  constexpr Work kWork = 350'000;  // Enough for the reviser to have some turns.
  Random random(3);
  const Board small = randomGoal({6, 7}, random);
  const Board large = randomGoal({12, 15}, random);
  for (const auto& [start, goal] :
       {std::pair{shuffled(small, random), small}, std::pair{scrambled(large, 80, random), large}}) {
    const auto findingsBy = [&](Work slice) {
      const auto search = shortRouteSearch(start, goal, MemoryBudget(kPlenty));
      for (Work done = 0; done < kWork; done += slice) search->step(slice);
      return search->findings();
    };
    const Findings whole = findingsBy(kWork);
    ASSERT_TRUE(whole.route);
    for (const Work slice : {1, 7, 1000}) {
      const Findings sliced = findingsBy(slice);
      EXPECT_EQ(sliced.counters, whole.counters);
      EXPECT_EQ(movesIn(sliced.route.value_or(Route{})), movesIn(whole.route.value_or(Route{})));
    }
  }
}

TEST(ShortRoute, RunsOutOfMemoryOnlyWithoutARoute) {
  Random random(4);
  const Board goal = blankLastGoal({7, 7});
  const Board start = shuffled(goal, random);
  std::vector<Status> endings;
  for (Bytes bytes = 0; bytes <= 250'000; bytes += 5000) {
    const auto search = shortRouteSearch(start, goal, MemoryBudget(bytes));
    search->finish();
    const Findings& found = search->findings();
    EXPECT_EQ(found.status, found.route ? Status::kSolved : Status::kOutOfMemory);
    EXPECT_TRUE(!found.route || leadsTo(start, *found.route, goal));
    endings.push_back(found.status);
  }
  EXPECT_EQ(endings.front(), Status::kOutOfMemory);
  EXPECT_EQ(endings.back(), Status::kSolved);
}

TEST(ShortRoute, EndsOnceASmallBoardIsSearchedThrough) {
  const Board start{{2, 3}, {4, 5, 0, 1, 2, 3}};
  const auto search = shortRouteSearch(start, blankLastGoal(start.shape), MemoryBudget(kPlenty));
  search->step(100'000);
  EXPECT_EQ(search->findings().status, Status::kSolved);
  EXPECT_EQ(search->findings().route.value_or(Route{}).steps(), 21);
}

TEST(ShortRoute, ComesCloseToTheManhattanDistance) {
  Random random(5);
  // The larger board is too big to copy, so its beam replays moves instead.
  for (const auto& [side, percent] : {std::pair{10, 220}, std::pair{33, 275}}) {
    const Board goal = blankLastGoal({side, side});
    const Board start = shuffled(goal, random);
    EXPECT_LE(stepsAfter(start, goal, 1'900'000) * 100, manhattanDistance(start, goal) * percent);
  }
}

TEST(ShortRoute, RevisesRoutesOnManyShapesToAnyGoal) {
  Random random(6);
  std::vector<Steps> lengths;
  for (const Shape shape : {Shape{5, 5}, Shape{6, 6}, Shape{7, 7}, Shape{4, 9}, Shape{12, 2}}) {
    const Board goal = randomGoal(shape, random);
    lengths.push_back(stepsAfter(shuffled(goal, random), goal, 1'000'000));
  }
  EXPECT_EQ(lengths, (std::vector<Steps>{114, 199, 406, 239, 292}));
}

TEST(ShortRoute, UndoesALightScramble) {
  Random random(7);
  std::vector<Steps> lengths;
  for (const auto& [shape, moves] : {std::pair{Shape{20, 20}, 200}, {{100, 100}, 100}, {{5, 60}, 150}}) {
    const Board goal = randomGoal(shape, random);
    lengths.push_back(stepsAfter(scrambled(goal, moves, random), goal, 3'000'000));
    EXPECT_LE(lengths.back(), moves);
  }
  EXPECT_EQ(lengths, (std::vector<Steps>{196, 88, 134}));
}

TEST(ShortRoute, RevisesOnlyWithinItsBudget) {
  constexpr Bytes kBudget = 250'000;
  constexpr Bytes kLeastPerState = 16;
  Random random(8);
  const Board goal = blankLastGoal({5, 5});
  const Board start = shuffled(goal, random);
  const auto search = shortRouteSearch(start, goal, MemoryBudget(kBudget));
  search->finish();
  EXPECT_TRUE(leadsTo(start, search->findings().route.value_or(Route{}), goal));
  EXPECT_LE(search->findings().counters.peakStored * kLeastPerState, kBudget);
}

constexpr Weights kEveryWeight{1, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53};

TEST(RankedBoard, RanksABoardTheSameByAnyRoute) {
  // Three turns round a square of cells leave a board as it was.
  Random random(9);
  for (const Shape shape : {Shape{2, 2}, Shape{7, 6}, Shape{3, 20}}) {
    const Board goal = randomGoal(shape, random);
    Board board = shuffled(goal, random);
    RankedBoard ranked(board, goal, kEveryWeight);
    Rank rank{.manhattan = ranked.manhattan()};
    const auto slide = [&](Move move) {
      rank = ranked.rankAfter(move, rank);
      ranked.slide(move);
    };
    for (int tries = 0; tries < 500; ++tries) {
      const Move move = kDirections[random.below(4)];
      if (board.slide(move) == kNoCell) continue;
      slide(move);
      ASSERT_EQ(rank.manhattan, manhattanDistance(board, goal));
      const Move down = shape.rowOf(board.blank()) == 0 ? Move::kDown : Move::kUp;
      const Move across = shape.columnOf(board.blank()) == 0 ? Move::kRight : Move::kLeft;
      const Rank before = rank;
      for (int turn = 0; turn < 3; ++turn) {
        for (const Move side : {down, across, opposite(down), opposite(across)}) slide(side);
      }
      ASSERT_EQ(std::tie(rank.hash, rank.score), std::tie(before.hash, before.score));
    }
  }
}

TEST(FreeBeam, IsBreadthFirstWhenWideEnough) {
  const Board goal = blankLastGoal({2, 3});
  for (const auto& [start, steps] : boardsAround(goal)) {
    if (steps == 0) continue;
    RankedBoard board(start, goal, {.distance = 1000});
    Counters counters;
    FreeBeam beam(board, {.width = 360, .stepsToBeat = 100, .patience = 100, .moveCost = 0}, counters);
    while (beam.running()) beam.advance();
    ASSERT_TRUE(beam.arrived());
    EXPECT_TRUE(leadsTo(start, Route(beam.moves()), goal));
    EXPECT_EQ(std::ssize(beam.moves()), steps);
    EXPECT_EQ(board.manhattan(), manhattanDistance(start, goal));
  }
}

}  // namespace
}  // namespace fewest
