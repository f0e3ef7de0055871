#include "puzzles/tiles/conflict_search.hpp"

#include <array>
#include <utility>

#include "puzzles/tiles/conflict_change.hpp"
#include "puzzles/tiles/move_filter.hpp"

namespace fewest {
namespace {

class ConflictSearch final : public Solver {
 public:
  ConflictSearch(const Board& start, const Board& goal, const MemoryBudget& budget)
      : shape_(start.shape),
        tiles_(start.tiles),
        homes_(goal),
        filter_(&MoveFilter::of(shape_)),
        budget_(budget) {
    const int estimate = homes_.linearConflict(tiles_);
    raiseLowerBound(estimate);
    push({.estimate = estimate, .blank = start.blank(), .filter = MoveFilter::kStart});
  }

  void step(Work work) override {
    const Work perMove = 1 + (shape_.rows + shape_.columns) / 32;
    for (; work > 0 && running(); work -= perMove) {
      Frame& frame = path_.back();
      if (frame.tried < kDirections.size()) {
        tryMove(frame, kDirections[frame.tried++]);
      } else {
        backtrack();
      }
    }
  }

 private:
  struct Frame {
    int estimate;
    int blank;
    MoveFilter::State filter;
    std::uint8_t tried = 0;
  };

  void tryMove(const Frame& frame, Move move) {
    const MoveFilter::State filter = filter_->after(frame.filter, move);
    if (filter == MoveFilter::kRejected) return;
    const int cell = shape_.beside(frame.blank, move);
    if (cell == kNoCell) return;
    ++counters().generated;
    const int estimate = frame.estimate + slideWithConflicts(homes_, tiles_, cell, frame.blank, move);
    if (path_.size() + estimate <= findings().lowerBound) return push({estimate, cell, filter});
    std::swap(tiles_[cell], tiles_[frame.blank]);
  }

  void push(const Frame& frame) {
    if (!path_.push(frame)) return end(Status::kOutOfMemory);
    counters().noteStored(path_.size());
    if (frame.estimate > 0) {
      ++counters().expanded;
      return;
    }
    Route route;
    for (std::uint32_t depth = 0; depth + 1 < path_.size(); ++depth)
      route.append(kDirections[path_[depth].tried - 1]);
    endWithShortest(std::move(route));
  }

  void backtrack() {
    Frame left = path_.pop();
    if (!path_.empty()) return std::swap(tiles_[left.blank], tiles_[path_.back().blank]);
    // Every route to the goal has the parity of the estimate.
    raiseLowerBound(findings().lowerBound + 2);
    left.tried = 0;
    push(left);
  }

  Shape shape_;
  std::vector<Tile> tiles_;
  Homes homes_;
  const MoveFilter* filter_;
  MemoryBudget budget_;
  ChunkedArray<Frame> path_{budget_};
};

}  // namespace

std::unique_ptr<Solver> conflictSearch(const Board& start, const Board& goal, const MemoryBudget& budget) {
  return std::make_unique<ConflictSearch>(start, goal, budget);
}

}  // namespace fewest
