#include "engine/jobs.hpp"

#include <algorithm>
#include <array>

#include "engine/registry.hpp"

namespace fewest {

std::unique_ptr<Job> censusJob(const Request& request) {
  const auto kind = readKind(request.puzzle);
  if (kind && (*kind)->census != nullptr) return (*kind)->census(request);
  return (*std::ranges::find_if(puzzleKinds(), &PuzzleKind::census))->census({});
}

std::unique_ptr<Job> startJob(std::string_view verb, const Request& request) {
  constexpr auto kVerbs =
      std::to_array<std::string_view>({"solve", "watch", "hint", "check", "generate", "shuffle", "spoil",
                                       "census", "trace", "audit", "routes"});
  constexpr std::array kJobs{solveJob, watchJob,  hintJob,  checkJob, generateJob, shuffleJob,
                             spoilJob, censusJob, traceJob, auditJob, routesJob};
  static_assert(kVerbs.size() == kJobs.size());
  const auto index =
      verb.empty() ? inField("verb", Diagnostic("field-missing")) : readChoice("verb", verb, kVerbs);
  return index ? kJobs[*index](request) : invalidJob(index.error());
}

}  // namespace fewest
