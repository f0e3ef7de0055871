#pragma once

#include <cstddef>
#include <string>

#include "puzzle/move_text.hpp"
#include "puzzle/solver.hpp"
#include "search/memory.hpp"

namespace fewest {

// The routes that a count reports, written out within a budget.
class RouteList {
 public:
  explicit RouteList(MemoryBudget& budget) : budget_(&budget) {}

  // False when there is no room for it.
  [[nodiscard]] bool add(const Route& route) {
    constexpr Bytes kCopies = 6;  // The text is copied on its way out.
    const Json text = writeMoves(route);
    if (!budget_->take(kCopies * std::ssize(text.text()))) return false;
    routes_.push(text);
    ++size_;
    return true;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  void addTo(Json& report, const std::string& count) const {
    report.set("count", count).set("routes", routes_);
  }

 private:
  MemoryBudget* budget_;
  Json routes_ = Json::array();
  std::size_t size_ = 0;
};

}  // namespace fewest
