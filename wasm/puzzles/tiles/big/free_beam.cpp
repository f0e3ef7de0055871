#include "puzzles/tiles/big/free_beam.hpp"

#include <bit>
#include <utility>

namespace fewest {
namespace {

// Only the root has four children, as no other node turns back.
std::size_t mostChildren(int width) { return 3U * width + 1; }

std::size_t seenSlots(int width) { return std::bit_ceil(4U * width + 512); }

}  // namespace

FreeBeam::FreeBeam(RankedBoard& board, Limits limits, Counters& counters)
    : board_(&board), limits_(limits), counters_(&counters), seen_(seenSlots(limits.width)) {
  nodes_.reserve(limits.width);
  nextNodes_.reserve(limits.width);
  children_.reserve(mostChildren(limits.width));
  nodes_.push_back({{}, {.manhattan = board.manhattan()}});
}

Bytes FreeBeam::bytesFor(int width) { return kFixedBytes + kBytesPerNode * width; }

Work FreeBeam::advance() {
  constexpr std::size_t kBatch = 128;
  const std::size_t count = selecting_ ? children_.size() : nodes_.size();
  const std::size_t begin = cursor_;
  const std::size_t end = std::min(count, begin + kBatch);
  cursor_ = end == count ? 0 : end;
  if (selecting_) {
    for (std::size_t index = begin; index < end; ++index) select(children_[index]);
    if (end == count) endSelection();
    return 4;
  }
  for (std::size_t index = begin; index < end; ++index) expand(index);
  if (end == count) endExpansion();
  return 3 + static_cast<Work>(end - begin) * 5 / 4;
}

void FreeBeam::walkTo(const Trail& trail) {
  const int fork = std::min(walked_.depth, walked_.trail.fork(trail, walked_.settled, depth_));
  for (int depth = walked_.depth - 1; depth >= fork; --depth)
    board_->slide(opposite(walked_.trail.at(depth)));
  for (int depth = fork; depth < depth_; ++depth) board_->slide(trail.at(depth));
  walked_.trail = trail;
  walked_.depth = depth_;
}

void FreeBeam::expand(std::uint32_t parent) {
  const Node& node = nodes_[parent];
  walkTo(node.trail);
  ++counters_->expanded;
  unsigned moves = board_->legalMoves();
  if (depth_ > 0) moves &= ~(1U << indexOf(opposite(node.trail.at(depth_ - 1))));
  for (; moves != 0; moves &= moves - 1) {
    const auto move = static_cast<Move>(std::countr_zero(moves));
    ++counters_->generated;
    const Child child{board_->rankAfter(move, node.rank), 4 * parent + indexOf(move)};
    if (depth_ + 1 + child.rank.manhattan >= limits_.stepsToBeat) continue;
    children_.push_back(child);
    ++histogram_[bucketOf(child.rank.score)];
    if (child.rank.score < leader_.rank.score) leader_ = child;
    if (!board_->bringsBlankHome(move)) continue;
    const int cost = child.rank.score + (depth_ + 1) * limits_.moveCost;
    if (child.rank.manhattan == 0 || (cost < best_.cost && !best_.arrived)) {
      best_ = {{trailOf(child), walked_.settled, depth_ + 1}, cost, child.rank.manhattan == 0};
    }
  }
}

Trail FreeBeam::trailOf(const Child& child) const {
  Trail trail = nodes_[child.parentAndMove / 4].trail;
  trail.set(depth_, static_cast<Move>(child.parentAndMove % 4));
  return trail;
}

void FreeBeam::endExpansion() {
  counters_->noteStored(std::ssize(nodes_) + std::ssize(children_));
  if (children_.empty() || arrived()) return finish();
  if (const int cost = leader_.rank.score + depth_ * limits_.moveCost; cost < lowestCost_) {
    lowestCost_ = cost;
    lowestCostDepth_ = depth_;
  }
  if (depth_ - lowestCostDepth_ > limits_.patience) return finish();

  roomAtCutoff_ = std::min(limits_.width, static_cast<int>(children_.size()));
  for (cutoff_ = 0; histogram_[cutoff_] < roomAtCutoff_; ++cutoff_) roomAtCutoff_ -= histogram_[cutoff_];
  justSettled_ = depth_ + 1 - walked_.settled == Trail::kCapacity;
  if (justSettled_) settleWord();
  selecting_ = true;
}

// The trails are full, so the leader's oldest moves become final.
void FreeBeam::settleWord() {
  walkTo(nodes_[leader_.parentAndMove / 4].trail);
  for (int count = 0; count < Trail::kMovesPerWord; ++count) {
    settled_.push_back(walked_.trail.at(walked_.settled++));
  }
}

void FreeBeam::select(const Child& child) {
  const int bucket = bucketOf(child.rank.score);
  if (bucket > cutoff_ - int{roomAtCutoff_ == 0}) return;
  const Trail trail = trailOf(child);
  const int last = walked_.settled - 1;
  if (justSettled_ && trail.wordAt(last) != walked_.trail.wordAt(last)) return;
  // The slot tells part of the hash already, so the score makes up for those bits.
  const std::uint32_t key = child.rank.hash + child.rank.score + 1;
  if (std::exchange(seen_[child.rank.hash & (seen_.size() - 1)], key) == key) return;
  roomAtCutoff_ -= int{bucket == cutoff_};
  nextNodes_.push_back({trail, child.rank});
}

void FreeBeam::endSelection() {
  nodes_.swap(nextNodes_);
  nextNodes_.clear();
  children_.clear();
  histogram_.fill(0);
  firstBucket_ += cutoff_ - kBuckets / 2;
  leader_.rank.score = kWorst;
  ++depth_;
  selecting_ = false;
}

void FreeBeam::finish() {
  const std::vector<Move> moves = movesOf(walked_);
  for (int depth = walked_.depth - 1; depth >= 0; --depth) board_->slide(opposite(moves[depth]));
  running_ = false;
}

std::vector<Move> FreeBeam::movesOf(const Path& path) const {
  std::vector<Move> moves(path.depth);
  for (int depth = 0; depth < path.depth; ++depth) {
    moves[depth] = depth < path.settled ? settled_[depth] : path.trail.at(depth);
  }
  return moves;
}

}  // namespace fewest
