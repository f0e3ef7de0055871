#pragma once

#include <utility>

#include "search/problem.hpp"
#include "search/reached.hpp"
#include "search/search.hpp"

namespace fewest {

// Breadth-first search: expands states in the order they were reached, so by distance from the start.
// The first route to touch the goal is therefore a shortest one.
template <Problem P>
class BreadthFirst final : public Search {
 public:
  BreadthFirst(P problem, MemoryBudget budget) : problem_(std::move(problem)), budget_(budget) {
    reach(problem_.start(), kNoNode);
  }

  void step(Work work) override {
    for (; work > 0 && running(); work -= workPerExpansion(problem_)) expandNext();
  }

 private:
  using State = P::State;

  void expandNext() {
    if (next_ == reached_.size()) return end(Status::kUnsolvable);
    const NodeId node = next_++;
    raiseLowerBound(reached_[node].depth + 1);
    ++counters().expanded;
    problem_.forEachNeighbour(reached_[node].state, [&](const State& neighbour) {
      if (!running()) return;
      ++counters().generated;
      if (reached_.find(neighbour) == kNoNode) reach(neighbour, node);
    });
  }

  void reach(const State& state, NodeId parent) {
    if (!reached_.add(state, parent)) return end(Status::kOutOfMemory);
    counters().noteStored(reached_.size());
    if (problem_.isGoal(state)) endWithShortest(problem_.routeAlong(reached_.pathTo(reached_.size() - 1)));
  }

  P problem_;
  MemoryBudget budget_;
  Reached<State> reached_{budget_};
  NodeId next_ = 0;  // The frontier is the nodes from here on: `reached_` doubles as the queue.
};

}  // namespace fewest
