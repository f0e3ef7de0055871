#include "puzzles/tiles/big/mender.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "puzzles/tiles/big/moves.hpp"

namespace fewest {
namespace {

constexpr int kMoveCostToGather = 200;
constexpr int kLastMoveCost = 8;
constexpr int kCoolingPercent = 88;
constexpr int kPull = 200;

constexpr int kWidth = 40;
constexpr int kPatience = 20;
constexpr int kLongestStretch = 60;
constexpr int kLongestStride = 20;
constexpr int kReorderingsPerMove = 20;
constexpr int kSlack = 10;  // A draft seldom shrinks by more.
constexpr int kLongestDraft = 8000;

}  // namespace

Mender::Mender(RankedBoard& board, int mostMoves, Random& random, Counters& counters)
    : board_(&board), random_(&random), counters_(&counters), mostMoves_(mostMoves) {
  while (const std::optional<Move> move = board.towardsBlankHome()) {
    board.slide(*move);
    draft_.push_back(*move);
  }
  begin_ = end_ = size();
  seek(0, 0);
}

Bytes Mender::mostBytes() {
  constexpr Bytes kPerMove = 16;
  return kLongestDraft * kPerMove + FreeBeam::bytesFor(kWidth);
}

Work Mender::advance() {
  if (reorderingsLeft_ > 0) {
    const Work work = tryReordering();
    if (--reorderingsLeft_ == 0) endPass();
    return work;
  }
  if (!beam_) return openStretch();
  if (beam_->running()) return beam_->advance();
  closeStretch();
  if (const int next = begin_ + 1 + random_->below(kLongestStride); next < size()) {
    seek(next, end_);
    return kLongestStretch;
  }
  seek(0, size());
  reorderingsLeft_ = 1 + kReorderingsPerMove * size();
  return adopt(draft_);
}

void Mender::seek(int begin, int end) {
  for (const auto& [at, wanted] : {std::pair{&begin_, begin}, std::pair{&end_, end}}) {
    while (*at < wanted) board_->slide(draft_[(*at)++]);
    while (*at > wanted) board_->slide(opposite(draft_[--*at]));
    board_->reverse();
  }
}

Work Mender::openStretch() {
  const int begin = begin_;
  const int end = std::min(begin + random_->below(kLongestStretch), size());
  seek(begin, end);
  Rank rank;
  for (; begin_ < end; board_->slide(draft_[begin_++])) rank = board_->rankAfter(draft_[begin_], rank);
  seek(begin, end);
  costToBeat_ = rank.score + (end - begin) * moveCost_;
  const FreeBeam::Limits limits{kWidth, std::numeric_limits<int>::max(), kPatience, moveCost_};
  beam_ = std::make_unique<FreeBeam>(*board_, limits, *counters_);
  return kLongestStretch + board_->size() / 64;
}

void Mender::closeStretch() {
  const std::vector<Move> stretch = beam_->moves();
  if (beam_->cost() <= costToBeat_ && size() + std::ssize(stretch) < kLongestDraft) {
    draft_ = spliced(draft_, begin_, end_, stretch);
    end_ = begin_ + static_cast<int>(stretch.size());
  }
  beam_.reset();
}

// A draft that goes from one cell to another twice can take the two ways in either order. They move much the
// same tiles, but differ wherever the route crosses itself, and no short stretch could make that change.
Work Mender::tryReordering() {
  const auto visitAfter = [&](int step, int earliest) {
    do {
      step = nextVisit_[step];
    } while (step <= size() && (step < earliest || random_->below(3) == 0));
    return step;
  };
  const int first = random_->below(size() + 1);
  const int second = visitAfter(first, 0);
  if (second > size()) return 1;
  const int firstEnd = first + 1 + random_->below(second - first);
  const int secondEnd = visitAfter(firstEnd, second);
  if (secondEnd > size()) return 1;
  const std::span<const Move> moves = draft_;
  std::vector<Move> other = spliced(spliced(moves, second, secondEnd, moves.subspan(first, firstEnd - first)),
                                    first, firstEnd, moves.subspan(second, secondEnd - second));
  const Work work = 4 + size() / 16;
  return board_->manhattanChange(other) <= manhattanChange_ ? work + adopt(std::move(other)) : work;
}

Work Mender::adopt(std::vector<Move> draft) {
  draft_ = std::move(draft);
  manhattanChange_ = board_->manhattanChange(draft_);
  nextVisit_ = std::vector<int>(size() + 1);
  std::vector<int> visits(board_->size(), size() + 1);
  for (int step = size(), cell = board_->blankHome(); step >= 0; --step) {
    nextVisit_[step] = std::exchange(visits[cell], step);
    if (step > 0) cell -= board_->stepOf(draft_[step - 1]);
  }
  return size() / 8 + board_->size() / 256;
}

void Mender::endPass() {
  board_->reverse();
  draft_ = retraced(draft_);
  end_ = size();
  seek(0, 0);
  backward_ = !backward_;
  if (backward_) return;
  moveCost_ = moveCost_ * kCoolingPercent / 100;
  if (moveCost_ < kMoveCostToGather) {
    // What is left are swapped tiles, which can only be mended in pairs. So they have to meet.
    moveCost_ = moveCost_ * 2 / 3;
    board_->gather(kPull);
  }
  arrived_ = board_->manhattan() == 0;
  running_ = !arrived_ && moveCost_ >= kLastMoveCost && size() <= mostMoves_ + kSlack;
}

}  // namespace fewest
