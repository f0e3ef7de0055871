#include <algorithm>
#include <string>
#include <vector>

#include "engine/jobs.hpp"
#include "puzzles/level/level_text.hpp"
#include "support.hpp"

namespace fewest {
namespace {

Request orderFor(const std::string& puzzle, Steps steps, const std::string& size = "", int seed = 1) {
  Request request;
  request.puzzle = puzzle;
  request.steps = static_cast<double>(steps);
  request.size = size;
  request.seed = seed;
  return request;
}

std::string resultOf(const Request& order, Work slice = 2048) {
  const std::unique_ptr<Job> job = generateJob(order);
  while (job->step(slice)) {
  }
  return job->result().text();
}

// The text under a key, with its line breaks restored.
std::string textAt(const std::string& json, const std::string& key) {
  const std::string opening = '"' + key + "\":\"";
  const std::size_t at = json.find(opening);
  if (at == std::string::npos) return "";
  const std::size_t first = at + opening.size();
  std::string text = json.substr(first, json.find('"', first) - first);
  const std::string quoted = Json("\n").text();
  const std::string escape = quoted.substr(1, quoted.size() - 2);
  while (text.contains(escape)) text.replace(text.find(escape), escape.size(), "\n");
  return text;
}

std::string startOf(const Request& order) { return textAt(resultOf(order), "start"); }

std::string refusalOf(const Request& order) {
  const std::string result = resultOf(order);
  return textAt(result, "field") + " " + textAt(result, "code");
}

void expectExact(const Request& order) {
  const std::string result = resultOf(order);
  ASSERT_EQ(textAt(result, "status"), "generated") << result;
  Request request = requestFor(order.puzzle, textAt(result, "start"));
  request.goal = textAt(result, "goal");
  const Findings found = solveInSlices(request);
  EXPECT_TRUE(found.optimal()) << result;
  EXPECT_EQ(found.lowerBound, static_cast<Steps>(order.steps)) << result;
}

// Whether one flood from the goal covers every cell that is not void.
bool connected(Draft draft) {
  std::vector<NamedCell> open{draft.named(draft.tiles.find(tile::kGoal))};
  while (!open.empty()) {
    const NamedCell cell = open.back();
    open.pop_back();
    if (draft.at(cell) == tile::kVoid) continue;
    draft.tiles[(cell.row - 1) * draft.columns + cell.column - 1] = tile::kVoid;
    for (const Move move : kDirections)
      open.push_back({cell.row + rowStep(move), cell.column + columnStep(move), {}});
  }
  return draft.tiles.find_first_not_of(tile::kVoid) == std::string::npos;
}

TEST(Generate, TilesHaveTheOptimumOrdered) {
  for (int steps = 0; steps <= 21; ++steps) expectExact(orderFor("tiles", steps, "2x3", steps));
  for (const int steps : {0, 15, 16, 33, 44}) expectExact(orderFor("tiles", steps, "2 × 5"));
  expectExact(orderFor("tiles", 31));
  expectExact(orderFor("tiles", 9, "4X4"));
  expectExact(orderFor("tiles", 25, "5*6"));
  Request snail = orderFor("tiles", 12);
  snail.goal = "snail";
  expectExact(snail);
}

TEST(Generate, BlocksHaveTheOptimumOrdered) {
  constexpr Steps kMost = 1'333'333'333'333'334;
  for (int steps = 0; steps < 20; ++steps) {
    expectExact(orderFor("plane", steps, "", -steps));
    expectExact(orderFor("plane", kMost - steps));
  }
  EXPECT_EQ(refusalOf(orderFor("plane", kMost + 1)), "steps steps-past-plane");
}

TEST(Generate, LevelsAreExactAndConnected) {
  for (const int steps : {1, 2, 3, 4, 11, 19, 20, 33, 40, 64, 100}) {
    const Request order = orderFor("level", steps, "", steps);
    expectExact(order);
    EXPECT_TRUE(connected(readDraft(startOf(order)).value())) << steps;
  }
}

TEST(Generate, ALevelHasTheSizeOrdered) {
  const Draft draft = readDraft(startOf(orderFor("level", 24, "9x14"))).value();
  EXPECT_EQ(draft.rows(), 9);
  EXPECT_EQ(draft.columns, 14);
  expectExact(orderFor("level", 24, "9x14"));
}

TEST(Generate, ALongLevelNeedsItsSwitch) {
  for (int seed = 0; seed < 5; ++seed) {
    std::string level = startOf(orderFor("level", 30, "", seed));
    level.resize(level.rfind('\n'));
    std::ranges::replace_if(level, tile::needsWiring, tile::kFloor);
    EXPECT_EQ(solveInSlices(requestFor("level", level)).status, Status::kUnsolvable) << level;
  }
}

TEST(Generate, SliceSizeChangesNothing) {
  for (const Request& order : {orderFor("tiles", 14), orderFor("tiles", 30, "2x5"),
                               orderFor("tiles", 90, "7x7"), orderFor("level", 30)}) {
    EXPECT_EQ(resultOf(order, 1), resultOf(order, 1 << 20));
  }
}

TEST(Generate, RefusesWithTheReason) {
  EXPECT_EQ(refusalOf(orderFor("tiles", 32)), "steps steps-past-farthest");
  EXPECT_EQ(refusalOf(orderFor("tiles", 81, "4x4")), "steps steps-past-farthest");
  EXPECT_EQ(refusalOf(orderFor("tiles", 150, "5x5")), "steps steps-past-proof");
  EXPECT_EQ(refusalOf(orderFor("tiles", 1, "1x5")), "size board-too-small");
  EXPECT_EQ(refusalOf(orderFor("tiles", 1, "2x99999999999999999999")), "size board-too-large");
  EXPECT_EQ(refusalOf(orderFor("plane", 1, "3x3")), "size plane-has-no-size");
  EXPECT_EQ(refusalOf(orderFor("level", 0)), "steps level-needs-steps");
  EXPECT_EQ(refusalOf(orderFor("level", 50, "5x5")), "steps steps-past-level");
  EXPECT_EQ(refusalOf(orderFor("level", 5, "41x5")), "size level-size-too-large");
  for (const char* size : {"3", "3x", "x3", "3x3x3", "0x3", "-3x3", "3x3\n3"})
    EXPECT_EQ(refusalOf(orderFor("tiles", 1, size)), "size size-malformed") << size;
}

TEST(Generate, TheFarthestBoardDependsOnTheGoal) {
  Request order = orderFor("tiles", 31);
  order.goal = "snail";
  EXPECT_TRUE(resultOf(order).contains("\"most\":30"));
}

TEST(Generate, ReportsItsLimits) {
  Request order = orderFor("tiles", 31);
  order.goal = "8 7 6/5 4 3/2 1 0";  // One whose layers are not kept from another test.
  EXPECT_EQ(textAt(generateJob(order)->result().text(), "limit"), "time");
  order.maxMegabytes = 1;
  EXPECT_EQ(textAt(resultOf(order), "limit"), "memory");
}

// Links and exercises hold only the order, so these may never change.
TEST(Generate, ASeedKeepsItsPuzzle) {
  EXPECT_EQ(startOf(orderFor("tiles", 20)), "2 8 3/6 7 5/0 1 4");
  EXPECT_EQ(startOf(orderFor("tiles", 9, "4x4")), "1 2 3 4/5 6 0 12/9 11 8 7/13 10 14 15");
  EXPECT_EQ(startOf(orderFor("tiles", 30, "2x5")), "7 9 1 4 8/2 6 5 3 0");
  EXPECT_EQ(startOf(orderFor("plane", 1000)), "V 565 -934");
  EXPECT_EQ(startOf(orderFor("level", 22)),
            "..s####\n...#..#\n...#..#\n...#.O#\nEE##..#\nEE##..#\n...#...\n...-...\n..X-...\n...####\n"
            "1,3: on 8,4 9,4");
}

}  // namespace
}  // namespace fewest
