#include "puzzles/tiles/big/short_route.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "puzzles/tiles/big/beam.hpp"
#include "puzzles/tiles/big/reviser.hpp"

namespace fewest {
namespace {

constexpr Bytes kMostBytes = 160 * kMegabyte;
constexpr int kWidening = 3;

// The first few beams are quick, and each saves more than many revisions would.
constexpr Work kHeadStart = 100'000;

// Runs one staged beam after another, each wider than the last, and keeps the shortest route. Between them,
// on the boards that it suits, the reviser shortens that route.
class ShortRouteSearch final : public Solver {
 public:
  ShortRouteSearch(const Board& start, const Board& goal, const MemoryBudget& budget)
      : budget_(std::min(budget.left(), kMostBytes)) {
    if (!budget_.take(Course::bytesFor(goal.shape))) return;
    course_ = std::make_unique<Course>(start, goal);
    reviser_ = reviserFor(course_->start(), course_->goal(), counters());
  }

  // Work is done in fixed pieces and any excess is owed to the next call, so slicing changes nothing.
  void step(Work work) override {
    for (credit_ += work; credit_ > 0 && running();) credit_ -= advance();
  }

 private:
  Work advance() {
    if (!course_) return stop();
    if (!course_->plan().ready()) return course_->plan().addLine();
    std::optional<Route>& best = found().route;
    if (best && reviser_ && reviser_->busy()) return charged(spentOnRevising_, reviser_->advance(*best));
    if (!beam_) return startSearch();
    if (beam_->outcome() == Beam::Outcome::kRunning) return charged(spentOnBeams_, beam_->advance());
    if (beam_->outcome() == Beam::Outcome::kArrived) return writeRoute();
    return endBeam();
  }

  static Work charged(Work& account, Work work) {
    account += work;
    return work;
  }

  Work startSearch() {
    const Shape shape = course_->start().shape;
    const std::optional<Route>& best = found().route;
    beamBudget_ = budget_;
    if (best && !beamBudget_.take(bytesOf(*best))) return stop();
    const Bytes bytes = Beam::bytesFor(shape, width_);
    const bool reviserIsDue =
        reviser_ && spentOnBeams_ > kHeadStart && spentOnRevising_ < reviser_->share() * spentOnBeams_;
    if (best && reviser_ && (reviserIsDue || bytes > beamBudget_.left())) {
      if (!reviser_->begin(*best, beamBudget_)) reviser_.reset();
      return 1;
    }
    if (!beamBudget_.take(bytes)) return stop();
    const Steps stepsToBeat = best ? best->steps() : std::numeric_limits<Steps>::max();
    beam_ = std::make_unique<Beam>(*course_, width_, stepsToBeat, beamBudget_, counters());
    return shape.cells() / 4;
  }

  // Copies a few of the beam's moves into a route: a big board has millions.
  Work writeRoute() {
    constexpr std::uint32_t kBatch = 256;
    const ChunkedArray<Move>& moves = beam_->moves();
    const std::uint32_t written = draft_.steps();
    const std::uint32_t end = std::min(moves.size(), written + kBatch);
    for (std::uint32_t index = written; index < end; ++index) {
      const bool newRun = index == 0 || moves[index] != moves[index - 1];
      if (newRun && !takeRoomForRun()) return stop();
      draft_.append(moves[index]);
    }
    if (end < moves.size()) return kBatch / 8;
    if (!heapHasRoomFor(2 * bytesOf(draft_))) return stop();  // The route is copied on its way out.
    found().route = std::exchange(draft_, {});
    return endBeam();
  }

  // A route's storage doubles when it is full, and for that moment both blocks are held.
  bool takeRoomForRun() {
    const std::size_t runs = draft_.runs().size();
    if (!std::has_single_bit(runs)) return true;
    if (!beamBudget_.take(2 * runs * sizeof(Run))) return false;
    beamBudget_.giveBack(runs * sizeof(Run));
    return true;
  }

  static Bytes bytesOf(const Route& route) { return std::bit_ceil(route.runs().size()) * sizeof(Run); }

  Work endBeam() {
    if (!found().route || !beam_->cramped()) return stop();
    beam_.reset();
    width_ *= kWidening;
    return 1;
  }

  Work stop() {
    beam_.reset();
    reviser_.reset();
    beamBudget_ = MemoryBudget(0);
    draft_ = {};
    end(found().route ? Status::kSolved : Status::kOutOfMemory);
    return 0;
  }

  MemoryBudget budget_;
  MemoryBudget beamBudget_{0};  // What is left while the current search lasts.
  std::unique_ptr<Course> course_;
  std::unique_ptr<Beam> beam_;
  std::unique_ptr<Reviser> reviser_;
  Work spentOnBeams_ = 0;
  Work spentOnRevising_ = 0;
  Route draft_;
  int width_ = 1;
  Work credit_ = 0;
};

}  // namespace

std::unique_ptr<Solver> shortRouteSearch(const Board& start, const Board& goal, const MemoryBudget& budget) {
  return std::make_unique<ShortRouteSearch>(start, goal, budget);
}

}  // namespace fewest
