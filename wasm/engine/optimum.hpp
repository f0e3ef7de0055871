#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace fewest {

// The search for the fewest moves, against which an answer is judged.
class Optimum {
 public:
  Optimum(const Puzzle& puzzle, const Method& method) {
    if (puzzle.whyUnsolvable()) {
      best_ = kNoSolution;
    } else {
      search_ = *puzzle.search(method);
      lowerBound_ = search_->findings().lowerBound;
    }
  }

  // A route of `known` steps ends the search as soon as none can be shorter.
  void step(Work work, std::optional<Steps> known = std::nullopt) {
    if (search_->running()) search_->step(work);
    const Findings& found = search_->findings();
    lowerBound_ = found.lowerBound;
    spent_ += found.tablesPercent && !found.proofUnlikely ? 0 : work;
    if (found.status == Status::kUnsolvable) best_ = kNoSolution;
    if (found.optimal() || lowerBound_ == known) best_ = lowerBound_;
    if (best_ || !search_->running()) stop();
  }

  void stop() { search_.reset(); }

  [[nodiscard]] Lender* lender() const { return search_ ? search_->lender() : nullptr; }
  [[nodiscard]] bool running() const { return search_ != nullptr; }
  [[nodiscard]] bool proofUnlikely() const { return running() && search_->findings().proofUnlikely; }
  [[nodiscard]] std::optional<Steps> best() const { return best_; }
  [[nodiscard]] Steps lowerBound() const { return lowerBound_; }

  // Apart from building quick tables.
  [[nodiscard]] Work spent() const { return spent_; }

  [[nodiscard]] Json report(std::string_view verdict, Steps steps) const {
    Json report = Json::object().set("status", "checked").set("verdict", verdict).set("steps", steps);
    if (!best_) return report.set("lowerBound", lowerBound_);
    return *best_ == kNoSolution ? report.set("unsolvable", true) : report.set("best", *best_);
  }

 private:
  std::unique_ptr<Solver> search_;
  std::optional<Steps> best_;
  Steps lowerBound_ = 0;
  Work spent_ = 0;
};

}  // namespace fewest
