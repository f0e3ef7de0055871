#pragma once

#include <vector>

#include "puzzles/tiles/packed_board.hpp"

namespace fewest {

// All that tables depend on: a shape no wider than it is tall, and the blank's home in its top left quarter.
// In the standard goal each tile is in the cell of its own number, except that tile `home` is in cell 0.
struct StandardGoal {
  Shape shape;
  int home = 0;

  // The tile that belongs in a cell. It is its own inverse, so it also gives the cell that a tile belongs in.
  [[nodiscard]] Tile tileAt(int cell) const {
    if (cell == home) return kBlank;
    return static_cast<Tile>(cell == 0 ? home : cell);
  }

  [[nodiscard]] Board board() const;

  bool operator==(const StandardGoal&) const = default;
};

// Flips, transposes and renumbers a puzzle so that its goal is a standard one. None of that changes a
// distance, so three sets of tables serve every goal of a 3×3 or 4×4 board.
class StandardForm {
 public:
  explicit StandardForm(const Board& goal);

  [[nodiscard]] const StandardGoal& goal() const { return goal_; }
  [[nodiscard]] PackedBoard standardise(PackedBoard board) const;
  [[nodiscard]] Board standardise(const Board& board) const;

  [[nodiscard]] Move standardMove(Move original) const;
  [[nodiscard]] Route originalRoute(const Route& standard) const;

 private:
  [[nodiscard]] int standardCell(int cell) const;
  [[nodiscard]] Move flipped(Move move) const;
  [[nodiscard]] Move transposed(Move move) const;

  Shape shape_;
  bool flipRows_ = false;
  bool flipColumns_ = false;
  bool transpose_ = false;
  StandardGoal goal_;
  std::vector<Tile> renumbered_;
};

}  // namespace fewest
