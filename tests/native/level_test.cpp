#include "support.hpp"

namespace fewest {
namespace {

// Starts on every edge and in every pose, so that ASan sees each roll that could leave the grid.
TEST(Level, SheetsAgreeWithTheHashTable) {
  const std::string wiring = "/2,2: toggle 1,3 3,3/3,5: off 1,3 on 4,2";
  for (int start = 0; start < 24; ++start) {
    for (const int reach : {0, 1, 6}) {
      std::string tiles = "..=....s..E...-.h..-...O";
      if (start + reach >= 24 || tiles[start] != '.' || tiles[start + reach] != '.' ||
          (reach == 1 && start % 6 == 5))
        continue;
      tiles[start] = tiles[start + reach] = 'X';
      for (const int rowEnd : {18, 12, 6}) tiles.insert(rowEnd, "/");
      const Findings sheets = solveInSlices(requestFor("level", tiles + wiring), 1);
      const Findings table = solveInSlices(requestFor("level", tiles + wiring, "bfs"));
      EXPECT_EQ(sheets.status, table.status) << tiles;
      EXPECT_EQ(sheets.lowerBound, table.lowerBound) << tiles;
      EXPECT_EQ(sheets.covered, table.covered) << tiles;
    }
  }
}

TEST(Level, AnImpossibleOneListsWhatCanBeReached) {
  EXPECT_EQ(solveInSlices(requestFor("level", "X..#.O")).covered,
            (std::vector{true, true, true, false, false, false}));
}

TEST(Level, RoutesSwapCubesForFree) {
  EXPECT_EQ(
      movesOf(solveInSlices(requestFor("level", "X..t#.#..O/#####.#.##/#####...##/1,4: split 1,8 1,6"))),
      "RRSDSRSDRRUUR");
}

}  // namespace
}  // namespace fewest
