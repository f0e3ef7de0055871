#pragma once

#include <memory>
#include <string>

#include "engine/jobs.hpp"
#include "puzzle/embind.hpp"

namespace fewest {

class JobHandle {
 public:
  JobHandle(const std::string& verb, const Request& request) : job_(startJob(verb, request)) {}
  explicit JobHandle(const Submission& submission) : job_(gradeJob(submission)) {}

  bool step(int work) { return job_->step(work); }
  [[nodiscard]] double expanded() const { return static_cast<double>(job_->expanded()); }
  [[nodiscard]] val wave() const { return typedArray(job_->wave()); }
  [[nodiscard]] std::string progress() const { return job_->progress().text(); }
  [[nodiscard]] std::string result() const { return job_->result().text(); }
  Inquiry* inquiry() { return job_->inquiry(); }

  int helpersWanted() { return job_->lender() != nullptr ? job_->lender()->helpersWanted() : 0; }
  std::string lend() { return job_->lender() != nullptr ? job_->lender()->lend() : ""; }
  std::string tablesUsed() { return job_->lender() != nullptr ? job_->lender()->tablesUsed() : ""; }
  void settle(const std::string& result) {
    if (Lender* lender = job_->lender()) lender->settle(result);
  }

 private:
  std::unique_ptr<Job> job_;
};

}  // namespace fewest
