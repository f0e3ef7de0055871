#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "puzzle/solver.hpp"
#include "puzzles/tiles/big/ranked_board.hpp"
#include "puzzles/tiles/big/trail.hpp"

namespace fewest {

// A beam search with no stages: it follows the ranking alone, so it may never arrive.
//
// It has one board. A level's nodes are in the order of their routes, so neighbours differ only in their last
// few moves, and the board is walked from each to the next. A node thus costs the same on any size of board.
class FreeBeam {
 public:
  struct Limits {
    int width;
    int stepsToBeat;  // Nodes that cannot arrive in fewer moves are dropped.
    int patience;     // It ends after this many levels with no new lowest cost.
    int moveCost;     // The cost of a route is this for each move, plus the score where it ends.
  };

  // The caller sets bytesFor() aside. The board is back as it was once the search has ended.
  FreeBeam(RankedBoard& board, Limits limits, Counters& counters);

  static Bytes bytesFor(int width);

  // Does a small piece of the search, and returns what it cost.
  Work advance();

  [[nodiscard]] bool running() const { return running_; }

  // These describe the cheapest route that takes the blank home, whether or not the tiles get there.
  [[nodiscard]] int cost() const { return best_.cost; }
  [[nodiscard]] bool arrived() const { return best_.arrived; }
  [[nodiscard]] std::vector<Move> moves() const { return movesOf(best_.path); }

 private:
  static constexpr int kWorst = std::numeric_limits<int>::max();
  static constexpr int kBuckets = 512;
  static constexpr int kBucketBits = 5;  // Scores that differ only in these count as equal.

  struct Node {
    Trail trail;
    Rank rank;
  };

  struct Child {
    Rank rank;
    std::uint32_t parentAndMove;
  };

  // A whole route: so many of the settled moves, and the rest from the trail.
  struct Path {
    Trail trail;
    int settled = 0;
    int depth = 0;
  };

  struct Best {
    Path path;
    int cost = kWorst;
    bool arrived = false;
  };

  static constexpr Bytes kBytesPerNode = 2 * sizeof(Node) + 3 * sizeof(Child) + 8 * sizeof(Rank::hash);
  static constexpr Bytes kFixedBytes = 16'384;  // The histogram, the least of seen_, and the moves.

  void walkTo(const Trail& trail);
  void expand(std::uint32_t parent);
  void endExpansion();
  void settleWord();
  void select(const Child& child);
  void endSelection();
  void finish();
  [[nodiscard]] Trail trailOf(const Child& child) const;
  [[nodiscard]] std::vector<Move> movesOf(const Path& path) const;
  [[nodiscard]] int bucketOf(int score) const {
    return std::clamp((score >> kBucketBits) - firstBucket_, 0, kBuckets - 1);
  }

  RankedBoard* board_;
  Limits limits_;
  Counters* counters_;

  bool running_ = true;
  bool selecting_ = false;
  std::size_t cursor_ = 0;  // How far the expansion or the selection has got.
  int depth_ = 0;
  Path walked_;  // Where the board is.

  std::vector<Node> nodes_;
  std::vector<Node> nextNodes_;
  std::vector<Child> children_;
  std::vector<std::uint32_t> seen_;  // Recent hashes; a newcomer overwrites its slot.

  std::array<int, kBuckets> histogram_{};  // Children by score, around the last level's cutoff.
  int firstBucket_ = -kBuckets / 2;
  int cutoff_ = 0;  // The worst bucket with a child selected.
  int roomAtCutoff_ = 0;
  Child leader_{{.score = kWorst}, 0};

  int lowestCost_ = kWorst;  // Of any leader, wherever its blank.
  int lowestCostDepth_ = 0;
  Best best_;

  std::vector<Move> settled_;  // The moves that all nodes share.
  bool justSettled_ = false;
};

}  // namespace fewest
