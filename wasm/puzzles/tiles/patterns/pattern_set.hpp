#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "puzzles/tiles/patterns/partitions.hpp"
#include "puzzles/tiles/patterns/pattern_view.hpp"
#include "puzzles/tiles/patterns/table_shelf.hpp"

namespace fewest {

// The pattern databases of one tier, for a standard goal of up to 25 cells. They split the tiles in two ways.
// Each move is counted by one database of a split, so each split's sum is a lower bound.
class PatternSet {
 public:
  using Splits = std::array<std::vector<PatternView>, kSplits>;

  // The set, which may still need building; none if it cannot be built within the budget, or the heap. Other
  // tables leave the shelf if it needs their room.
  static std::shared_ptr<PatternSet> get(const StandardGoal& goal, Tier tier, Bytes budget);

  // The same, but only if it needs no building, and so no room for that.
  static std::shared_ptr<PatternSet> ifBuilt(const StandardGoal& goal, Tier tier, Bytes budget);
  // How many placements of tiles get() would have to build tables for.
  static double placementsLacking(const StandardGoal& goal, Tier tier);

  PatternSet(const StandardGoal& goal, Tier tier);

  // Only call it until ready(). False if there is no memory for it now.
  [[nodiscard]] bool build(Work work);
  [[nodiscard]] bool ready() const;
  [[nodiscard]] int percentBuilt() const;

  [[nodiscard]] Tier tier() const { return tier_; }
  [[nodiscard]] const Splits& splits() const { return splits_; }
  [[nodiscard]] std::span<const TableShelf::Table> tables() const { return tables_; }
  [[nodiscard]] int estimate(PackedBoard board) const;

  // Its tables' names, parted by spaces.
  [[nodiscard]] std::string names() const;

  // What it has been used for lately, which goes when its tables do.
  [[nodiscard]] PatternDatabase::Use& use() const { return tables_.back()->use; }

  // What it holds when it is built; and the most that it holds, which is just before.
  [[nodiscard]] Bytes builtBytes() const { return builtBytes_; }
  [[nodiscard]] Bytes largestTableBytes() const { return largestTableBytes_; }
  [[nodiscard]] Bytes peakBytes() const {
    return builtBytes_ + (PatternDatabase::kArraysToBuild - 1) * largestTableBytes_;
  }

 private:
  Tier tier_;
  Splits splits_;
  std::vector<TableShelf::Table> tables_;  // Each once.
  Bytes builtBytes_ = 0;
  Bytes largestTableBytes_ = 0;
};

}  // namespace fewest
