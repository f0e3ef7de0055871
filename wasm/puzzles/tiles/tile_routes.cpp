#include "puzzles/tiles/tile_routes.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>
#include <string>
#include <utility>

#include "puzzle/counting/route_list.hpp"
#include "puzzles/tiles/conflict_search.hpp"
#include "puzzles/tiles/patterns/pattern_search.hpp"
#include "puzzles/tiles/patterns/table_walk.hpp"

namespace fewest {
namespace {

// A light scramble is counted sooner than tables are built, and a wide board's take the longest.
std::int64_t expansionsBeforeTables(const Shape& shape) { return isWide(shape) ? 1'000'000 : 2'000; }

bool hasTables(const Shape& shape) {
  return shape.cells() > kMostCellsForTable && shape.cells() <= kMostPatternCells;
}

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
        tableBytes_(hasTables(start_.shape) ? bytes - bytes / 8 : 0),
        budget_(bytes - tableBytes_),
        search_(everyRouteByConflicts(start_, goal_, steps_, budget_, visitor())) {}

  void step(Work work) override {
    if (search_->running()) {
      searchOn(work);
    } else if (search_->findings().status == Status::kSolved) {
      listOn(work);
    }
    if (budget_.exhausted() || search_->findings().status == Status::kOutOfMemory) end(Status::kOutOfMemory);
  }

  void explainRoute(Json& report) const override { list_.addTo(report, Json(count_).text()); }

 private:
  void searchOn(Work work) {
    search_->step(work);
    const Findings& now = search_->findings();
    counters() = earlier_.then(now.counters);
    found().tablesPercent = now.tablesPercent;
    if (tableBytes_ > 0 && search_->running() && counters().expanded >= expansionsBeforeTables(start_.shape))
      beginAgainWithTables();
  }

  void beginAgainWithTables() {
    auto search = everyShortestRoute(start_, goal_, steps_, std::exchange(tableBytes_, 0), visitor());
    if (!search) return;
    search_ = std::move(search);
    earlier_ = counters();
    count_ = 0;
    budget_.giveBack(std::ssize(first_) * bytesEach());
    first_.clear();
  }

  std::function<void(const Route&)> visitor() {
    return [this](const Route& route) { tally(route); };
  }

  [[nodiscard]] Bytes bytesEach() const {
    constexpr Bytes kBytesBesideLetters = 64;
    return steps_ + kBytesBesideLetters;
  }

  void tally(const Route& route) {
    ++count_;
    std::string letters;
    for (const Run run : route.runs()) {
      letters.append(static_cast<std::size_t>(run.count()),
                     letterOf(tileMoves_ ? opposite(run.move()) : run.move()));
    }
    if (first_.size() < wanted_ && !budget_.take(bytesEach())) return;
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
  Bytes tableBytes_;  // Until they are asked for.
  MemoryBudget budget_;
  Counters earlier_;  // Than the tables.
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
