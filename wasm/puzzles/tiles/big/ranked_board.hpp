#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "puzzles/tiles/board.hpp"
#include "search/memory.hpp"

namespace fewest {

// What each feature of a board adds to its score; a move is worth about 1,000. A tile's remoteness runs from
// 0 to 16, by how far its home is from the blank's. Its rim is the number of sides of the frame that its home
// touches.
struct Weights {
  // For each tile away from home.
  int misplaced = 0;
  int distance = 0;  // Manhattan.
  int straight = 0;  // Euclidean.
  int square = 0;    // Euclidean, squared.
  int remoteMisplaced = 0;
  int remoteSquare = 0;  // Manhattan, squared.
  int rimDistance = 0;

  // For each two tiles that are in their home line, in the wrong order.
  int conflict = 0;
  int rimConflict = 0;

  // For each two tiles that are neighbours in the goal. Their strain is the difference in their
  // displacements.
  int torn = 0;
  int strain = 0;
  int remoteStrain = 0;
  int across = 0;
  int flipped = 0;
  int diagonal = 0;

  int blankDistance = 0;
  int blankRim = 0;
};

// The hash and the score are counted from those of the search's start, as only differences matter.
struct Rank {
  std::uint32_t hash = 0;
  int score = 0;
  int manhattan = 0;
};

// A board and its goal, which tell in a time independent of their size how a move would change the rank.
//
// A tile is known by its home. Rows are padded to a power of two and more than twice their length, so the
// difference between two cells' numbers tells how far apart they are in each direction.
class RankedBoard {
 public:
  RankedBoard(const Board& start, const Board& goal, const Weights& weights);

  static Bytes bytesFor(Shape shape);

  // Cells' numbers are below this.
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int blankHome() const { return blankHome_; }
  [[nodiscard]] int manhattan() const;

  // A move that takes the blank nearer its home, unless it is there.
  [[nodiscard]] std::optional<Move> towardsBlankHome() const;

  // Picks a tile that is astray. From now on the others cost this much more for each cell away from it.
  void gather(int pull);

  // One bit for each move, by its index.
  [[nodiscard]] unsigned legalMoves() const { return places_[blank_].moves; }
  [[nodiscard]] int stepOf(Move move) const { return steps_[indexOf(move)]; }
  [[nodiscard]] bool bringsBlankHome(Move move) const { return blank_ + steps_[indexOf(move)] == blankHome_; }

  void slide(Move move) {
    const int from = blank_ + steps_[indexOf(move)];
    const int home = std::exchange(homes_[from], nowhere_);
    homes_[blank_] = home;
    cells_[home] = std::exchange(blank_, from);
  }

  // How the Manhattan distance would change after these moves.
  [[nodiscard]] int manhattanChange(std::span<const Move> moves);

  // The board and the goal change places. What depends on the blank's home stays as it was.
  void reverse() {
    homes_.swap(cells_);
    std::swap(blank_, blankHome_);
  }

  [[nodiscard, gnu::always_inline]] Rank rankAfter(Move move, Rank rank) const {
    const int to = blank_;
    const int from = to + steps_[indexOf(move)];
    const int home = homes_[from];
    const Place& place = places_[home];
    const Offset& before = offset(from - home);
    const Offset& after = offset(to - home);
    const int farther = after.distance - before.distance;
    rank.hash += place.tileKey * (places_[to].cellKey - places_[from].cellKey);
    rank.manhattan += farther;
    rank.score += after.cost - before.cost + place.remoteness * (after.remoteCost - before.remoteCost) +
                  place.distanceCost * farther + places_[from].blankCost - places_[to].blankCost;
    for (int side = 0; side < 4; ++side) {
      const int neighbour = home + steps_[side];
      const int wanted = cells_[neighbour] - steps_[side];
      const Offset& slack = offset(wanted - from);
      const Offset& taut = offset(wanted - to);
      rank.score += taut.strainCost[side] - slack.strainCost[side] +
                    (taut.distance - slack.distance) * (place.grip + places_[neighbour].grip);
    }
    for (const int step : {-stride_ - 1, -stride_ + 1, stride_ - 1, stride_ + 1}) {
      const int wanted = cells_[home + step] - step;
      rank.score += diagonal_ * (offset(wanted - to).distance - offset(wanted - from).distance);
    }
    const int axis = indexOf(move) / 2;
    const int entering =
        int{((to ^ home) & lineMasks_[axis]) == 0} - int{((from ^ home) & lineMasks_[axis]) == 0};
    if (entering != 0) rank.score += entering * conflictCost(home, entering > 0 ? to : from, axis);
    return rank;
  }

 private:
  // What follows from the difference between two cells.
  struct Offset {
    int cost = 0;
    int remoteCost = 0;
    int distance = 0;
    std::array<int, 4> strainCost{};  // By the side that the neighbour belongs on.
  };

  // The part of a home's row, or column, that is searched for conflicts.
  struct Line {
    int first = 0;
    int last = 0;
    int conflictCost = 0;
  };

  // What is fixed about a cell, and about the tile whose home it is.
  struct Place {
    std::uint32_t tileKey = 0;  // Random. A hash sums, over tiles, the tile's key times its cell's.
    std::uint32_t cellKey = 0;
    unsigned moves = 0;
    int remoteness = 0;
    int distanceCost = 0;
    int grip = 0;  // Its half of the cost of strain.
    int blankCost = 0;
    std::array<Line, 2> lines;
  };

  [[nodiscard]] const Offset& offset(int difference) const { return centre_[difference]; }

  // For a tile in `cell`, which is in its home row (axis 0) or column (axis 1).
  [[nodiscard]] int conflictCost(int home, int cell, int axis) const {
    const Line& line = places_[home].lines[axis];
    const int step = axis == 0 ? 1 : stride_;
    int conflicts = 0;
    for (int other = line.first; other <= line.last; other += step) {
      conflicts += int{((cells_[other] ^ home) & lineMasks_[axis]) == 0} &
                   int{(other < home) != (cells_[other] < cell)} & int{other != home};
    }
    return conflicts * line.conflictCost;
  }

  int stride_;
  int size_;
  // Stands for the frame and the blank. It is so far off that it adds nothing to a score.
  int nowhere_ = 2 * size_ - 1;
  int diagonal_;
  std::array<int, 4> steps_;
  std::array<int, 2> lineMasks_;  // The bits of a cell's number that tell its row, and its column.
  int blank_ = 0;
  int blankHome_ = 0;
  std::vector<int> homes_;  // By cell.
  std::vector<int> cells_;  // By home.
  std::vector<Place> places_;
  std::vector<Offset> offsets_;
  Offset* centre_;
};

}  // namespace fewest
