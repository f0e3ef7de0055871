#include "engine/replay_job.hpp"

#include <algorithm>
#include <utility>

namespace fewest {
namespace {

class ReplayJob final : public Job {
 public:
  using Next = std::function<std::unique_ptr<Job>(std::vector<Replay>)>;

  ReplayJob(std::vector<Replay> replays, Json unfinished, Next next)
      : replays_(std::move(replays)), unfinished_(std::move(unfinished)), next_(std::move(next)) {
    // An ordinary route is judged under any time limit.
    constexpr Work kAtOnce = 1 << 19;
    replay(kAtOnce);
  }

  bool step(Work work) override {
    if (job_) return job_->step(work);
    replay(work);
    return true;
  }

  Inquiry* inquiry() override { return job_ ? job_->inquiry() : nullptr; }
  Lender* lender() override { return job_ ? job_->lender() : nullptr; }

  [[nodiscard]] Json progress() const override { return job_ ? job_->progress() : unfinished_; }
  [[nodiscard]] Json result() const override { return job_ ? job_->result() : unfinished_; }

 private:
  void replay(Work work) {
    if (std::ranges::none_of(replays_, [&](Replay& replay) { return replay.advance(work); }))
      job_ = next_(std::move(replays_));
  }

  std::vector<Replay> replays_;
  Json unfinished_;
  Next next_;
  std::unique_ptr<Job> job_;
};

}  // namespace

std::unique_ptr<Job> afterReplays(std::vector<Replay> replays, Json unfinished, ReplayJob::Next next) {
  return std::make_unique<ReplayJob>(std::move(replays), std::move(unfinished), std::move(next));
}

}  // namespace fewest
