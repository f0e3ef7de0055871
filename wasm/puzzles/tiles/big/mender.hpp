#pragma once

#include <memory>
#include <vector>

#include "puzzles/tiles/big/free_beam.hpp"

namespace fewest {

// Solves a lightly scrambled board, on which a beam alone would pass loops of the scramble by and never go
// back.
//
// It keeps a draft: a route that takes the blank home, but may leave tiles astray. The first draft goes
// straight there. Each pass along it searches many short stretches again, for the least sum of moves and
// tiles astray. A move weighs less with each pass, so the cheap repairs are made first.
class Mender {
 public:
  static constexpr Weights kWeights{.distance = 800, .square = 80, .conflict = 1800};

  // The board must have kWeights. The caller sets mostBytes() aside. It gives up on a draft that is too long.
  Mender(RankedBoard& board, int mostMoves, Random& random, Counters& counters);

  static Bytes mostBytes();

  // Does a small piece of the search, and returns what it cost.
  Work advance();

  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] bool arrived() const { return arrived_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return draft_; }

 private:
  static constexpr int kFirstMoveCost = 750;

  [[nodiscard]] int size() const { return static_cast<int>(draft_.size()); }

  void seek(int begin, int end);
  Work openStretch();
  void closeStretch();
  Work tryReordering();
  Work adopt(std::vector<Move> draft);
  void endPass();

  RankedBoard* board_;
  Random* random_;
  Counters* counters_;
  bool running_ = true;
  bool arrived_ = false;
  int mostMoves_;
  int moveCost_ = kFirstMoveCost;
  bool backward_ = false;  // The board and the draft are reversed for every other pass.

  // The board has made the draft's moves up to begin_, and the goal has undone those from end_.
  std::vector<Move> draft_;
  int begin_ = 0;
  int end_ = 0;

  std::unique_ptr<FreeBeam> beam_;
  int costToBeat_ = 0;

  int reorderingsLeft_ = 0;
  int manhattanChange_ = 0;     // Over the whole draft.
  std::vector<int> nextVisit_;  // For each step, the next at which the blank is in the same cell.
};

}  // namespace fewest
