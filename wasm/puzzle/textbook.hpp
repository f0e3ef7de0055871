#pragma once

#include <memory>
#include <utility>

#include "puzzle/method.hpp"
#include "search/bidirectional.hpp"
#include "search/breadth_first.hpp"

namespace fewest {

// The generic algorithm that a method names, on any problem.
template <ReversibleProblem P>
std::unique_ptr<Search> textbookSearch(P problem, const Method& method) {
  if (method.algorithm == Algorithm::kBidirectional) {
    return std::make_unique<Bidirectional<P>>(std::move(problem), method.budget);
  }
  return std::make_unique<BreadthFirst<P>>(std::move(problem), method.budget);
}

}  // namespace fewest
