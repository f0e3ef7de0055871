#pragma once

// The jobs that are written once for all puzzles.

#include <memory>
#include <string_view>

#include "puzzle/job.hpp"
#include "puzzle/request.hpp"

namespace fewest {

std::unique_ptr<Job> solveJob(const Request& request);

// The same, with a Recorder's report in its progress. A unit of work makes at most one expansion.
std::unique_ptr<Job> watchJob(const Request& request);

// Solves from the position after the request's moves.
std::unique_ptr<Job> hintJob(const Request& request);

// Judges the request's moves, or the count that stands in their place.
std::unique_ptr<Job> checkJob(const Request& request);

// Makes a puzzle whose optimum is the request's steps.
std::unique_ptr<Job> generateJob(const Request& request);

// Makes any puzzle that has a solution.
std::unique_ptr<Job> shuffleJob(const Request& request);

// Makes the request's puzzle into one that has none.
std::unique_ptr<Job> spoilJob(const Request& request);

// The census of the request's puzzle; or, if it has none, the default census of the first that has.
std::unique_ptr<Job> censusJob(const Request& request);

// An embed is linked without these two, and without gradeJob.

// Lists the first expansions of the search that watchJob would show.
[[gnu::weak]] std::unique_ptr<Job> traceJob(const Request& request);

// Judges a heuristic against the true distances.
[[gnu::weak]] std::unique_ptr<Job> auditJob(const Request& request);

// Counts the shortest routes, and lists as many as the request's count. Neither binary of the elements has
// it.
[[gnu::weak]] std::unique_ptr<Job> routesJob(const Request& request);

// The job of this name, as above without `Job`. Any other verb is an error.
std::unique_ptr<Job> startJob(std::string_view verb, const Request& request);

// Marks a program's output.
[[gnu::weak]] std::unique_ptr<Job> gradeJob(const Submission& submission);

}  // namespace fewest
