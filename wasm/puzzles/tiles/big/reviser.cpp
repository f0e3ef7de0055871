#include "puzzles/tiles/big/reviser.hpp"

#include <algorithm>
#include <vector>

#include "puzzles/tiles/big/mender.hpp"
#include "puzzles/tiles/big/moves.hpp"
#include "puzzles/tiles/homes.hpp"

namespace fewest {
namespace {

// Fitted on 7×7 boards by logistic regression: at each level of a beam, which node did the route go through?
constexpr Weights kBeamWeights{.misplaced = 100,
                               .distance = 480,
                               .straight = -1300,
                               .square = 400,
                               .remoteMisplaced = 45,
                               .remoteSquare = 4,
                               .rimDistance = 500,
                               .conflict = 900,
                               .rimConflict = 1200,
                               .torn = 240,
                               .strain = -25,
                               .remoteStrain = 5,
                               .across = 40,
                               .flipped = 400,
                               .diagonal = 60,
                               .blankDistance = -110,
                               .blankRim = 1000};

constexpr int kMostCellsForTables = 16;  // Up to here a proof comes sooner.
constexpr int kMostCellsForBeam = 64;
constexpr int kThin = 5;
constexpr int kMostCellsIfThin = 100;
constexpr int kLongestForBeam = 400;
constexpr int kFarthestToMend = 2000;  // By Manhattan distance.
constexpr int kFullShare = 24;
constexpr Work kWorkOnTrust = 25'000'000;
constexpr int kBeamPatience = 100;
constexpr int kLeastWidth = 200;
// For each move of the route. So a beam costs about a tenth of all the work before it.
constexpr int kWorkPerWidth = 10;

class StretchReviser final : public Reviser {
 public:
  StretchReviser(const Board& start, const Board& goal, bool light, bool promising, Counters& counters)
      : start_(&start), goal_(&goal), light_(light), promising_(promising), counters_(&counters) {}

  bool begin(const Route& route, MemoryBudget& budget) override;
  Work advance(Route& route) override;
  [[nodiscard]] bool busy() const override { return board_ != nullptr; }
  [[nodiscard]] int share() const override {
    return helped_ || (promising_ && spent_ < kWorkOnTrust) ? kFullShare : 1;
  }

 private:
  Work finish(Route& route, bool arrived, const std::vector<Move>& stretch);

  const Board* start_;
  const Board* goal_;
  bool light_;      // The tiles are all near their homes.
  bool promising_;  // It is likely to beat the staged beams.
  Counters* counters_;
  Random random_{1};
  Work spent_ = 0;
  bool helped_ = false;  // It has shortened the route.

  std::vector<Move> moves_;  // The route, or its reverse.
  bool backward_ = false;
  int begin_ = 0;
  int end_ = 0;
  std::unique_ptr<RankedBoard> board_;
  std::unique_ptr<FreeBeam> beam_;  // One of these two searches the stretch.
  std::unique_ptr<Mender> mender_;
};

bool StretchReviser::begin(const Route& route, MemoryBudget& budget) {
  constexpr Bytes kBytesPerMove = 32;  // Its copies as moves, and as a growing Route.
  const int steps = static_cast<int>(route.steps());
  if (!budget.take(RankedBoard::bytesFor(goal_->shape) + kBytesPerMove * steps)) return false;

  // From a third of the route to all of it. The ends would be picked least often, so they get more chances.
  int length = std::min(steps, steps * (30 + random_.below(80)) / 100);
  const bool mending = light_ && (!helped_ || random_.below(4) > 0);
  if (!mending) length = std::min(length, kLongestForBeam - random_.below(kLongestForBeam / 2));
  if (light_ && !helped_) length = steps;
  const int overhang = length / 4;
  begin_ = std::clamp(random_.below(steps - length + 2 * overhang + 1) - overhang, 0, steps - length);
  end_ = begin_ + length;

  const int width = static_cast<int>(kLeastWidth + spent_ / (kWorkPerWidth * (steps + 1)));
  if (!budget.take(mending ? Mender::mostBytes() : FreeBeam::bytesFor(width))) return false;

  for (const Run run : route.runs()) {
    for (Steps count = 0; count < run.count(); ++count) moves_.push_back(run.move());
  }
  backward_ = !backward_;
  if (backward_) moves_ = retraced(moves_);
  Board from = backward_ ? *goal_ : *start_;
  int blank = from.blank();
  for (int index = 0; index < begin_; ++index) blank = from.slide(blank, moves_[index]);
  Board to = from;
  for (int index = begin_; index < end_; ++index) blank = to.slide(blank, moves_[index]);

  board_ = std::make_unique<RankedBoard>(from, to, mending ? Mender::kWeights : kBeamWeights);
  if (mending) {
    mender_ = std::make_unique<Mender>(*board_, length, random_, *counters_);
  } else {
    // A stretch of the same length is welcome too, as it gives later searches other ends.
    beam_ = std::make_unique<FreeBeam>(*board_, FreeBeam::Limits{width, length + 1, kBeamPatience, 0},
                                       *counters_);
  }
  return true;
}

Work StretchReviser::advance(Route& route) {
  Work work = 0;
  if (mender_) {
    work = mender_->running() ? mender_->advance() : finish(route, mender_->arrived(), mender_->moves());
  } else {
    work = beam_->running() ? beam_->advance() : finish(route, beam_->arrived(), beam_->moves());
  }
  spent_ += work;
  return work;
}

Work StretchReviser::finish(Route& route, bool arrived, const std::vector<Move>& stretch) {
  if (arrived && std::ssize(stretch) <= end_ - begin_) {
    moves_ = retraced(spliced(moves_, begin_, end_, stretch));
    if (!backward_) moves_ = retraced(moves_);
    helped_ = helped_ || std::ssize(moves_) < route.steps();
    route = Route(moves_);
  }
  moves_ = std::vector<Move>();
  beam_.reset();
  mender_.reset();
  board_.reset();
  return goal_->shape.cells() + route.steps() / 4;  // For setting the search up, too.
}

}  // namespace

std::unique_ptr<Reviser> reviserFor(const Board& start, const Board& goal, Counters& counters) {
  const int cells = goal.shape.cells();
  if (cells <= kMostCellsForTables) return nullptr;
  int misplaced = 0;
  for (int cell = 0; cell < cells; ++cell) misplaced += int{start.tiles[cell] != goal.tiles[cell]};
  const bool small = cells <= kMostCellsForBeam;
  const int manhattan = Homes(goal).manhattan(start.tiles);
  const bool light = manhattan <= std::min(kFarthestToMend, misplaced * 12 / 5);
  const bool veryLight = manhattan <= std::min(kFarthestToMend / 2, misplaced * 2);
  const bool thin = std::min(goal.shape.rows, goal.shape.columns) <= kThin && cells <= kMostCellsIfThin;
  if (!small && !light && !thin) return nullptr;
  return std::make_unique<StretchReviser>(start, goal, light && !small, small || thin || veryLight, counters);
}

}  // namespace fewest
