#include <utility>

#include "puzzles/tiles/patterns/bounded_search.hpp"
#include "puzzles/tiles/patterns/pattern_search.hpp"

namespace fewest {
namespace {

// The last round of IDA* again, to its end, and with a filter that spares routes of equal length.
class EveryRoute final : public Solver {
 public:
  EveryRoute(StandardForm form, const Board& start, Steps steps, std::shared_ptr<PatternSet> set,
             std::function<void(const Route&)> visit)
      : form_(std::move(form)),
        start_(form_.standardise(start)),
        set_(std::move(set)),
        visit_(std::move(visit)) {
    raiseLowerBound(steps);
  }

  void step(Work work) override {
    if (!set_->ready()) {
      found().tablesPercent = set_->percentBuilt();
      if (!set_->build(work)) end(Status::kOutOfMemory);
      return;
    }
    if (!search_) begin();
    while (work > 0 && running()) {
      work -= BoundedSearch::workOf(search_->expandBatch(counters()));
      for (const Path& path : std::exchange(search_->arrivals(), {}))
        visit_(form_.originalRoute(routeAlong(path)));
      if (search_->exhausted()) end(Status::kSolved);
    }
  }

 private:
  void begin() {
    found().tablesPercent.reset();
    const MoveFilter& filter = MoveFilter::of(start_.shape, MoveFilter::Kind::kDetours);
    search_ = std::make_unique<BoundedSearch>(*set_, start_, filter, BoundedSearch::kAnyMove);
    search_->begin(static_cast<int>(findings().lowerBound));
  }

  StandardForm form_;
  Board start_;
  std::shared_ptr<PatternSet> set_;
  std::function<void(const Route&)> visit_;
  std::unique_ptr<BoundedSearch> search_;
};

}  // namespace

std::unique_ptr<Solver> everyShortestRoute(const Board& start, const Board& goal, Steps steps, Bytes budget,
                                           std::function<void(const Route&)> visit) {
  StandardForm form(goal);
  std::shared_ptr<PatternSet> set = Tiers(form.goal(), {budget}).first();
  if (!set || steps > BoundedSearch::kHighestBound) return nullptr;
  return std::make_unique<EveryRoute>(std::move(form), start, steps, std::move(set), std::move(visit));
}

}  // namespace fewest
