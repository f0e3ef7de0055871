// The parts of a BoundedSearch that do not run for each node, and so are built for size.

#include <algorithm>
#include <ranges>
#include <utility>

#include "puzzles/tiles/patterns/bounded_search.hpp"

namespace fewest {

BoundedSearch::BoundedSearch(const PatternSet& set, const Board& start, const MoveFilter& filter,
                             unsigned firstMoves)
    : ranked_(isWide(start.shape)), filter_(&filter) {
  const Shape shape = start.shape;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    root_.tiles[cell] = start.tiles[cell];
    for (const Move move : kDirections) {
      const int other = shape.beside(cell, move);
      beside_[4 * cell + indexOf(move)] = other == kNoCell ? cell : other;
      legalMoves_[cell] |= (other != kNoCell ? 1 : 0) << indexOf(move);
    }
  }
  root_.blank = start.blank();
  root_.moves = legalMoves_[root_.blank] & firstMoves;
  root_.filter = MoveFilter::kStart;
  for (int split = 0; split < kSplits; ++split) {
    int pattern = 0;
    for (const PatternView& view : set.splits()[split]) addPattern(split, pattern++, view, start);
    estimate_ = std::max(estimate_, -root_.tallies[split].slack);
  }
}

void BoundedSearch::addPattern(int split, int pattern, const PatternView& view, const Board& start) {
  const Placement placement = view.placementIn(start.tiles);
  const int number = view.table->movesHome(placement, view.cellSeenAs[root_.blank]);
  Tally& tally = root_.tallies[split];
  tally.cells[pattern] = placement.cells;
  tally.orders[pattern] = packedOrder(placement.word, placement.bit, number);
  tally.slack = static_cast<std::int16_t>(tally.slack - number);
  Slides& slides = slides_[split][pattern];
  for (int slide = 0; slide < 4 * start.shape.cells(); ++slide) {
    const std::uint32_t from = view.cellSeenAs[beside_[slide]];
    const CellSet to = 1U << view.cellSeenAs[slide / 4];
    slides[slide] = {1U << from | to, ((1U << from) - 1) & ~to, to - 1, from};
  }
  for (int tile = 1; tile < start.shape.cells(); ++tile) {
    if (view.labelOfTile[tile] != PatternView::kNotInPattern)
      readers_[split][tile] = {view.table->reader(), slides.data(), static_cast<std::uint32_t>(pattern)};
  }
}

// Most of a round's nodes are about half-way, so that is where the least slack comes down to 0.
void BoundedSearch::taper(int bound, int tenths) {
  const int free = bound * 55 / 100;
  const int slack = kSplits * bound + root_.slack();
  tapered_ = tenths > 0;
  for (int left = 0; left < bound; ++left)
    leastSlack_[left] =
        (tenths * slack * std::max(left - free, 0) + 10 * (bound - free) - 1) / (10 * (bound - free));
}

void BoundedSearch::begin(int bound, std::span<const Path> paths) {
  stack_.size = 0;
  ancestry_.clear();
  Counters unused;
  for (const Path& path : std::views::reverse(paths)) {
    batch_.size = 0;
    Node& root = *batch_.extend(1) = root_;
    root.movesLeft = bound;
    for (Tally& tally : root.tallies) tally.slack = static_cast<std::int16_t>(tally.slack + bound);
    for (const char digit : path) {
      batch_.room.front().moves = 1 << (digit - '0');
      addChildren(0, expand(unused), next_);
      std::swap(batch_, next_);
    }
    stack_.takeTop(batch_.size, batch_);
  }
  if (bound == 0) arrivals_.emplace_back();
}

std::vector<BoundedSearch::Subtree> BoundedSearch::split(int bound, int count, Counters& counters) {
  begin(bound);
  Nodes layer;
  while (stack_.size > 0 && stack_.size < count && arrivals_.empty()) {
    std::swap(layer, stack_);
    while (layer.size > 0) {
      batch_.size = 0;
      batch_.takeTop(std::min(layer.size, kMostBatch), layer);
      addChildren(0, expand(counters), stack_);
    }
  }
  std::vector<Subtree> subtrees;
  int most = 0;
  for (const Node& node : stack_.all()) most = std::max(most, node.slack());
  for (int slack = most; slack >= 0; slack -= 2) {
    for (const Node& node : stack_.all()) {
      if (node.slack() == slack) subtrees.push_back({ancestry_.pathTo(node.id), slack});
    }
  }
  batch_.size = 0;
  stack_ = {};
  return subtrees;
}

void BoundedSearch::sweep() {
  ancestry_.sweep([&](auto visit) {
    for (Nodes* live : {&batch_, &stack_}) {
      for (Node& node : live->all()) visit(node.id);
    }
  });
}

// A node with no moves left has estimates of 0, so it is the goal.
void BoundedSearch::noteArrivals(std::span<const Node> among) {
  for (const Node& node : among) {
    if (node.movesLeft == 0) arrivals_.push_back(ancestry_.pathTo(node.id));
  }
}

BoundedSearch::Node* BoundedSearch::Nodes::extend(int count) {
  if (std::ssize(room) < size + count) room.resize(static_cast<std::size_t>(size + count) * 3 / 2);
  return room.data() + std::exchange(size, size + count);
}

void BoundedSearch::Nodes::takeTop(int count, Nodes& from) {
  from.size -= count;
  std::copy_n(from.room.begin() + from.size, count, extend(count));
}

}  // namespace fewest
