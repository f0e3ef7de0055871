#include "puzzles/tiles/conflict_routes.hpp"

#include <utility>
#include <vector>

#include "puzzles/tiles/conflict_change.hpp"

namespace fewest {
namespace {

// It prunes only the move that undoes the last. A MoveFilter would also drop all but one of equally short
// ways to a board, and those are what is being counted.
class ConflictRoutes final : public Solver {
 public:
  ConflictRoutes(const Board& start, const Board& goal, Steps steps, std::function<void(const Route&)> visit)
      : shape_(start.shape), tiles_(start.tiles), homes_(goal), steps_(steps), visit_(std::move(visit)) {
    enter({.estimate = homes_.linearConflict(tiles_), .blank = start.blank()});
  }

  void step(Work work) override {
    const Work perMove = 1 + (shape_.rows + shape_.columns) / 32;
    for (credit_ += work; credit_ > 0 && running(); credit_ -= perMove) {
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
    int cameFrom = kNoCell;
    std::uint8_t tried = 0;
  };

  void tryMove(Frame frame, Move move) {
    const int cell = shape_.beside(frame.blank, move);
    if (cell == kNoCell || cell == frame.cameFrom) return;
    ++counters().generated;
    const int estimate = frame.estimate + slideWithConflicts(homes_, tiles_, cell, frame.blank, move);
    if (std::ssize(path_) + estimate <= steps_) return enter({estimate, cell, frame.blank});
    std::swap(tiles_[cell], tiles_[frame.blank]);
  }

  void enter(Frame frame) {
    if (frame.estimate > 0) {
      ++counters().expanded;
    } else {
      Route route;
      for (const Frame& earlier : path_) route.append(kDirections[earlier.tried - 1]);
      visit_(route);
      credit_ -= steps_ / 2;
      frame.tried = kDirections.size();
    }
    path_.push_back(frame);
    counters().noteStored(std::ssize(path_));
  }

  void backtrack() {
    const Frame left = path_.back();
    path_.pop_back();
    if (path_.empty()) return end(Status::kSolved);
    std::swap(tiles_[left.blank], tiles_[left.cameFrom]);
  }

  Shape shape_;
  std::vector<Tile> tiles_;
  Homes homes_;
  Steps steps_;
  std::function<void(const Route&)> visit_;
  std::vector<Frame> path_;
  Work credit_ = 0;
};

}  // namespace

std::unique_ptr<Solver> everyRouteByConflicts(const Board& start, const Board& goal, Steps steps,
                                              std::function<void(const Route&)> visit) {
  return std::make_unique<ConflictRoutes>(start, goal, steps, std::move(visit));
}

}  // namespace fewest
