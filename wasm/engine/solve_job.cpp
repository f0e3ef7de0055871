#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "engine/jobs.hpp"
#include "engine/own/own_search.hpp"
#include "engine/reading.hpp"
#include "engine/recorder.hpp"
#include "engine/registry.hpp"
#include "engine/replay_job.hpp"
#include "engine/search_job.hpp"
#include "puzzle/move_text.hpp"

namespace fewest {
namespace {

class SolveJob final : public Job {
 public:
  SolveJob(std::unique_ptr<Puzzle> puzzle, std::unique_ptr<Recorder> recorder, std::unique_ptr<Solver> search,
           Reading reading)
      : reading_(std::move(reading)),
        puzzle_(std::move(puzzle)),
        recorder_(std::move(recorder)),
        search_(std::move(search)) {}

  bool step(Work work) override {
    if (!search_) return false;
    if (search_->running()) search_->step(work);
    if (search_->running()) return true;
    // Other jobs may need its memory before the caller closes this one.
    result_ = report();
    last_ = search_->findings();
    search_.reset();
    return false;
  }

  Inquiry* inquiry() override { return search_ ? search_->inquiry() : nullptr; }
  Lender* lender() override { return search_ ? search_->lender() : nullptr; }

  [[nodiscard]] Json progress() const override {
    const Findings& found = findings();
    Json report = Json::object().set("lowerBound", found.lowerBound).set("stats", statsOf(found.counters));
    if (found.route) report.set("steps", found.route->steps());
    if (found.tablesPercent) report.set("tablesPercent", *found.tablesPercent);
    if (found.outlook) {
      Json proof = Json::object().set("done", std::floor(found.outlook->done));
      if (found.route)
        proof.set("left", std::ceil(found.outlook->leftFor(found.route->steps() - found.lowerBound)));
      report.set("proof", proof);
    }
    if (found.proving) report.set("proving", true);
    if (recorder_) report.set("trace", recorder_->json());
    return report;
  }

  [[nodiscard]] std::int64_t expanded() const override {
    const Findings& found = findings();
    return found.tablesPercent || found.proving ? -1 : found.counters.expanded;
  }
  [[nodiscard]] std::vector<std::int32_t> wave() const override {
    return recorder_ ? recorder_->wave() : Job::wave();
  }

  [[nodiscard]] Json result() const override { return reading_.addedTo(result_ ? *result_ : report()); }

 private:
  [[nodiscard]] const Findings& findings() const { return search_ ? search_->findings() : last_; }

  [[nodiscard]] Json report() const {
    constexpr Bytes kBytesToWriteRun = 32;
    const Findings& found = findings();
    if (found.status == Status::kUnsolvable) {
      Json report = unsolvableResult(Diagnostic("goal-unreachable"));
      search_->explainFailure(report);
      return report;
    }
    if (!found.route)
      return limitResult(found.status == Status::kOutOfMemory || found.shortOfMemory ? "memory" : "time",
                         found);
    if (const Bytes bytes = std::ssize(found.route->runs()) * kBytesToWriteRun;
        bytes > kMegabyte && !heapHasRoomFor(bytes))
      return limitResult("memory", found);
    Json report = Json::object();
    report.set("status", "solved")
        .set("steps", found.route->steps())
        .set("moves", writeMoves(puzzle_->inRequestLetters(*found.route)))
        .set("optimal", found.optimal())
        .set("lowerBound", found.lowerBound);
    search_->explainRoute(report);
    if (found.boundIsExact && !found.optimal()) report.set("best", found.lowerBound);
    return std::move(report.set("stats", statsOf(found.counters)));
  }

  Reading reading_;
  std::unique_ptr<Puzzle> puzzle_;
  std::unique_ptr<Recorder> recorder_;
  std::unique_ptr<Solver> search_;
  Findings last_;  // Of the search, once it has gone.
  std::optional<Json> result_;
};

std::unique_ptr<Job> searchJob(OrError<std::unique_ptr<Puzzle>> puzzle, const Request& request, bool traced,
                               const Replay* replay = nullptr) {
  if (!puzzle) return invalidJob(puzzle.error());
  std::unique_ptr<Recorder> recorder = traced ? std::make_unique<Recorder>(**puzzle) : nullptr;
  const auto method = methodToSearch(request, recorder.get());
  if (!method) return invalidJob(method.error());
  Reading reading = readingOf(**puzzle);
  if (replay != nullptr) reading.guesses = replay->guesses();
  if (const auto result = resultWithoutSearch(**puzzle, *method))
    return finishedJob(reading.addedTo(*result));
  auto search =
      method->estimator == Estimator::kNone ? (*puzzle)->search(*method) : provenOwnSearch(**puzzle, *method);
  if (!search) return invalidJob(search.error());
  return std::make_unique<SolveJob>(std::move(*puzzle), std::move(recorder), std::move(*search),
                                    std::move(reading));
}

std::unique_ptr<Job> searchAfter(const Replay& replay, const Request& request) {
  if (const std::optional<IllegalMove>& move = replay.illegalMove()) {
    const Diagnostic error("move-illegal", {{"at", replay.steps() + 1}, {"move", move->written}});
    return invalidJob(inField("moves", error).error());
  }
  return searchJob(replay.after(replay.steps()), request, false, &replay);
}

}  // namespace

std::unique_ptr<Job> solveJob(const Request& request) {
  return searchJob(openPuzzle(request), request, false);
}
std::unique_ptr<Job> watchJob(const Request& request) {
  return searchJob(openPuzzle(request), request, true);
}

std::unique_ptr<Job> hintJob(const Request& request) {
  OrError<Replay> replay = Replay::open(request);
  if (!replay) return invalidJob(replay.error());
  std::vector<Replay> replays;
  replays.push_back(std::move(*replay));
  return afterReplays(std::move(replays), limitResult("time", {}),
                      [request](std::vector<Replay> made) { return searchAfter(made.front(), request); });
}

}  // namespace fewest
