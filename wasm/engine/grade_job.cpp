#include <optional>
#include <utility>

#include "engine/jobs.hpp"
#include "engine/program_output.hpp"
#include "engine/registry.hpp"

namespace fewest {
namespace {

constexpr std::int64_t kMostListed = 1000;
constexpr Work kCostOfRead = 16;
constexpr Work kCostOfCase = 64;

bool sameButForSpaces(std::string first, std::string second) {
  for (std::string* text : {&first, &second}) std::erase_if(*text, isSpace);
  return first == second;
}

// Goes through the input twice. The first pass finds an error before any time is spent on solving, and
// counts the cases, which tells an empty answer from a stray blank line.
class GradeJob final : public Job {
 public:
  GradeJob(const Contest& contest, const Submission& submission)
      : contest_(&contest), input_(submission.input), printed_(submission.output), output_(printed_) {
    startPass();
  }

  bool step(Work work) override {
    while (work > 0 && !result_) work -= search_ ? solve(work) : read();
    return !result_;
  }

  [[nodiscard]] Json result() const override { return result_ ? *result_ : limitResult("time"); }

 private:
  void startPass() {
    format_ = contest_->format();
    scanner_ = std::make_unique<Scanner>(input_);
  }

  // Like solve(), it returns the work done.
  Work read() {
    if (!scanner_->skipSpaces()) {
      if (!scanner_->nextLine()) endPass();
      return 1 + std::ssize(scanner_->rest()) / 16;
    }
    const OrError<bool> complete = format_->read(*scanner_);
    if (!complete) fail(complete.error());
    if (!complete || !*complete) return kCostOfRead;
    if (counting_) {
      ++cases_;
    } else {
      search_ = format_->search();
      if (!search_) mark();
    }
    return kCostOfRead;
  }

  Work solve(Work work) {
    const std::int64_t before = search_->findings().counters.expanded;
    if (search_->running()) search_->step(work);
    if (search_->running()) return work;
    const Work done = search_->findings().counters.expanded - before;
    mark();
    search_.reset();
    return kCostOfCase + std::max<Work>(done, 0);
  }

  void mark() {
    if (ranOutOfMemory(search_.get())) {
      result_ = limitResult("memory");
      return;
    }
    ++marked_;
    const Route* route = routeOf(search_.get());
    std::string expected;
    format_->answer(route, expected);
    while (expected.ends_with('\n')) expected.pop_back();
    if (expected.starts_with('\n')) expected.erase(0, 1);
    // A last answer that is empty is easily trimmed away with the end of the file.
    const bool missing = output_.exhausted() && marked_ < cases_;
    const bool crowded =
        format_->layout() == Layout::kLineAfterBlank && marked_ > 1 && !output_.atBlankLine();
    const std::string found = output_.takeAnswer(format_->layout(), cases_, expected.empty());
    const bool right = !missing && (found == expected || (route != nullptr && acceptOther(found, *route)));
    if (marked_ == 1) stoppedAtFirst_ = (right || !found.empty()) && output_.restIsBlank();
    if (right && !crowded) return;
    if (++wrongCases_ > kMostListed) return;
    Json fault = caseJson().set("expected", excerpt(expected)).set("found", excerpt(found));
    if (right || (!missing && sameButForSpaces(found, expected))) fault.set("onlySpacing", true);
    if (right) fault.set("noBlankLine", true);
    wrong_.push(fault);
  }

  bool acceptOther(std::string_view found, const Route& shortest) {
    const std::optional<Steps> steps = format_->acceptedRoute(found, shortest);
    if (steps && *steps > shortest.steps() && ++longerCases_ <= kMostListed)
      longer_.push(caseJson().set("steps", *steps).set("best", shortest.steps()));
    return steps.has_value();
  }

  [[nodiscard]] Json caseJson() const {
    return Json::object().set("index", marked_).set("request", format_->request());
  }

  void endPass() {
    if (const auto end = format_->checkEnd(); !end) return fail(end.error());
    if (std::exchange(counting_, false)) return startPass();
    Json report = Json::object();
    report.set("status", "graded").set("cases", cases_).set("wrongCases", wrongCases_).set("wrong", wrong_);
    if (longerCases_ > 0) report.set("longerCases", longerCases_).set("longer", longer_);
    if (contest_->singleCase && cases_ > 1 && wrongCases_ > 0 && stoppedAtFirst_)
      report.set("firstCaseOnly", true);
    if (const std::string_view extra = output_.takeFilledLine(); !extra.empty())
      report.set("extra", excerpt(extra));
    result_ = std::move(report);
  }

  void fail(const Diagnostic& error) { result_ = invalidResult(inField("input", error).error()); }

  const Contest* contest_;
  std::string input_;
  std::string printed_;
  ProgramOutput output_;
  std::unique_ptr<ContestFormat> format_;
  std::unique_ptr<Scanner> scanner_;
  std::unique_ptr<Solver> search_;  // Of the case being solved.
  bool counting_ = true;
  bool stoppedAtFirst_ = false;  // The output has an answer to the first case, and no more.
  std::int64_t cases_ = 0;
  std::int64_t marked_ = 0;
  std::int64_t wrongCases_ = 0;
  Json wrong_ = Json::array();
  std::int64_t longerCases_ = 0;
  Json longer_ = Json::array();
  std::optional<Json> result_;
};

}  // namespace

std::unique_ptr<Job> gradeJob(const Submission& submission) {
  const auto contest = readContest(submission.format);
  if (!contest) return invalidJob(contest.error());
  return std::make_unique<GradeJob>(**contest, submission);
}

}  // namespace fewest
