#include "puzzles/tiles/patterns/table_walk.hpp"

#include <array>
#include <utility>
#include <vector>

#include "puzzles/tiles/homes.hpp"
#include "puzzles/tiles/patterns/pattern_view.hpp"

namespace fewest {
namespace {

// There are seven standard goals this small, so their tables are kept for as long as the engine lasts.
const PatternView& distanceTable(const StandardGoal& goal) {
  struct Kept {
    StandardGoal goal;
    std::unique_ptr<PatternDatabase> table;
    std::unique_ptr<PatternView> view;
  };
  static std::vector<Kept> tables;
  std::shared_ptr<const PatternSpace> space;
  for (const Kept& kept : tables) {
    if (kept.goal == goal) return *kept.view;
    if (kept.goal.shape == goal.shape) space = kept.table->space();
  }
  const CellSet homes = ((1U << goal.shape.cells()) - 1) ^ (1U << goal.home);
  auto view = std::make_unique<PatternView>(goal, homes, symmetriesOf(goal.shape).front());
  if (!space) space = std::make_shared<const PatternSpace>(goal.shape, view->pattern.tiles());
  auto table = std::make_unique<PatternDatabase>(space, view->pattern);
  view->table = table.get();
  tables.push_back({goal, std::move(table), std::move(view)});
  return *tables.back().view;
}

class TableWalk final : public Solver {
 public:
  TableWalk(const Board& start, const Board& goal)
      : form_(goal),
        start_(form_.standardise(PackedBoard(start))),
        view_(&distanceTable(form_.goal())),
        table_(view_->table) {
    if (!table_->ready()) raiseLowerBound(Homes(goal).linearConflict(start.tiles));
  }

  void step(Work work) override {
    if (!table_->ready() && !table_->build(work)) return end(Status::kOutOfMemory);
    if (table_->ready()) endWithShortest(walkDown());
  }

 private:
  Route walkDown() {
    const PackedBoard goal(form_.goal().board());
    const TableReader table = table_->reader();
    Placement placement = view_->placementIn(start_);
    const unsigned residue = table_->movesHomeModulo4(placement, start_.blank());
    Route route;
    for (PackedBoard board = start_; board != goal; ++counters().expanded) {
      const int blank = board.blank();
      for (const Move move : kAlphabetical) {
        const int cell = form_.goal().shape.beside(blank, form_.standardMove(move));
        if (cell == kNoCell) continue;
        ++counters().generated;
        const Placement next = table.slid(placement, cell, blank, InnerOrders::get());
        if (!table.falls(residue - route.steps(), next, cell)) continue;
        placement = next;
        board = board.slid(cell, blank);
        route.append(move);
        break;
      }
    }
    counters().noteStored(1);
    return route;
  }

  StandardForm form_;
  PackedBoard start_;
  const PatternView* view_;
  PatternDatabase* table_;
};

}  // namespace

std::unique_ptr<Solver> tableWalk(const Board& start, const Board& goal) {
  return std::make_unique<TableWalk>(start, goal);
}

}  // namespace fewest
