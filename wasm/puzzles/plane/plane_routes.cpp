#include "puzzles/plane/plane_routes.hpp"

#include "puzzle/counting/layer_count.hpp"
#include "puzzles/plane/plane_problem.hpp"

namespace fewest {
namespace {

// The states between the start and the origin grow as the square of the distance: here, to 1.7 million.
constexpr Steps kMostStepsCounted = 1000;

// With the true distance as its estimate, a count reaches no state that is off every shortest route.
class ExactPlaneProblem : public PlaneProblem {
 public:
  explicit ExactPlaneProblem(const Block& start) : PlaneProblem(start, kAlphabetical) {}

  static Steps heuristic(const Block& block) { return splitAtLattice(block).steps(); }
};

}  // namespace

OrError<std::unique_ptr<Solver>> planeRoutes(const Block& start, Steps steps, std::size_t list, Bytes bytes) {
  if (steps > kMostStepsCounted)
    return inField("start", Diagnostic("too-far-to-count", {{"steps", steps}, {"most", kMostStepsCounted}}));
  return std::make_unique<LayerCount<ExactPlaneProblem>>(ExactPlaneProblem(start), steps, list, bytes);
}

}  // namespace fewest
