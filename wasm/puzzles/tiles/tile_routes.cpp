#include "puzzles/tiles/tile_routes.hpp"

#include <iterator>
#include <set>
#include <string>
#include <utility>

#include "puzzle/counting/route_list.hpp"
#include "puzzles/tiles/conflict_routes.hpp"

namespace fewest {
namespace {

// A board has few shortest routes beside the nodes that it takes to prove them, so they are counted one by
// one. They come in no order, and the first in the alphabet are kept.
class TileRoutes final : public Solver {
 public:
  TileRoutes(Board start, Board goal, bool tileMoves, Steps steps, std::size_t list, Bytes bytes)
      : start_(std::move(start)),
        goal_(std::move(goal)),
        tileMoves_(tileMoves),
        steps_(steps),
        wanted_(list),
        budget_(bytes),
        search_(everyRouteByConflicts(start_, goal_, steps_, [this](const Route& route) { tally(route); })) {}

  void step(Work work) override {
    if (search_->running()) {
      searchOn(work);
    } else {
      listOn(work);
    }
    if (budget_.exhausted()) end(Status::kOutOfMemory);
  }

  void explainRoute(Json& report) const override { list_.addTo(report, Json(count_).text()); }

 private:
  void searchOn(Work work) {
    search_->step(work);
    counters() = search_->findings().counters;
  }

  void tally(const Route& route) {
    constexpr Bytes kBytesBesideLetters = 64;
    ++count_;
    std::string letters;
    for (const Run run : route.runs()) {
      letters.append(static_cast<std::size_t>(run.count()),
                     letterOf(tileMoves_ ? opposite(run.move()) : run.move()));
    }
    if (first_.size() < wanted_ && !budget_.take(steps_ + kBytesBesideLetters)) return;
    first_.insert(std::move(letters));
    if (first_.size() > wanted_) first_.erase(std::prev(first_.end()));
  }

  void listOn(Work work) {
    for (; work > 0 && !first_.empty(); work -= 1 + steps_) {
      if (!list_.add(*readMoves(*first_.begin()))) return;
      first_.erase(first_.begin());
    }
    if (first_.empty()) end(Status::kSolved);
  }

  Board start_;
  Board goal_;
  bool tileMoves_;
  Steps steps_;
  std::size_t wanted_;
  MemoryBudget budget_;
  std::int64_t count_ = 0;
  std::set<std::string> first_;  // Spelled out.
  RouteList list_{budget_};
  std::unique_ptr<Solver> search_;  // Last, as it may tally a route at once.
};

}  // namespace

std::unique_ptr<Solver> tileRoutes(const Board& start, const Board& goal, bool tileMoves, Steps steps,
                                   std::size_t list, Bytes bytes) {
  return std::make_unique<TileRoutes>(start, goal, tileMoves, steps, list, bytes);
}

}  // namespace fewest
