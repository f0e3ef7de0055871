#pragma once

#include <array>
#include <memory>
#include <optional>

#include "puzzle/method.hpp"
#include "puzzles/tiles/homes.hpp"
#include "puzzles/tiles/patterns/pattern_set.hpp"
#include "puzzles/tiles/standard_form.hpp"
#include "puzzles/tiles/wide_board.hpp"

namespace fewest {

enum class Heuristic : std::uint8_t { kManhattan, kMisplaced, kLinearConflict, kPatternDatabase };

inline constexpr auto kHeuristicNames =
    std::to_array<std::string_view>({"manhattan", "misplaced", "linear-conflict", "pattern-database"});

// One of the named heuristics, for one goal. None of them ever overestimates.
class TileHeuristic {
 public:
  // Refuses pattern databases for a board too large for them. They come out of the budget; if they do not fit
  // it, they are never ready().
  static OrError<TileHeuristic> of(Heuristic heuristic, const Board& goal, MemoryBudget& budget) {
    TileHeuristic estimate(heuristic, goal);
    if (heuristic != Heuristic::kPatternDatabase) return estimate;
    if (goal.shape.cells() > PackedBoard::kMostCells)
      return inField("heuristic", Diagnostic("too-large-for-tables"));
    const StandardForm& form = estimate.form_.emplace(goal);
    estimate.patterns_ = PatternSet::get(form.goal(), Tier::kSmall, budget.left());
    if (estimate.patterns_) budget = MemoryBudget(budget.left() - estimate.patterns_->peakBytes());
    return estimate;
  }

  TileHeuristic(Heuristic heuristic, const Board& goal)
      : heuristic_(heuristic), cells_(goal.shape.cells()), homes_(goal) {}

  [[nodiscard]] bool ready() const { return !form_ || (patterns_ && patterns_->ready()); }
  [[nodiscard]] PatternSet* patterns() const { return patterns_.get(); }

  [[nodiscard]] int operator()(PackedBoard board) const;
  [[nodiscard]] int operator()(const WideBoard& board) const;

 private:
  [[nodiscard]] int withoutTables(const auto& board) const;

  Heuristic heuristic_;
  int cells_;
  Homes homes_;
  std::optional<StandardForm> form_;
  std::shared_ptr<PatternSet> patterns_;
};

}  // namespace fewest
