#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/memory.hpp"
#include "search/search.hpp"
#include "tiles/neighbours.hpp"
#include "tiles/packed_board.hpp"
#include "tiles/standard_form.hpp"

namespace fewest {

// The distance to a standard goal from every board that can reach it, for boards of up to nine cells.
class DistanceTable {
 public:
  static constexpr int kMostCells = 9;

  // The table for this goal, which lasts as long as the engine. It may still need building.
  static DistanceTable& of(const StandardGoal& goal);
  static Bytes bytesToBuild(Shape shape);

  explicit DistanceTable(const StandardGoal& goal);

  // Goes on with a breadth-first search from the goal.
  void build(Work work);
  [[nodiscard]] bool ready() const { return queue_.empty(); }
  [[nodiscard]] int percentBuilt() const { return static_cast<int>(100 * next_ / steps_.size()); }

  // Only for a board that can reach the goal.
  [[nodiscard]] int steps(PackedBoard board) const { return steps_[slot(board)]; }

 private:
  [[nodiscard]] std::size_t slot(PackedBoard board) const;

  StandardGoal goal_;
  Neighbours neighbours_;
  std::vector<std::uint8_t> steps_;
  std::vector<PackedBoard> queue_;
  std::size_t next_ = 0;
};

// Walks down a distance table, building it first if need be. Of the shortest routes, it gives the first in
// alphabetical order. The start must be able to reach the goal.
std::unique_ptr<Search> tableSearch(const Board& start, const Board& goal);

}  // namespace fewest
