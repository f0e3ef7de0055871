#pragma once

#include <memory>

#include "puzzle/request.hpp"
#include "search/search.hpp"
#include "text/json.hpp"
#include "text/note.hpp"

namespace fewest {

// A request being answered in slices. web/engine/reports.ts has the layout of the JSON.
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  // Does about this much work, and says whether there is more.
  virtual bool step(Work work) = 0;

  // A small report for a progress display.
  [[nodiscard]] virtual Json progress() const { return Json::object(); }

  // The result. While there is more work, it is the result of running out of time now.
  [[nodiscard]] virtual Json result() const = 0;
};

// A job whose result needed no work.
std::unique_ptr<Job> finishedJob(Json result);

Json invalidResult(const Note& error);

std::unique_ptr<Job> solveJob(const Request& request);

}  // namespace fewest
