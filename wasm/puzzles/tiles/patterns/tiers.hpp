#pragma once

#include <memory>

#include "puzzles/tiles/patterns/pattern_set.hpp"

namespace fewest {

// What a search may spend on tables, and what else is waiting to use them.
struct Means {
  Bytes budget = 0;
  double ahead = 0;  // As in Method.
};

// Decides which tables a search has: the small ones first, and the large once the work pays for them.
class Tiers {
 public:
  Tiers(const StandardGoal& goal, const Means& means);

  // The large set if it is built and fits the budget, or else the small; none if even that does not fit.
  [[nodiscard]] std::shared_ptr<PatternSet> first() const;

  // The large set, if it would pay to change to it before a round of this many expansions.
  std::shared_ptr<PatternSet> after(const PatternSet& set, double forecast);

  // For when the machine lacks the memory that the budget allowed.
  void stayOnSmall() { mayGrow_ = false; }

  // How many times fewer nodes the large set expands, roughly.
  [[nodiscard]] double gain() const { return isWide(goal_.shape) ? 12 : 4; }

  // How many helpers the budget has room for, each with its own copy of the set.
  [[nodiscard]] int helpersFor(const PatternSet& set) const;

  // Whether there is memory to split a round, and to find the thorough move filter.
  [[nodiscard]] bool roomyBeside(const PatternSet& set) const;

 private:
  StandardGoal goal_;
  Means means_;
  bool mayGrow_ = true;
};

}  // namespace fewest
