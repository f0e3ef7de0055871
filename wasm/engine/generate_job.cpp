#include <utility>

#include "engine/jobs.hpp"
#include "engine/registry.hpp"
#include "engine/size_text.hpp"

namespace fewest {
namespace {

// A negative double cannot be converted straight to an unsigned integer.
Random randomOf(const Request& request) {
  return Random(static_cast<std::uint64_t>(static_cast<std::int64_t>(request.seed)));
}

OrError<GeneratorRequest> orderOf(const Request& request, const PuzzleKind& kind) {
  if (!request.goal.empty() && !kind.takesGoal) return notTaken("goal");
  const auto size = readSize(request.size);
  if (!size) return inField("size", size.error());
  const auto method = methodOf(request);
  if (!method) return std::unexpected(method.error());
  return GeneratorRequest{static_cast<Steps>(request.steps), randomOf(request), *size, request.goal,
                          method->budget};
}

OrError<std::unique_ptr<Job>> startGenerator(const Request& request) {
  const auto kind = readKind(request.puzzle);
  if (!kind) return std::unexpected(kind.error());
  if ((*kind)->generate == nullptr) return inField("puzzle", Diagnostic("no-generator"));
  const auto order = orderOf(request, **kind);
  if (!order) return std::unexpected(order.error());
  return (*kind)->generate(*order);
}

OrError<Json> shuffleOrSpoil(const Request& request, bool spoil) {
  const auto kind = readKind(request.puzzle);
  if (!kind) return std::unexpected(kind.error());
  if ((*kind)->shuffle == nullptr) return inField("puzzle", Diagnostic("no-generator"));
  if (spoil) return (*kind)->spoil(request, randomOf(request));
  const auto order = orderOf(request, **kind);
  if (!order) return std::unexpected(order.error());
  return (*kind)->shuffle(*order);
}

std::unique_ptr<Job> jobOf(const OrError<Json>& result) {
  return result ? finishedJob(*result) : invalidJob(result.error());
}

}  // namespace

std::unique_ptr<Job> generateJob(const Request& request) {
  auto job = startGenerator(request);
  return job ? std::move(*job) : invalidJob(job.error());
}

std::unique_ptr<Job> shuffleJob(const Request& request) { return jobOf(shuffleOrSpoil(request, false)); }
std::unique_ptr<Job> spoilJob(const Request& request) { return jobOf(shuffleOrSpoil(request, true)); }

}  // namespace fewest
