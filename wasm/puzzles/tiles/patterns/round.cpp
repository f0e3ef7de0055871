#include "puzzles/tiles/patterns/round.hpp"

#include <algorithm>
#include <utility>

#include "text/json.hpp"

namespace fewest {
namespace {

// Long enough to repay its two messages, and short enough that nobody waits long at the end of a round.
constexpr double kExpansionsPerShare = 150'000;

bool isOwnMirrorImage(const StandardGoal& goal, const Board& start) {
  const Shape shape = goal.shape;
  const auto mirror = [&](int cell) { return shape.columnOf(cell) * shape.columns + shape.rowOf(cell); };
  if (shape.rows != shape.columns) return false;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (mirror(goal.tileAt(start.tiles[cell])) != goal.tileAt(start.tiles[mirror(cell)])) return false;
  }
  return mirror(goal.home) == goal.home;
}

}  // namespace

std::string RoundPlan::text() const {
  std::string text;
  for (const int number : {goal.shape.rows, goal.shape.columns, goal.home, static_cast<int>(tier),
                           static_cast<int>(filter), bound, taper})
    putNumber(text, number);
  for (const Tile tile : start.tiles) putNumber(text, tile);
  return text;
}

RoundPlan RoundPlan::take(std::string_view& text) {
  const auto next = [&] { return static_cast<int>(takeNumber(text)); };
  RoundPlan plan{{{next(), next()}, next()},
                 {},
                 static_cast<Tier>(next()),
                 static_cast<MoveFilter::Kind>(next()),
                 next(),
                 next()};
  plan.start = plan.goal.board();
  for (Tile& tile : plan.start.tiles) tile = next();
  return plan;
}

// If the puzzle is its own mirror image, each route that sets off sideways mirrors one that does not.
std::unique_ptr<BoundedSearch> RoundPlan::searchOver(const PatternSet& set) const {
  const unsigned firstMoves =
      isOwnMirrorImage(goal, start) ? BoundedSearch::kUpAndDown : BoundedSearch::kAnyMove;
  return std::make_unique<BoundedSearch>(set, start, MoveFilter::of(goal.shape, filter), firstMoves);
}

std::vector<Path> pathsIn(std::string_view text) {
  std::vector<Path> paths;
  for (; !text.empty(); text.remove_prefix(paths.back().size() + 1))
    paths.emplace_back(text.substr(0, text.find(' ')));
  return paths;
}

Round::Round(const RoundPlan& plan, BoundedSearch& search, double forecast, int subtrees)
    : bound_(plan.bound), search_(&search), forecast_(forecast) {
  search.taper(plan.bound, plan.taper);
  if (subtrees > 0) {
    heading_ = plan.text();
    cut(plan.bound, subtrees);
  } else {
    shares_.push_back({" ", 1});
  }
  unfinished_ = static_cast<int>(shares_.size());
}

void Round::cut(int bound, int subtrees) {
  // Two more moves of slack in a split make a subtree about this many times as large.
  const auto sizeOf = [](const BoundedSearch::Subtree& subtree) {
    double size = 1;
    for (int slack = subtree.slack; slack > 0; slack -= 2) size *= 2.5;
    return size;
  };
  const std::vector<BoundedSearch::Subtree> all = search_->split(bound, subtrees, counters_);
  double total = 0;
  for (const BoundedSearch::Subtree& subtree : all) total += sizeOf(subtree);
  for (const BoundedSearch::Subtree& subtree : all) {
    if (shares_.empty() || shares_.back().part * forecast_ >= kExpansionsPerShare) shares_.emplace_back();
    shares_.back().paths.append(subtree.path) += ' ';
    shares_.back().part += sizeOf(subtree) / total;
  }
}

int Round::searchOn() {
  if (ownShare_ == kNoShare) beginShare();
  const int expanded = search_->expandBatch(ownIsLent_ ? uncounted_ : counters_);
  if (search_->exhausted()) finishShare(ownShare_, uncounted_);
  return expanded;
}

// With none left, it takes back the last that was lent, which a helper is the least likely to have begun.
void Round::beginShare() {
  ownIsLent_ = nextShare_ == std::ssize(shares_);
  ownShare_ = ownIsLent_ ? nextShare_ - 1 : nextShare_++;
  while (shares_[ownShare_].finished) --ownShare_;
  uncounted_ = {};
  search_->begin(bound_, pathsIn(shares_[ownShare_].paths));
}

void Round::finishShare(int share, const Counters& counted) {
  if (std::exchange(shares_[share].finished, true)) return;
  --unfinished_;
  partFinished_ += shares_[share].part;
  counters_ = counters_.then(counted);
  if (share == ownShare_) ownShare_ = kNoShare;
}

std::string Round::lend() {
  if (!shared() || nextShare_ == std::ssize(shares_)) return "";
  std::string chore = heading_;
  putNumber(chore, nextShare_);
  return chore + shares_[nextShare_++].paths;
}

// See Chore::result().
void Round::settle(std::string_view result) {
  if (!shared() || !result.starts_with(heading_)) return;
  result.remove_prefix(heading_.size());
  const std::int64_t share = takeNumber(result);
  const Counters counted{takeNumber(result), takeNumber(result)};
  if (share >= nextShare_ || (share == ownShare_ && !ownIsLent_)) return;
  if (!result.empty()) search_->arrivals().emplace_back(result);
  finishShare(static_cast<int>(share), counted);
}

double Round::forecast() const {
  constexpr double kTrust = 0.1;  // The forecast counts as much as a tenth of the round does.
  const auto done = static_cast<double>(counters_.expanded);
  return done +
         std::max(0.0, 1 - partFinished_) * (shared() ? (done + kTrust * forecast_) / (partFinished_ + kTrust)
                                                      : std::max(forecast_ - done, done / 4));
}

}  // namespace fewest
