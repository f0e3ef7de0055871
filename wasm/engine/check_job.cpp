#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "engine/claim.hpp"
#include "engine/jobs.hpp"
#include "engine/optimum.hpp"
#include "engine/reading.hpp"
#include "engine/registry.hpp"
#include "engine/replay_job.hpp"
#include "puzzle/answer/answer_text.hpp"

namespace fewest {
namespace {

bool arrives(const Replay& replay) { return !replay.illegalMove() && replay.after(replay.steps())->solved(); }

// First finds the optimum. If the moves are longer, it then bisects for the first wasted one: a position is
// on a shortest route exactly when the moves made and the fewest left add up to the optimum.
class RouteJob final : public Job {
 public:
  RouteJob(Replay replay, Steps steps, const Method& method, std::string_view otherMover)
      : replay_(std::move(replay)),
        steps_(steps),
        arrives_(arrives(replay_)),
        method_(method),
        otherMover_(otherMover),
        optimum_(*replay_.after(0), method) {}

  bool step(Work work) override {
    if (search_) {
      if (search_->running()) search_->step(work);
      bisect();
    } else if (optimum_.running()) {
      seekOptimum(work);
    }
    return search_ || optimum_.running();
  }

  Lender* lender() override { return search_ ? search_->lender() : optimum_.lender(); }

  [[nodiscard]] Json result() const override {
    Json report = optimum_.report(verdict(), steps_);
    if (const std::optional<IllegalMove>& move = replay_.illegalMove())
      report.set("at", replay_.steps() + 1).set("move", move->written).set("reason", move->reason.json());
    if (wasted_ == onRoute_ + 1) report.set("at", wasted_);
    if (!otherMover_.empty()) report.set("otherMover", otherMover_);
    const std::unique_ptr<Puzzle> end = replay_.after(replay_.steps());
    return Reading{end->goalText(), replay_.illegalMove() ? "" : end->otherGoalHere(), replay_.guesses()}
        .addedTo(report);
  }

 private:
  void seekOptimum(Work work) {
    // A route that does not arrive has its verdict already, so the optimum is worth only a moment.
    constexpr Work kMoment = 1 << 23;
    optimum_.step(work, arrives_ ? std::optional(steps_) : std::nullopt);
    if (!arrives_ && optimum_.spent() > kMoment) optimum_.stop();
    const std::optional<Steps> best = optimum_.best();
    if (!arrives_ || !best || steps_ == *best) return;
    wasted_ = *best + 1;
    probeMiddle();
  }

  void bisect() {
    const Findings& found = search_->findings();
    const Steps left = optimum_.best().value_or(0) - middle();
    if (found.route && found.route->steps() <= left) {
      onRoute_ = middle();
    } else if (found.lowerBound > left) {
      wasted_ = middle();
    } else {
      if (!search_->running()) search_.reset();
      return;
    }
    probeMiddle();
  }

  void probeMiddle() {
    search_.reset();
    if (wasted_ > onRoute_ + 1) search_ = *replay_.after(middle())->search(method_);
  }

  [[nodiscard]] Steps middle() const { return onRoute_ + (wasted_ - onRoute_) / 2; }

  [[nodiscard]] std::string_view verdict() const {
    if (replay_.illegalMove()) return "illegal";
    if (!arrives_) return "unfinished";
    if (!optimum_.best()) return "unproven";
    return steps_ == optimum_.best() ? "optimal" : "longer";
  }

  Replay replay_;
  Steps steps_;
  bool arrives_;
  Method method_;
  std::string_view otherMover_;
  Optimum optimum_;
  std::unique_ptr<Solver> search_;  // From the middle.
  Steps onRoute_ = 0;               // The position after this many moves is on a shortest route,
  Steps wasted_ = 0;                // and that after this many is not.
};

}  // namespace

std::unique_ptr<Job> checkJob(const Request& request) {
  auto puzzle = openPuzzle(request);
  if (!puzzle) return invalidJob(puzzle.error());
  auto method = methodOf(request);
  if (!method) return invalidJob(method.error());
  method->algorithm = Algorithm::kAuto;
  const OrError<Answer> answer = readAnswer(request.moves, **puzzle);
  if (!answer) return invalidJob(inField("moves", answer.error()).error());
  if (answer->claim) return claimJob(**puzzle, *answer, *method);

  // The moves are made as the request means them, and then as each other mover would.
  std::vector<Replay> replays;
  std::vector<std::string_view> movers{""};
  replays.emplace_back(std::move(*puzzle));
  const std::span<const std::string_view> choices = (*kindOf(request))->movers;
  for (const std::string_view mover : choices) {
    if (mover == choices[*readChoice("mover", request.mover, choices)]) continue;
    Request other = request;
    other.mover = movers.emplace_back(mover);
    replays.emplace_back(*openPuzzle(other));
  }
  for (Replay& replay : replays) replay.enqueue(*answer);
  return afterReplays(std::move(replays),
                      invalidResult(inField("moves", Diagnostic("moves-past-time")).error()),
                      [movers, steps = answer->steps, method = *method](std::vector<Replay> made) {
                        const std::size_t arriving = std::ranges::find_if(made, arrives) - made.begin();
                        return std::make_unique<RouteJob>(std::move(made.front()), steps, method,
                                                          arriving < movers.size() ? movers[arriving] : "");
                      });
}

}  // namespace fewest
