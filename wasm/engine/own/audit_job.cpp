#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "engine/jobs.hpp"
#include "engine/own/effort.hpp"
#include "engine/own/verdicts.hpp"
#include "engine/reading.hpp"
#include "engine/registry.hpp"
#include "engine/size_text.hpp"

namespace fewest {
namespace {

// Lists the states, waits for their estimates, judges those, and then tries them in A*.
class AuditJob final : public Job {
 public:
  AuditJob(const PuzzleKind& kind, std::unique_ptr<Puzzle> puzzle, std::unique_ptr<Space> space,
           Method method, Reading reading)
      : kind_(&kind),
        puzzle_(std::move(puzzle)),
        space_(std::move(space)),
        method_(std::move(method)),
        reading_(std::move(reading)),
        allowed_(method_.budget.left()),
        budget_(allowed_),
        survey_(*puzzle_, *space_, budget_) {}

  bool step(Work work) override {
    if (budget_.exhausted() || ended_) return false;
    if (!tablesBuilt_) {
      buildTables(work);
    } else if (!listed_) {
      listed_ = !survey_.step(work) && !budget_.exhausted();
    } else if (survey_.table().unanswered() > 0) {
      if (method_.estimator == Estimator::kNone) answerWithBuiltIn(work);
    } else if (!effort_) {
      judge(work);
    } else {
      // A program has given all the answers that it will.
      ended_ =
          !effort_->step(work) || (method_.estimator == Estimator::kProgram && effort_->inquiry() != nullptr);
    }
    return !budget_.exhausted() && !ended_;
  }

  Inquiry* inquiry() override {
    if (!listed_ || ended_ || method_.estimator == Estimator::kNone) return nullptr;
    if (effort_) return effort_->inquiry();
    return survey_.table().unanswered() > 0 ? &survey_.table() : nullptr;
  }

  [[nodiscard]] Json progress() const override {
    const std::size_t states = survey_.size();
    const auto at = [](std::string_view stage, std::size_t done, std::size_t total) {
      return Json::object().set("stage", stage).set("done", done).set("total", total);
    };
    if (effort_) return at("searching", effort_->done(), effort_->total());
    if (verdicts_) return at("judging", verdicts_->judged(), states);
    return listed_ ? at("estimating", states - survey_.table().unanswered(), states)
                   : at("listing", states, 0);
  }

  [[nodiscard]] Json result() const override {
    if (!effort_ || !verdicts_) return limitResult(budget_.exhausted() ? "memory" : "time");
    Json report = verdicts_->json(kind_->heuristics);
    if (effort_->done() == effort_->total()) report.set("effort", effort_->json());
    return reading_.addedTo(report);
  }

 private:
  // They lower the budget that they are given, which must not be one that holds anything.
  void buildTables(Work work) {
    tablesBuilt_ = !space_->buildTables(work, method_.budget);
    if (method_.budget.exhausted()) budget_.refuse();
    if (tablesBuilt_) std::ignore = budget_.take(allowed_ - method_.budget.left());
  }

  void answerWithBuiltIn(Work work) {
    EstimateTable& table = survey_.table();
    for (; work > 0 && table.unanswered() > 0; --work) {
      const Estimate estimate =
          space_->builtIn(method_.heuristic, survey_[survey_.size() - table.unanswered()]);
      table.answer({&estimate, 1});
    }
  }

  void judge(Work work) {
    if (!verdicts_) verdicts_.emplace(*puzzle_, *space_, survey_);
    if (verdicts_->step(work)) return;
    method_.budget = budget_;
    effort_.emplace(survey_, space_->scope(), method_);
  }

  const PuzzleKind* kind_;
  std::unique_ptr<Puzzle> puzzle_;
  std::unique_ptr<Space> space_;
  Method method_;
  Reading reading_;
  Bytes allowed_;
  MemoryBudget budget_;
  Survey survey_;
  bool tablesBuilt_ = false;
  bool listed_ = false;
  bool ended_ = false;
  std::optional<Verdicts> verdicts_;
  std::optional<Effort> effort_;
};

OrError<std::unique_ptr<Job>> startAudit(Request request) {
  constexpr std::size_t kLargestPicture = 100;
  const auto kind = kindOf(request);
  if (!kind) return std::unexpected(kind.error());
  const auto size = readSize(request.size);
  if (!size) return inField("size", size.error());
  const bool startGiven = !request.start.empty();
  if (!startGiven) {
    if ((*kind)->anyStart == nullptr) return inField("start", Diagnostic("field-missing"));
    const auto start = (*kind)->anyStart(request, *size);
    if (!start) return std::unexpected(start.error());
    request.start = *start;
  }
  auto puzzle = (*kind)->open(request);
  if (!puzzle) return std::unexpected(puzzle.error());
  const auto method = methodOf(request);
  if (!method) return std::unexpected(method.error());
  auto space = (*puzzle)->space(kDirections, *size);
  if (!space) return std::unexpected(space.error());
  if ((*space)->pictureOf((*space)->start()).size() > kLargestPicture)
    return inField(startGiven ? "start" : "size",
                   Diagnostic("too-large-to-audit", {{"most", kLargestPicture}}));
  if (method->heuristic >= (*space)->builtIns())
    return inField("heuristic", Diagnostic("too-large-for-tables"));
  Reading reading{(*puzzle)->goalText(), {}, (*puzzle)->guesses()};
  return std::make_unique<AuditJob>(**kind, std::move(*puzzle), std::move(*space), *method,
                                    std::move(reading));
}

}  // namespace

std::unique_ptr<Job> auditJob(const Request& request) {
  auto job = startAudit(request);
  return job ? std::move(*job) : invalidJob(job.error());
}

}  // namespace fewest
