#include "puzzle/job.hpp"

#include <utility>

namespace fewest {
namespace {

class FinishedJob final : public Job {
 public:
  explicit FinishedJob(Json result) : result_(std::move(result)) {}

  bool step(Work /*work*/) override { return false; }
  [[nodiscard]] Json result() const override { return result_; }

 private:
  Json result_;
};

}  // namespace

std::unique_ptr<Job> finishedJob(Json result) { return std::make_unique<FinishedJob>(std::move(result)); }

Json invalidResult(const Diagnostic& error) {
  return Json::object().set("status", "invalid").set("error", error.json());
}

Json limitResult(std::string_view limit) { return Json::object().set("status", "limit").set("limit", limit); }

std::unique_ptr<Job> invalidJob(const Diagnostic& error) { return finishedJob(invalidResult(error)); }

}  // namespace fewest
