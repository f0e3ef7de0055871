#include "engine/search_job.hpp"

#include "engine/registry.hpp"

namespace fewest {

OrError<Method> methodToSearch(const Request& request, Tracer* tracer) {
  auto method = methodOf(request);
  if (!method) return method;
  method->tracer = tracer;
  if (tracer != nullptr && method->algorithm == Algorithm::kAuto)
    method->algorithm = Algorithm::kBreadthFirst;
  if (!method->informed()) method->estimator = Estimator::kNone;
  const bool untraceable = tracer != nullptr && method->algorithm == Algorithm::kRowByRow;
  const std::string_view code =
      untraceable ? "not-a-search" : (*kindOf(request))->whyUnsuited(method->algorithm);
  if (!code.empty()) return inField("algorithm", Diagnostic(code));
  return method;
}

std::optional<Json> resultWithoutSearch(const Puzzle& puzzle, const Method& method) {
  // Watching a blind search run out of states is a lesson in itself.
  if (method.tracer != nullptr && method.algorithm <= Algorithm::kDepthFirst) return std::nullopt;
  const auto whyUnsolvable = puzzle.whyUnsolvable();
  return whyUnsolvable ? std::optional(unsolvableResult(*whyUnsolvable)) : std::nullopt;
}

Json unsolvableResult(const Diagnostic& reason) {
  return Json::object().set("status", "unsolvable").set("reason", reason.json());
}

Json statsOf(const Counters& counters) {
  return Json::object()
      .set("expanded", counters.expanded)
      .set("generated", counters.generated)
      .set("peakStored", counters.peakStored);
}

Json limitResult(std::string_view limit, const Findings& found) {
  return limitResult(limit).set("lowerBound", found.lowerBound).set("stats", statsOf(found.counters));
}

}  // namespace fewest
