#include "puzzles/tiles/tile_search.hpp"

#include <utility>

#include "puzzle/portfolio.hpp"
#include "puzzle/textbook.hpp"
#include "puzzles/tiles/big/short_route.hpp"
#include "puzzles/tiles/conflict_search.hpp"
#include "puzzles/tiles/packed_board.hpp"
#include "puzzles/tiles/patterns/pattern_search.hpp"
#include "puzzles/tiles/patterns/table_walk.hpp"
#include "puzzles/tiles/row_by_row.hpp"
#include "puzzles/tiles/tile_problem.hpp"
#include "puzzles/tiles/wide_textbook.hpp"

namespace fewest {
namespace {

// With tables, a proof is all but certain, and the finder is only there in case time runs out.
int shareBesideTables(const Findings& /*found*/) { return 1; }

// Without them, a proof is in reach only if the route is short or the bound is close to it.
int shareWithoutTables(const Findings& found) {
  constexpr Steps kShort = 64;
  constexpr Steps kClose = 8;
  const bool provable =
      found.lowerBound < kShort || (found.route && found.route->steps() - found.lowerBound <= kClose);
  return provable ? Portfolio::kTurns / 4 : Portfolio::kTurns * 15 / 16;
}

// A route as short as the bound spares the prover its last round, which is most of its work. The finder has
// the best chance of one early on.
int shareBesideWideTables(const Findings& found) {
  constexpr double kEarly = 20'000'000;
  const bool early = !found.outlook || found.outlook->done < kEarly;
  return early ? Portfolio::kTurns / 2 : Portfolio::kTurns / 8;
}

std::unique_ptr<Solver> fastestSearch(const Board& start, const Board& goal, const Method& method) {
  const int cells = start.shape.cells();
  const Bytes bytes = method.budget.left();
  if (cells <= kMostCellsForTable && bytes >= kBytesForTable) return tableWalk(start, goal);
  const Bytes eighth = bytes / 8;
  if (cells > kMostCellsForTable && cells <= kMostPatternCells) {
    if (std::unique_ptr<Solver> prover = patternSearch(start, goal, {bytes - eighth, method.ahead})) {
      return std::make_unique<Portfolio>(
          std::move(prover), shortRouteSearch(start, goal, MemoryBudget(eighth)),
          cells <= PackedBoard::kMostCells ? shareBesideTables : shareBesideWideTables);
    }
  }
  // What is left over holds the copies of the route, up to the text of the result.
  return std::make_unique<Portfolio>(conflictSearch(start, goal, MemoryBudget(eighth / 2)),
                                     shortRouteSearch(start, goal, MemoryBudget(5 * eighth)),
                                     shareWithoutTables);
}

// A textbook search that cannot begin until its heuristic's tables are built.
class AfterTables final : public Solver {
 public:
  AfterTables(Board start, Board goal, TileHeuristic estimate, Method method)
      : start_(std::move(start)),
        goal_(std::move(goal)),
        estimate_(std::move(estimate)),
        method_(std::move(method)) {
    raiseLowerBound(Homes(goal_).manhattan(start_.tiles));
    if (estimate_.patterns() == nullptr) end(Status::kOutOfMemory);
  }

  void step(Work work) override {
    constexpr Work kLeastToBuild = 2048;  // The lab steps by 1.
    constexpr Work kCostOfEstimate = 8;
    if (!estimate_.ready()) {
      if (!estimate_.patterns()->build(std::max(work, kLeastToBuild))) return end(Status::kOutOfMemory);
      found().tablesPercent = estimate_.patterns()->percentBuilt();
      return;
    }
    if (search_) {
      search_->step((work + kCostOfEstimate - 1) / kCostOfEstimate);
    } else {
      search_ = *textbookSolver(TileProblem<PackedBoard>(start_, goal_, estimate_, method_.order), method_);
    }
    found() = search_->findings();
  }

 private:
  Board start_;
  Board goal_;
  TileHeuristic estimate_;
  Method method_;
  std::unique_ptr<Solver> search_;
};

}  // namespace

OrError<std::unique_ptr<Solver>> tileSearch(const Board& start, const Board& goal, const Method& method) {
  if (method.algorithm == Algorithm::kAuto) return fastestSearch(start, goal, method);
  if (method.algorithm == Algorithm::kRowByRow)
    return rowByRow != nullptr ? rowByRow(start, goal, method.budget)
                               : inField("algorithm", Diagnostic("course-needed"));
  Method rest = method;
  const Heuristic heuristic =
      method.informed() ? static_cast<Heuristic>(method.heuristic) : Heuristic::kManhattan;
  auto estimate = TileHeuristic::of(heuristic, goal, rest.budget);
  if (!estimate) return std::unexpected(estimate.error());
  if (heuristic == Heuristic::kPatternDatabase) {
    return std::make_unique<AfterTables>(start, goal, std::move(*estimate), rest);
  }
  if (start.shape.cells() > PackedBoard::kMostCells) return wideTextbook(start, goal, *estimate, rest);
  return textbookSolver(TileProblem<PackedBoard>(start, goal, std::move(*estimate), rest.order), rest);
}

}  // namespace fewest
