#pragma once

#include <memory>
#include <vector>

#include "puzzle/solver.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"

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

  // Set while it can do nothing until it is given estimates.
  virtual Inquiry* inquiry() { return nullptr; }

  virtual Lender* lender() { return nullptr; }

  // A small report for a progress display.
  [[nodiscard]] virtual Json progress() const { return Json::object(); }

  // For a traced job: how far it is, which is −1 while it waits for tables or a proof; and its Recorder's
  // wave.
  [[nodiscard]] virtual std::int64_t expanded() const { return 0; }
  [[nodiscard]] virtual std::vector<std::int32_t> wave() const { return {}; }

  // The result. While there is more work, it is the result of running out of time now.
  [[nodiscard]] virtual Json result() const = 0;
};

// A job whose result needed no work.
std::unique_ptr<Job> finishedJob(Json result);

Json invalidResult(const Diagnostic& error);
std::unique_ptr<Job> invalidJob(const Diagnostic& error);
// `limit` is "time" or "memory".
Json limitResult(std::string_view limit);

}  // namespace fewest
