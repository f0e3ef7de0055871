#include "puzzles/tiles/conflict_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "puzzles/tiles/homes.hpp"
#include "puzzles/tiles/move_filter.hpp"

namespace fewest {
namespace {

class ConflictSearch final : public Solver {
 public:
  // With no visitor, it ends at the first route.
  ConflictSearch(const Board& start, const Board& goal, const MemoryBudget& budget, Steps firstBound = 0,
                 std::function<void(const Route&)> visit = nullptr)
      : shape_(start.shape),
        tiles_(start.tiles),
        homes_(goal),
        filter_(&MoveFilter::of(shape_, visit ? MoveFilter::Kind::kDetours : MoveFilter::Kind::kQuick)),
        visit_(std::move(visit)),
        budget_(budget) {
    const int estimate = homes_.linearConflict(tiles_);
    raiseLowerBound(std::max<Steps>(estimate, firstBound));
    push({.estimate = estimate, .blank = start.blank(), .filter = MoveFilter::kStart});
  }

  void step(Work work) override {
    const Work perMove = 1 + (shape_.rows + shape_.columns) / 32;
    for (workLeft_ = work; workLeft_ > 0 && running(); workLeft_ -= perMove) {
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
    const int estimate = frame.estimate + slide(cell, frame.blank, move);
    if (path_.size() + estimate <= findings().lowerBound) return push({estimate, cell, filter});
    std::swap(tiles_[cell], tiles_[frame.blank]);
  }

  // Slides the tile in `from` into the blank at `to`, and returns the change in the estimate. Only the
  // conflicts of its home line across the move can change, and only if it enters or leaves that line.
  int slide(int from, int to, Move move) {
    const Homes::Axis axis = rowStep(move) != 0 ? Homes::kRow : Homes::kColumn;
    const Tile tile = tiles_[from];
    const int line = homes_.homeLine(axis, tile);
    const bool crossesHome = line == homes_.lineOfCell(axis, from) || line == homes_.lineOfCell(axis, to);
    const int before = crossesHome ? homes_.conflictsIn(tiles_, axis, line) : 0;
    std::swap(tiles_[from], tiles_[to]);
    const int after = crossesHome ? homes_.conflictsIn(tiles_, axis, line) : 0;
    return homes_.distance(tile, to) - homes_.distance(tile, from) + 2 * (after - before);
  }

  void push(const Frame& frame) {
    if (!path_.push(frame)) return end(Status::kOutOfMemory);
    counters().noteStored(path_.size());
    if (frame.estimate > 0) {
      ++counters().expanded;
    } else {
      arrive();
    }
  }

  [[gnu::cold]] void arrive() {
    Route route;
    for (std::uint32_t depth = 0; depth + 1 < path_.size(); ++depth)
      route.append(kDirections[path_[depth].tried - 1]);
    if (!visit_) return endWithShortest(std::move(route));
    visit_(route);
    workLeft_ -= route.steps() / 2;
    path_.back().tried = kDirections.size();
  }

  void backtrack() {
    Frame left = path_.pop();
    if (!path_.empty()) return std::swap(tiles_[left.blank], tiles_[path_.back().blank]);
    if (visit_) return end(Status::kSolved);
    // Every route to the goal has the parity of the estimate.
    raiseLowerBound(findings().lowerBound + 2);
    left.tried = 0;
    push(left);
  }

  Shape shape_;
  std::vector<Tile> tiles_;
  Homes homes_;
  const MoveFilter* filter_;
  std::function<void(const Route&)> visit_;
  Work workLeft_ = 0;
  MemoryBudget budget_;
  ChunkedArray<Frame> path_{budget_};
};

}  // namespace

std::unique_ptr<Solver> conflictSearch(const Board& start, const Board& goal, const MemoryBudget& budget) {
  return std::make_unique<ConflictSearch>(start, goal, budget);
}

std::unique_ptr<Solver> everyRouteByConflicts(const Board& start, const Board& goal, Steps steps,
                                              const MemoryBudget& budget,
                                              std::function<void(const Route&)> visit) {
  return std::make_unique<ConflictSearch>(start, goal, budget, steps, std::move(visit));
}

}  // namespace fewest
