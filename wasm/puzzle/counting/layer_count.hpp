#pragma once

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <utility>
#include <vector>

#include "puzzle/counting/big_counts.hpp"
#include "puzzle/counting/route_list.hpp"
#include "search/reached.hpp"

namespace fewest {

// Counts the shortest routes without walking them, in three passes. `steps` is the optimum.
//
// 1. Breadth first, it reaches every state with g + h ≤ steps. As h never overestimates, that includes each
//    state of each shortest route, at its true depth.
// 2. From the last layer back: the ways on from a state are the sum of those from its successors in the next.
// 3. Depth first through the states that have a way on, it lists the first routes, and meets no dead end.
//
// The problem gives at most ten successors, in the alphabetical order of their actions' letters. An action is
// a move, or has one and says whether it `swaps` first.
template <AdmissibleProblem P>
class LayerCount final : public Solver {
 public:
  LayerCount(P problem, Steps steps, std::size_t list, Bytes bytes)
      : problem_(std::move(problem)), steps_(steps), wanted_(list), budget_(bytes) {
    if (!reached_.add(problem_.start(), kNoNode)) end(Status::kOutOfMemory);
  }

  void step(Work work) override {
    while (work > 0 && running()) {
      work -= (this->*pass_)();
      if (budget_.exhausted()) end(Status::kOutOfMemory);
    }
    counters().noteStored(reached_.size());
  }

  void explainRoute(Json& report) const override { list_.addTo(report, ways_.decimal(0)); }

 private:
  using State = P::State;
  using Action = P::Action;

  static constexpr Work kWorkPerState = 4;

  struct Frame {
    State state;
    Action action{};  // The last that was taken from here,
    int tried = 0;    // which was this far into the successors.
  };

  Work reachNext() {
    const auto& node = reached_[next_];
    if (node.g == steps_) return beginSums();
    ++counters().expanded;
    problem_.forEachSuccessor(node.state, [&](const Action& /*action*/, const State& child) {
      ++counters().generated;
      if (node.g + 1 + problem_.heuristic(child) > steps_ || reached_.contains(child)) return;
      if (!reached_.add(child, next_)) budget_.refuse();
    });
    ++next_;
    return kWorkPerState;
  }

  Work beginSums() {
    next_ = layer_ = reached_.size();
    if (budget_.take(next_ / 8)) onRoute_.resize(next_);
    pass_ = &LayerCount::sumNext;
    return 1;
  }

  Work sumNext() {
    if (next_ == layer_) return beginLayer();
    const auto& node = reached_[--next_];
    if (problem_.isGoal(node.state)) {
      ways_.setToOne(next_ - layer_);
      onRoute_[next_] = true;
    } else if (node.g < steps_) {
      problem_.forEachSuccessor(node.state, [&](const Action& /*action*/, const State& child) {
        const NodeId id = findOnRoute(child, node.g + 1);
        if (id == kNoNode) return;
        ways_.add(next_ - layer_, laterWays_, id - laterLayer_);
        onRoute_[next_] = true;
      });
    }
    return kWorkPerState + static_cast<Work>(onRoute_[next_] ? ways_.limbsEach() / 16 : 0);
  }

  Work beginLayer() {
    if (layer_ == 0) return beginList();
    const auto depthOf = [&](NodeId id) { return reached_[id].g; };
    laterLayer_ = layer_;
    layer_ = *std::ranges::lower_bound(std::views::iota(NodeId{0}, layer_), depthOf(layer_ - 1), {}, depthOf);
    std::swap(ways_, laterWays_);
    if (!ways_.clearForSumsOf(laterWays_, laterLayer_ - layer_)) return 1;
    return 1 + static_cast<Work>((laterLayer_ - layer_) * ways_.limbsEach() / 256);
  }

  Work beginList() {
    if (!path_.push({problem_.start()})) return 1;
    pass_ = &LayerCount::listNext;
    return 1;
  }

  Work listNext() {
    if (path_.empty() || list_.size() == wanted_) {
      end(Status::kSolved);
      return 1;
    }
    const Steps depth = path_.size() - 1;
    if (depth == steps_) {
      path_.pop();
      return list_.add(routeSoFar()) ? 1 + depth / 8 : 1;
    }
    Frame& frame = path_.back();
    int index = 0;
    bool taken = false;
    problem_.forEachSuccessor(frame.state, [&](const Action& action, const State& child) {
      if (taken || index++ < frame.tried || findOnRoute(child, depth + 1) == kNoNode) return;
      frame.action = action;
      frame.tried = index;
      taken = path_.push({child});
    });
    if (!taken) path_.pop();
    return kWorkPerState;
  }

  [[nodiscard]] NodeId findOnRoute(const State& state, Steps depth) const {
    if (depth + problem_.heuristic(state) > steps_) return kNoNode;  // Cheaper than a miss in the table.
    const NodeId id = reached_.find(state);
    return id != kNoNode && reached_[id].g == depth && onRoute_[id] ? id : kNoNode;
  }

  [[nodiscard]] Route routeSoFar() const {
    Route route;
    for (std::uint32_t depth = 0; depth < path_.size(); ++depth) {
      const Action& action = path_[depth].action;
      if constexpr (requires { action.swaps; }) route.append(Move::kSwap, action.swaps ? 1 : 0);
      route.append(moveOf(action));
    }
    return route;
  }

  P problem_;
  Steps steps_;
  std::size_t wanted_;
  MemoryBudget budget_;
  Work (LayerCount::*pass_)() = &LayerCount::reachNext;

  Reached<State> reached_{budget_};  // In order of depth.
  NodeId next_ = 0;

  // Only two layers' counts are held. Each layer is known by its first node.
  NodeId layer_ = 0;
  NodeId laterLayer_ = 0;
  BigCounts ways_{budget_};
  BigCounts laterWays_{budget_};
  std::vector<bool> onRoute_;

  ChunkedArray<Frame> path_{budget_};
  RouteList list_{budget_};
};

}  // namespace fewest
