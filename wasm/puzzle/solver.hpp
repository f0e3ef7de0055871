#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "puzzle/inquiry.hpp"
#include "puzzle/lender.hpp"
#include "puzzle/route.hpp"
#include "search/progress.hpp"
#include "text/json.hpp"

namespace fewest {

// An amount of computing. One unit is about one expansion of a small state: well under a microsecond.
using Work = std::int64_t;

// How far a proof by iterative deepening has got, in expansions. All but the first are forecasts.
struct Outlook {
  double done = 0;
  double round = 0;  // All of the round under way.
  double leftInRound = 0;
  double growth = 1;  // From one round to the next, which is two steps deeper.

  // To raise the bound by this much.
  [[nodiscard]] double leftFor(Steps gap) const {
    constexpr double kPastAnyHope = 1e18;
    double left = leftInRound;
    for (double next = round * growth; gap > 2 && left < kPastAnyHope; gap -= 2, next *= growth) left += next;
    return std::min(left, kPastAnyHope);
  }
};

// What a search knows so far. It is true at every moment, so a search can be stopped at any.
struct Findings {
  Status status = Status::kRunning;
  std::optional<Route> route;  // The shortest found.
  Steps lowerBound = 0;        // No route is shorter than this.
  Counters counters;
  std::optional<int> tablesPercent;  // Set while the search waits for its tables to be built.
  std::optional<Outlook> outlook;
  bool proofUnlikely = false;  // Going on may shorten the route, but will hardly prove it shortest.
  bool shortOfMemory = false;  // More time would not have found a route, and more memory might.
  bool proving = false;        // The search has ended, and another is finding out how good its route is.
  bool boundIsExact = false;   // Some route is as short as the bound, though this one may not be.

  [[nodiscard]] bool optimal() const { return route && route->steps() == lowerBound; }
};

// A search that runs in slices. How the work is sliced changes no result and no counter.
class Solver {
 public:
  Solver() = default;
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  // Does about this much work, or less if the search ends. Only call it while running().
  virtual void step(Work work) = 0;

  // Set while it can do nothing until it is given estimates.
  virtual Inquiry* inquiry() { return nullptr; }

  virtual Lender* lender() { return nullptr; }

  // Adds to the report of an unsolvable puzzle whatever helps to show why.
  virtual void explainFailure(Json& /*report*/) const {}

  // Adds to the report of a route whatever helps to follow it.
  virtual void explainRoute(Json& /*report*/) const {}

  void finish() {
    constexpr Work kSlice = 1 << 16;
    while (running()) step(kSlice);
  }

  [[nodiscard]] bool running() const { return found_.status == Status::kRunning; }
  [[nodiscard]] const Findings& findings() const { return found_; }

 protected:
  Findings& found() { return found_; }
  Counters& counters() { return found_.counters; }
  void end(Status status) { found_.status = status; }
  void raiseLowerBound(Steps steps) { found_.lowerBound = std::max(found_.lowerBound, steps); }

  void endWithShortest(Route route) {
    raiseLowerBound(route.steps());
    found_.route = std::move(route);
    end(Status::kSolved);
  }

 private:
  Findings found_;
};

}  // namespace fewest
