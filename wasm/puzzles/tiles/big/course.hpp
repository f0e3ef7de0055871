#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "puzzles/tiles/big/disorder.hpp"
#include "puzzles/tiles/big/plan.hpp"

namespace fewest {

// All that is needed to rank a board without reading its tiles.
struct Position {
  std::uint64_t hash = 0;
  int disorder = 0;
  int conflicts = 0;  // Counted from the start's, as only differences matter.
  std::int16_t stage = 0;
  std::int16_t blank = 0;
  std::int16_t tileCell = 0;  // Where the stage's tile is.
  std::int16_t partnerCell = 0;
};

// A puzzle as every beam sees it: the plan to follow, and how a move changes a position.
class Course {
 public:
  Course(Board start, Board goal);
  Course(const Course&) = delete;
  Course& operator=(const Course&) = delete;

  static Bytes bytesFor(Shape shape);

  [[nodiscard]] Plan& plan() { return plan_; }
  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const Board& start() const { return start_; }
  [[nodiscard]] const Board& goal() const { return goal_; }
  [[nodiscard]] Position startPosition() const;

  // The next cell that way, or kNoCell at the frame.
  [[nodiscard]] int beside(int cell, Move move) const { return beside_[cell][indexOf(move)]; }

  // The position after the blank takes the place of the tile in `cell`.
  [[nodiscard]] Position slid(Position position, const Tile* tiles, int cell) const {
    const Tile tile = tiles[cell];
    const int blank = std::exchange(position.blank, cell);
    position.hash += std::rotl(keys_[tile], 32) * (keys_[blank] - keys_[cell]);
    position.disorder += disorder_.of(tile, plan_.pointOf(blank)) - disorder_.of(tile, plan_.pointOf(cell));
    position.conflicts += disorder_.newConflicts(tiles, tile, plan_.pointOf(cell), plan_.pointOf(blank));
    if (position.tileCell == cell) position.tileCell = blank;
    if (position.partnerCell == cell) position.partnerCell = blank;
    return position;
  }

  [[nodiscard]] bool mayEndStage(const Position& position) const {
    const Stage& stage = plan_.stage(position.stage);
    return position.tileCell == stage.target || position.tileCell == stage.beforeTarget;
  }

  // Goes on to the first stage that is not done, or to `endStage`, and finds that stage's tiles.
  Work enterStage(Position& position, const Tile* tiles, int endStage) const;

  [[nodiscard]] int movesLeftInStage(const Position& position) const {
    return plan_.stage(position.stage)
        .movesLeft(plan_.pointOf(position.blank), plan_.pointOf(position.tileCell),
                   plan_.pointOf(position.partnerCell));
  }

 private:
  Board start_;
  Board goal_;
  Plan plan_;
  Disorder disorder_;
  std::vector<std::array<std::int16_t, 4>> beside_;
  std::vector<std::uint64_t> keys_;  // Random. A hash sums, over tiles, the tile's key times its cell's.
};

}  // namespace fewest
