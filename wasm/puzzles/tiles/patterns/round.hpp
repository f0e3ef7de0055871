#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/tiles/patterns/bounded_search.hpp"

namespace fewest {

// All that an engine needs to know to search part of a round of IDA*.
struct RoundPlan {
  StandardGoal goal;
  Board start;
  Tier tier = Tier::kSmall;
  MoveFilter::Kind filter = MoveFilter::Kind::kQuick;
  int bound = 0;
  int taper = 0;  // Above 0 for a probe.

  [[nodiscard]] std::string text() const;
  static RoundPlan take(std::string_view& text);

  [[nodiscard]] std::unique_ptr<BoundedSearch> searchOver(const PatternSet& set) const;
};

// Each path in the text ends with a space.
std::vector<Path> pathsIn(std::string_view text);

// A round of IDA*. A long one is cut into shares, each a few subtrees, which helpers can borrow. A node's
// fate depends only on the path to it, so a finished round has expanded the same nodes whoever did what.
class Round {
 public:
  // `forecast` is of its expansions. It is cut into about `subtrees`, or with 0 left whole.
  Round(const RoundPlan& plan, BoundedSearch& search, double forecast, int subtrees);

  // Returns how many nodes it expanded. Only call it until finished(), or until the search has an arrival.
  int searchOn();

  std::string lend();
  void settle(std::string_view result);

  [[nodiscard]] bool finished() const { return unfinished_ == 0; }
  [[nodiscard]] bool shared() const { return shares_.size() > 1; }
  [[nodiscard]] const Counters& counters() const { return counters_; }

  // The forecast, corrected by the shares that are finished.
  [[nodiscard]] double forecast() const;

 private:
  struct Share {
    std::string paths;
    double part = 0;  // Of the round, at a guess.
    bool finished = false;
  };

  static constexpr int kNoShare = -1;

  void cut(int bound, int subtrees);
  void beginShare();
  void finishShare(int share, const Counters& counted);

  std::string heading_;  // Of each chore.
  int bound_;
  BoundedSearch* search_;
  double forecast_;
  std::vector<Share> shares_;  // Those with the largest subtrees are first.
  int unfinished_ = 0;
  int nextShare_ = 0;
  int ownShare_ = kNoShare;
  bool ownIsLent_ = false;
  Counters uncounted_;  // Of a share that a helper may yet finish first.
  Counters counters_;
  double partFinished_ = 0;
};

}  // namespace fewest
