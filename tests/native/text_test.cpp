#include "engine/replay.hpp"
#include "support.hpp"
#include "text/scanner.hpp"

namespace fewest {
namespace {

TEST(Scanner, CountsLinesAndCharactersNotBytes) {
  Scanner scanner("\xEF\xBB\xBFone\r\n\r１２　块 \xFF\x80");
  ASSERT_TRUE(scanner.nextLine());
  EXPECT_EQ(scanner.word().text, "one");
  ASSERT_TRUE(scanner.nextLine() && scanner.nextLine());
  EXPECT_EQ(scanner.word().text, "12");
  const Word foreign = scanner.word();
  EXPECT_EQ(foreign.location.line, 3);
  EXPECT_EQ(foreign.location.column, 4);
  EXPECT_EQ(scanner.quote(scanner.word()), "\uFFFD\uFFFD");
  EXPECT_EQ(scanner.quote(foreign), "块");
  EXPECT_FALSE(scanner.nextLine());
}

TEST(Scanner, QuotesOnlyValidText) {
  // An overlong slash, a surrogate, one past the last character, and a control character.
  Scanner scanner("\xC0\xAF \xED\xA0\x80 \xF4\x90\x80\x80 \xC2\x9B");
  ASSERT_TRUE(scanner.nextLine());
  EXPECT_EQ(scanner.quote(scanner.word()), "\uFFFD\uFFFD");
  EXPECT_EQ(scanner.quote(scanner.word()), "\uFFFD\uFFFD\uFFFD");
  EXPECT_EQ(scanner.quote(scanner.word()), "\uFFFD\uFFFD\uFFFD\uFFFD");
  EXPECT_EQ(scanner.quote(scanner.word()), "\uFFFD");
}

TEST(Moves, AreMergedAndWrittenBack) {
  const Route route = readMoves("u, r 2\nR600000000 dd S d").value();
  EXPECT_EQ(writeMoves(route), "UR600000002DDSD");
  EXPECT_EQ(route.steps(), 600000006);
}

TEST(Moves, RefuseWhatIsNotOne) {
  EXPECT_EQ(readMoves("UX").error().code, "move-unknown");
  EXPECT_EQ(readMoves("3U").error().code, "move-unknown");
  EXPECT_EQ(readMoves("U0").error().code, "move-count-zero");
  EXPECT_EQ(readMoves("U99999999999999999999999").error().code, "too-many-moves");
}

TEST(Json, EscapesText) {
  EXPECT_EQ(Json::object().set("a", "\"\\\n").set("b", Json::array().push(-1).push(true)).text(),
            R"({"a":"\"\\\u000a","b":[-1,true]})");
}

TEST(Replay, SeeksAcrossCheckpoints) {
  Request request = requestFor("plane", "U 0 0");
  for (int stair = 0; stair < 10'000; ++stair) request.moves += "RRDD";
  Replay replay = Replay::open(request).value();
  while (replay.advance(1000)) continue;
  for (const Steps stairs : {0, 4095, 4096, 4097, 10'000}) {
    const std::string cells = std::to_string(3 * stairs);
    EXPECT_EQ(replay.after(4 * stairs)->positionText(),
              std::string("U ").append(cells).append(" ").append(cells));
  }
  EXPECT_EQ(replay.runsFrom(16385, 2).text(), R"([["R",16384,2],["D",16386,2]])");
}

}  // namespace
}  // namespace fewest
