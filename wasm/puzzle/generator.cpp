#include "puzzle/generator.hpp"

namespace fewest {

Json generatedResult(std::string_view puzzle, std::string_view start, std::string_view goal) {
  Json request = Json::object().set("puzzle", puzzle).set("start", start);
  if (!goal.empty()) request.set("goal", goal);
  return Json::object().set("status", "generated").set("request", request);
}

std::unexpected<Diagnostic> refuseSteps(std::string_view code, Shape size, Steps most) {
  return inField("steps", Diagnostic(code, {{"rows", size.rows}, {"columns", size.columns}, {"most", most}}));
}

bool Generator::step(Work work) {
  while (work > 0 && !result_) work -= advance();
  return !result_;
}

Json Generator::result() const { return result_ ? *result_ : limitResult("time"); }

void Generator::runOutOfMemory() { finish(limitResult("memory")); }

void TrialGenerator::solveCandidate(OrError<std::unique_ptr<Solver>> search) {
  if (!search) return finish(invalidResult(search.error()));
  search_ = std::move(*search);
}

Work TrialGenerator::advance() {
  constexpr Work kPiece = 1024;
  if (!search_) return propose();
  if (search_->running()) search_->step(kPiece);
  if (const std::optional<Verdict> verdict = verdictSoFar()) {
    search_.reset();
    onVerdict(*verdict);
  } else if (!search_->running()) {
    runOutOfMemory();
  }
  return kPiece;
}

std::optional<TrialGenerator::Verdict> TrialGenerator::verdictSoFar() const {
  const Findings& found = search_->findings();
  if (found.status == Status::kUnsolvable || found.lowerBound > steps_) return Verdict::kTooLong;
  if (found.route && found.route->steps() < steps_) return Verdict::kTooShort;
  if (found.optimal()) return Verdict::kExact;
  return std::nullopt;
}

}  // namespace fewest
