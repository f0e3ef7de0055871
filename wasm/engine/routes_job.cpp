#include <optional>
#include <utility>

#include "engine/jobs.hpp"
#include "engine/reading.hpp"
#include "engine/registry.hpp"
#include "engine/search_job.hpp"

namespace fewest {
namespace {

// Proves the optimum, and then has the puzzle count the routes of that length.
class RoutesJob final : public Job {
 public:
  RoutesJob(std::unique_ptr<Puzzle> puzzle, const Method& method, std::size_t list)
      : puzzle_(std::move(puzzle)),
        list_(list),
        bytes_(method.budget.left()),
        search_(*puzzle_->search(method)) {}

  bool step(Work work) override {
    if (result_) return false;
    if (search_->running()) search_->step(work);
    if (search_->running()) return true;
    if (!steps_ && search_->findings().optimal()) {
      beginCount();
    } else {
      finish(readingOf(*puzzle_).addedTo(outcome()));
    }
    return !result_;
  }

  Lender* lender() override { return search_ ? search_->lender() : nullptr; }

  [[nodiscard]] Json progress() const override {
    const Findings found = findings();
    Json report = Json::object().set("lowerBound", found.lowerBound).set("stats", statsOf(found.counters));
    if (steps_) report.set("steps", *steps_);
    if (found.tablesPercent) report.set("tablesPercent", *found.tablesPercent);
    return report;
  }

  [[nodiscard]] Json result() const override {
    return result_ ? *result_ : readingOf(*puzzle_).addedTo(limitResult("time", findings()));
  }

 private:
  // Of the proof and the count together, with no route.
  [[nodiscard]] Findings findings() const {
    Findings all;
    all.counters = before_;
    all.lowerBound = steps_.value_or(0);
    if (!search_) return all;
    const Findings& found = search_->findings();
    all.lowerBound = steps_.value_or(found.lowerBound);
    all.tablesPercent = found.tablesPercent;
    all.counters = before_.then(found.counters);
    return all;
  }

  // Its memory is for whatever comes next.
  void dropSearch() {
    before_ = findings().counters;
    search_.reset();
  }

  void beginCount() {
    const Steps steps = search_->findings().lowerBound;
    steps_ = steps;
    dropSearch();
    auto count = puzzle_->countRoutes(steps, list_, bytes_);
    if (!count) return finish(invalidResult(count.error()));
    search_ = std::move(*count);
  }

  void finish(Json result) {
    result_ = std::move(result);
    dropSearch();
  }

  [[nodiscard]] Json outcome() const {
    const Findings& found = search_->findings();
    if (found.status == Status::kUnsolvable) return unsolvableResult(Diagnostic("goal-unreachable"));
    if (found.status == Status::kOutOfMemory) return limitResult("memory", findings());
    // A search that ends with a route and no proof has seen that it would never have the time.
    if (!steps_) return limitResult(found.proofUnlikely ? "time" : "memory", findings());
    Json report = Json::object().set("status", "counted").set("steps", *steps_);
    search_->explainRoute(report);
    return std::move(report.set("stats", statsOf(findings().counters)));
  }

  std::unique_ptr<Puzzle> puzzle_;
  std::size_t list_;
  Bytes bytes_;
  std::unique_ptr<Solver> search_;  // For the optimum, and then the count.
  std::optional<Steps> steps_;      // Once proven.
  Counters before_;
  std::optional<Json> result_;
};

}  // namespace

std::unique_ptr<Job> routesJob(const Request& request) {
  auto puzzle = openPuzzle(request);
  if (!puzzle) return invalidJob(puzzle.error());
  const auto asked = methodOf(request);
  if (!asked) return invalidJob(asked.error());
  // No choice of algorithm could change the answer.
  const Method method{.budget = asked->budget, .ahead = asked->ahead};
  if (const auto result = resultWithoutSearch(**puzzle, method))
    return finishedJob(readingOf(**puzzle).addedTo(*result));
  return std::make_unique<RoutesJob>(std::move(*puzzle), method, static_cast<std::size_t>(request.count));
}

}  // namespace fewest
