#pragma once

#include <cstdint>
#include <tuple>

#include "search/memory.hpp"
#include "search/reached.hpp"

namespace fewest {

// Nodes by priority: a binary heap that grows within a budget.
class Frontier {
 public:
  struct Entry {
    double priority;
    NodeId node;
    std::int32_t depth;  // When it was added. If the node's is now less, a later entry has replaced this one.

    // Among equals the deepest goes first, as it is likely the nearest to the goal; then the newest.
    [[nodiscard]] bool before(const Entry& other) const {
      return std::tie(priority, other.depth, other.node) < std::tie(other.priority, depth, node);
    }
  };

  explicit Frontier(MemoryBudget& budget) : heap_(budget) {}

  [[nodiscard]] bool empty() const { return heap_.empty(); }

  // False when memory has run out.
  [[nodiscard]] bool push(const Entry& entry) {
    if (!heap_.push(entry)) return false;
    std::uint32_t hole = heap_.size() - 1;
    for (; hole > 0 && entry.before(heap_[(hole - 1) / 2]); hole = (hole - 1) / 2)
      heap_[hole] = heap_[(hole - 1) / 2];
    heap_[hole] = entry;
    return true;
  }

  Entry pop() {
    const Entry first = heap_[0];
    const Entry last = heap_.pop();
    std::uint32_t hole = 0;
    for (std::uint32_t child = 1; child < heap_.size(); hole = child, child = 2 * child + 1) {
      if (child + 1 < heap_.size() && heap_[child + 1].before(heap_[child])) ++child;
      if (!heap_[child].before(last)) break;
      heap_[hole] = heap_[child];
    }
    heap_[hole] = last;
    return first;
  }

 private:
  ChunkedArray<Entry> heap_;
};

}  // namespace fewest
