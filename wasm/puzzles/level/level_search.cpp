#include "puzzles/level/level_search.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "puzzle/textbook.hpp"
#include "puzzles/level/grid_search.hpp"
#include "puzzles/level/level_problem.hpp"
#include "puzzles/level/sheet.hpp"

namespace fewest {
namespace {

// The lengths of the stretches of false and of true, by turns.
Json runLengths(const std::vector<bool>& flags) {
  Json lengths = Json::array();
  bool current = false;
  std::int64_t length = 0;
  for (const bool flag : flags) {
    if (std::exchange(current, flag) != flag) lengths.push(std::exchange(length, 0));
    ++length;
  }
  lengths.push(length);
  return lengths;
}

struct Attempt {
  Algorithm algorithm;  // `auto` stands for the search over sheets.
  Bytes bytes;
};

// Breadth-first search is the quickest on most levels, but drowns where cubes or idle switches multiply the
// states, and there A* goes straight to the goal. So each has a try in a little memory before either gets it
// all. Last, sheets are a waste on a large, sparse level with many arrangements of bridges, where a hash
// table may yet fit.
std::vector<Attempt> attemptsAt(const Level& level, const Method& method) {
  using enum Algorithm;
  const Bytes all = method.budget.left();
  if (method.algorithm != kAuto) return {{method.algorithm, all}};
  if (level.triggers().empty()) return {{kAuto, all}, {kAStar, all}, {kBreadthFirst, all}};
  if (level.splits())
    return {{kBreadthFirst, all / 32}, {kAStar, all / 8}, {kBreadthFirst, all}, {kAStar, all}};
  const Bytes someSheets = std::min<Bytes>(all, std::max<Bytes>(all / 16, 8 * sheet::slotsIn(level)));
  return {{kAuto, someSheets}, {kAStar, all / 8}, {kAuto, all}, {kAStar, all}, {kBreadthFirst, all}};
}

class LevelSearch final : public Solver {
 public:
  LevelSearch(std::shared_ptr<const Level> level, const LevelState& start, const Method& method)
      : level_(std::move(level)),
        start_(start),
        method_(method),
        covered_(level_->tiles().size()),
        attempts_(attemptsAt(*level_, method)) {
    if (method.algorithm == Algorithm::kAuto) raiseLowerBound(LevelProblem(level_, start_).heuristic(start_));
    beginAttempt();
    publish();
  }

  void step(Work work) override {
    search_->step(work);
    publish();
  }

  // Bidirectional search may have run out on the goal's side, and so does not know what the block can reach.
  void explainFailure(Json& report) const override {
    if (method_.algorithm == Algorithm::kBidirectional) return;
    std::vector<bool> cells;
    for (int row = 0; row < level_->draft().rows(); ++row) {
      for (int column = 0; column < level_->draft().columns; ++column)
        cells.push_back(covered_[level_->cellAt(row, column)]);
    }
    report.set("covered", runLengths(cells));
  }

 private:
  void beginAttempt() {
    const Attempt attempt = attempts_[begun_++];
    Method method = method_;
    method.algorithm = attempt.algorithm;
    method.budget = MemoryBudget(attempt.bytes);
    if (method_.algorithm == Algorithm::kAuto) method.weight = 1;
    before_ = counters();
    search_.reset();
    if (attempt.algorithm == Algorithm::kAuto) {
      search_ = gridSearch(level_, start_, method.budget, covered_);
    } else if (attempt.algorithm == Algorithm::kBidirectional) {
      search_ = bidirectionalSolver(PlainLevelProblem(level_, start_, &covered_, method.order), method);
    } else {
      search_ = *textbookSolver(LevelProblem(level_, start_, &covered_, method.order), method);
    }
  }

  void publish() {
    for (gather(); findings().status == Status::kOutOfMemory && begun_ < attempts_.size(); gather())
      beginAttempt();
  }

  void gather() {
    const Steps proven = findings().lowerBound;
    found() = search_->findings();
    raiseLowerBound(proven);
    counters() = before_.then(counters());
  }

  std::shared_ptr<const Level> level_;
  LevelState start_;
  Method method_;
  std::vector<bool> covered_;
  std::vector<Attempt> attempts_;
  std::size_t begun_ = 0;
  Counters before_;  // Of the attempts that ran out of memory.
  std::unique_ptr<Solver> search_;
};

}  // namespace

OrError<std::unique_ptr<Solver>> levelSearch(std::shared_ptr<const Level> level, const LevelState& start,
                                             const Method& method) {
  if (method.algorithm == Algorithm::kBidirectional && !level->triggers().empty()) {
    return inField("algorithm", Diagnostic("not-reversible"));
  }
  return std::make_unique<LevelSearch>(std::move(level), start, method);
}

}  // namespace fewest
