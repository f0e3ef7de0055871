#include "engine/claim.hpp"

#include <utility>

#include "engine/optimum.hpp"
#include "engine/reading.hpp"

namespace fewest {
namespace {

// A count above the optimum is `longer`, unless it is shown that no route has it. A route can be padded two
// moves at a time, so it is the routes of the count's own parity that could show that.
class ClaimJob final : public Job {
 public:
  ClaimJob(const Puzzle& puzzle, Steps claim, const Method& method, Reading reading)
      : reading_(std::move(reading)),
        claim_(claim),
        solvable_(puzzle.surelySolvable()),
        optimum_(puzzle, method),
        ofParity_(claim == kNoSolution ? nullptr : puzzle.searchOfParity(claim % 2 == 1, method)) {}

  bool step(Work work) override {
    if (optimum_.running()) {
      optimum_.step(work);
      if (refuted() && optimum_.proofUnlikely()) optimum_.stop();
    } else if (parityMayRefute()) {
      ofParity_->step(work);
    }
    return optimum_.running() || parityMayRefute();
  }

  Lender* lender() override { return optimum_.lender(); }

  [[nodiscard]] Json result() const override { return reading_.addedTo(optimum_.report(verdict(), claim_)); }

 private:
  [[nodiscard]] bool refuted() const {
    if (claim_ == kNoSolution) return solvable_ || optimum_.best() > kNoSolution;
    if (optimum_.best() == kNoSolution || claim_ < optimum_.lowerBound()) return true;
    return ofParity_ &&
           (ofParity_->findings().status == Status::kUnsolvable || claim_ < ofParity_->findings().lowerBound);
  }

  [[nodiscard]] bool parityMayRefute() const {
    const std::optional<Steps> best = optimum_.best();
    return best && (claim_ - *best) % 2 == 1 && !refuted() && ofParity_ && ofParity_->running();
  }

  [[nodiscard]] std::string_view verdict() const {
    if (refuted()) return "wrong";
    if (!optimum_.best()) return "unproven";
    return claim_ == optimum_.best() ? "optimal" : "longer";
  }

  Reading reading_;
  Steps claim_;
  bool solvable_;
  Optimum optimum_;
  std::unique_ptr<Solver> ofParity_;
};

}  // namespace

std::unique_ptr<Job> claimJob(const Puzzle& puzzle, const Answer& answer, const Method& method) {
  Reading reading = readingOf(puzzle);
  for (const Diagnostic& guess : answer.guesses) reading.guesses.push_back(inField("moves", guess).error());
  return std::make_unique<ClaimJob>(puzzle, answer.claim.value_or(kNoSolution), method, std::move(reading));
}

}  // namespace fewest
