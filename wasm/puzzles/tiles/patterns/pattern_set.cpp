#include "puzzles/tiles/patterns/pattern_set.hpp"

#include <algorithm>
#include <utility>

namespace fewest {
namespace {

// The latest goal's are remembered, as a batch asks for them with every board.
const PatternSet::Splits& splitsOf(const StandardGoal& goal, Tier tier) {
  static std::array<std::pair<StandardGoal, PatternSet::Splits>, 2> latest;
  auto& [known, splits] = latest[static_cast<int>(tier)];
  if (std::exchange(known, goal) == goal) return splits;
  const std::vector<Symmetry> symmetries = symmetriesOf(goal.shape);
  const std::array<Partition, kSplits> partitions = partitionsOf(goal, tier);
  for (int split = 0; split < kSplits; ++split) {
    splits[split].clear();
    for (const CellSet homes : partitions[split]) {
      if (homes != 0) splits[split].push_back(PatternView::canonical(goal, homes, symmetries));
    }
  }
  return splits;
}

}  // namespace

std::shared_ptr<PatternSet> PatternSet::get(const StandardGoal& goal, Tier tier, Bytes budget) {
  const Bytes forIndexes = (isWide(goal.shape) ? 6 : 2) * kMegabyte;
  if (budget < forIndexes || (placementsLacking(goal, tier) > 0 && !heapHasRoomFor(forIndexes)))
    return nullptr;
  auto set = std::make_shared<PatternSet>(goal, tier);
  Bytes lacking = set->peakBytes();
  if (lacking > budget) return nullptr;
  TableShelf::get().clearBeside(set->tables_, budget - lacking);
  for (const TableShelf::Table& table : set->tables_) lacking -= table->heldBytes();
  return set->ready() || heapHasRoomFor(lacking) ? set : nullptr;
}

std::shared_ptr<PatternSet> PatternSet::ifBuilt(const StandardGoal& goal, Tier tier, Bytes budget) {
  if (placementsLacking(goal, tier) > 0) return nullptr;
  auto set = std::make_shared<PatternSet>(goal, tier);
  if (set->builtBytes() > budget) return nullptr;
  TableShelf::get().clearBeside(set->tables_, budget - set->builtBytes());
  return set;
}

double PatternSet::placementsLacking(const StandardGoal& goal, Tier tier) {
  std::vector<Pattern> counted;
  double all = 0;
  for (const std::vector<PatternView>& split : splitsOf(goal, tier)) {
    for (const PatternView& view : split) {
      const Pattern& pattern = view.pattern;
      if (TableShelf::get().hasReady(pattern) || std::ranges::count(counted, pattern) > 0) continue;
      counted.push_back(pattern);
      double placements = 1;
      for (int tile = 0; tile < pattern.tiles(); ++tile) placements *= goal.shape.cells() - tile;
      all += placements;
    }
  }
  return all;
}

PatternSet::PatternSet(const StandardGoal& goal, Tier tier) : tier_(tier), splits_(splitsOf(goal, tier)) {
  unsigned sizesSeen = 0;  // Patterns of one size share their indexes.
  for (std::vector<PatternView>& split : splits_) {
    for (PatternView& view : split) {
      TableShelf::Table table = TableShelf::get().tableFor(view.pattern);
      view.table = table.get();
      if (std::ranges::count(tables_, table) > 0) continue;
      const unsigned size = 1U << view.pattern.tiles();
      builtBytes_ += table->tableBytes() + ((sizesSeen & size) == 0 ? table->space()->bytes() : 0);
      largestTableBytes_ = std::max(largestTableBytes_, table->tableBytes());
      sizesSeen |= size;
      tables_.push_back(std::move(table));
    }
  }
}

bool PatternSet::build(Work work) {
  return (*std::ranges::find_if_not(tables_, &PatternDatabase::ready))->build(work);
}

bool PatternSet::ready() const { return std::ranges::all_of(tables_, &PatternDatabase::ready); }

int PatternSet::percentBuilt() const {
  Bytes done = 0;
  Bytes all = 1;
  for (const TableShelf::Table& table : tables_) {
    done += table->tableBytes() * table->percentBuilt();
    all += table->tableBytes();
  }
  return static_cast<int>(done / all);
}

std::string PatternSet::names() const {
  std::string names;
  for (const TableShelf::Table& table : tables_)
    names.append(names.empty() ? "" : " ").append(table->pattern().name());
  return names;
}

int PatternSet::estimate(PackedBoard board) const {
  const int blank = board.blank();
  int best = 0;
  for (const std::vector<PatternView>& split : splits_) {
    int sum = 0;
    for (const PatternView& view : split)
      sum += view.table->movesHome(view.placementIn(board), view.cellSeenAs[blank]);
    best = std::max(best, sum);
  }
  return best;
}

}  // namespace fewest
