#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "puzzle/solver.hpp"
#include "puzzles/tiles/big/stage.hpp"
#include "search/memory.hpp"

namespace fewest {

// The order in which tiles go home. Lines are peeled off the sides away from the blank's home, always the
// shorter line, so that what remains is nearly square and its tiles have little way to go.
class Plan {
 public:
  explicit Plan(const Board& goal);

  // The most that a plan for this shape allocates.
  static Bytes bytesFor(Shape shape);

  // A plan is made a line at a time, until it is ready.
  Work addLine();
  [[nodiscard]] bool ready() const { return ready_; }

  [[nodiscard]] int stages() const { return static_cast<int>(stages_.size()); }
  [[nodiscard]] const Stage& stage(int index) const { return stages_[index]; }
  [[nodiscard]] Point pointOf(int cell) const { return points_[cell]; }

  // Whether an earlier stage has finished with this cell.
  [[nodiscard]] bool locked(int cell, int stage) const { return lastStage_[cell] < stage; }

  // The first stage of the first line that starts with no more than this many cells open.
  [[nodiscard]] int firstStageWithin(int cells) const;

 private:
  // The rows, or the columns, that are still open.
  struct Span {
    int first;
    int last;

    [[nodiscard]] int size() const { return last - first + 1; }
    [[nodiscard]] int endAwayFrom(int home) const { return home - first >= last - home ? first : last; }
  };

  struct Line {
    int firstStage;
    int openCells;
  };

  Work addStage(Stage::Kind kind, Point origin, Point along, Point inward);
  [[nodiscard]] std::uint32_t openCellsAround(const Stage& stage) const;

  const Board* goal_;
  Point home_;
  Span rows_;
  Span columns_;
  bool ready_ = false;
  std::vector<Point> points_;
  std::vector<std::int16_t> lastStage_;
  std::vector<Stage> stages_;
  std::vector<Line> lines_;
  std::vector<std::shared_ptr<const Window>> windows_;  // Shared, as most targets have the same surroundings.
};

}  // namespace fewest
