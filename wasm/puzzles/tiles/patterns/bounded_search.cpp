#include "puzzles/tiles/patterns/bounded_search.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace fewest {

int BoundedSearch::expandBatch(Counters& counters) {
  if (ancestry_.crowded()) sweep();
  if (batch_.size < kLeastBatch) batch_.takeTop(std::min(stack_.size, kUsualBatch - batch_.size), stack_);
  const int children = expand(counters);
  const int waiting = children > kMostBatch ? children - kUsualBatch : 0;
  if (waiting > 0) {
    putNearestLast(children);
    addChildren(0, waiting, stack_);
  }
  addChildren(waiting, children - waiting, next_);
  std::swap(batch_, next_);
  counters.noteStored(stack_.size + batch_.size);
  return next_.size;
}

// Leaves the batch's moves that stay within the bound in `survivors_`, and returns how many they are.
[[gnu::noinline]] int BoundedSearch::expand(Counters& counters) {
  int count = listMoves();
  counters.expanded += batch_.size;
  counters.generated += count;
  for (int split = 0; split < kSplits; ++split) count = keepWithinBound(split, count);
  next_.size = 0;
  return tapered_ ? keepWithinTaper(count) : count;
}

int BoundedSearch::listMoves() {
  // For each set of directions, those in it as four 16-bit fields.
  static constexpr auto kLists = [] {
    std::array<std::uint64_t, 16> lists{};
    for (unsigned set = 1; set < lists.size(); ++set)
      lists[set] = (lists[set & (set - 1)] << 16) | std::countr_zero(set);
    return lists;
  }();
  std::array<std::uint16_t, kMostCandidates + 4> moves;  // 4 × node + direction.
  const Node* const nodes = batch_.room.data();
  int count = 0;
  for (int node = 0, size = batch_.size; node < size; ++node) {
    const unsigned directions = nodes[node].moves;
    const std::uint64_t list = kLists[directions] + 0x0004000400040004ULL * node;
    std::memcpy(&moves[count], &list, sizeof list);
    count += std::popcount(directions);
  }
  for (int at = 0; at < count; ++at) {
    Candidate& candidate = candidates_[at];
    const Node& node = nodes[moves[at] / 4];
    const unsigned direction = moves[at] % 4;
    const unsigned slide = 4 * node.blank + direction;
    const std::uint8_t from = beside_[slide];
    const std::uint8_t tile = node.tiles[from];
    candidate.parent = &node;
    candidate.direction = direction;
    candidate.tile = tile;
    candidate.from = from;
    candidate.slide = slide;
    survivors_[at] = &candidate;
  }
  return count;
}

// Drops the survivors that this split puts too far from the goal.
int BoundedSearch::keepWithinBound(int split, int count) {
  const InnerOrders& inner = InnerOrders::get();
  const Reader* const readers = readers_[split].data();
  std::array<const std::uint32_t*, kMostCandidates> addresses;
  const auto findAddresses = [&](auto layoutOf) {
    for (int at = 0; at < count; ++at) {
      Candidate& candidate = *survivors_[at];
      const Reader& reader = readers[candidate.tile];
      const SeenSlide& slide = reader.slides[candidate.slide];
      const Tally& tally = candidate.parent->tallies[split];
      const std::uint32_t pattern = reader.pattern;
      const unsigned order = tally.orders[pattern];
      const CellSet cells = tally.cells[pattern] ^ slide.cells;
      const unsigned reordering = TileOrders::reordering(std::popcount(cells & slide.belowFrom),
                                                         std::popcount(cells & slide.belowTo));
      const WordMove move = reader.table.moveOf(reordering, order >> 7);
      addresses[at] = reader.table.wordIn(layoutOf(reader.table.space(), cells, slide.from), move.word);
      Lookup& lookup = candidate.lookups[split];
      lookup.order = packedOrder(move.word, inner.movedBit(move.inner, order >> 2 & 31), order);
      lookup.cells = cells;
      lookup.pattern = pattern;
    }
  };
  if (ranked_) {
    findAddresses([](const PatternSpace& space, CellSet cells, int blank) {
      return space.layoutByRank(space.rankOf(cells), blank);
    });
  } else {
    findAddresses([](const PatternSpace& space, CellSet cells, int blank) {
      return space.layoutByIndex(cells, blank);
    });
  }
  std::array<std::uint32_t, kMostCandidates> words;
  for (int at = 0; at < count; ++at) words[at] = *addresses[at];

  int kept = 0;
  for (int at = 0; at < count; ++at) {
    Candidate* const candidate = survivors_[at];
    Lookup& lookup = candidate->lookups[split];
    const unsigned order = lookup.order;
    const int loss = 1 + TableReader::change(order, words[at], order >> 2 & 31);
    const int slack = candidate->parent->tallies[split].slack;
    lookup.order = (order & ~3U) | ((order + loss - 1) & 3);
    lookup.loss = loss;
    survivors_[kept] = candidate;
    kept += slack >= loss ? 1 : 0;
  }
  return kept;
}

int BoundedSearch::keepWithinTaper(int count) {
  int kept = 0;
  for (Candidate* const candidate : std::span(survivors_).first(count)) {
    survivors_[kept] = candidate;
    kept += candidate->slack() >= leastSlack_[candidate->parent->movesLeft - 1] ? 1 : 0;
  }
  return kept;
}

// When some children have to wait, the order decides whose subtrees come first. Those that seem nearest to
// the goal are the likeliest to hold a route, which ends the last round sooner.
void BoundedSearch::putNearestLast(int count) {
  constexpr int kRanks = 32;
  std::array<Candidate*, kMostCandidates> unsorted;
  std::array<std::uint8_t, kMostCandidates> ranks;
  std::array<int, kRanks + 1> starts{};
  for (int at = 0; at < count; ++at) {
    unsorted[at] = survivors_[at];
    ranks[at] = std::min(unsorted[at]->slack() / 2, kRanks - 1);
    ++starts[ranks[at] + 1];
  }
  for (int rank = 1; rank < kRanks; ++rank) starts[rank] += starts[rank - 1];
  for (int at = 0; at < count; ++at) survivors_[starts[ranks[at]]++] = unsorted[at];
}

// Of these survivors.
[[gnu::noinline]] void BoundedSearch::addChildren(int first, int count, Nodes& into) {
  Node* const children = into.extend(count);
  Ancestry::Id id = ancestry_.size();
  std::uint32_t* link = ancestry_.extend(count);
  const MoveFilter::Step* const steps = filter_->steps();
  bool arrived = false;
  Node* child = children;
  for (const Candidate* const candidate : std::span(survivors_).subspan(first, count)) {
    const Node& parent = *candidate->parent;
    const MoveFilter::Step step = steps[parent.filter * 4 + candidate->direction];
    const int movesLeft = parent.movesLeft - 1;
    *link++ = Ancestry::link(parent.id, candidate->direction);
    // Piece by piece, as one copy of the whole would be a call.
    child->tiles = parent.tiles;
    for (int split = 0; split < kSplits; ++split) {
      const Lookup lookup = candidate->lookups[split];
      const int slack = parent.tallies[split].slack - lookup.loss;
      Tally& tally = child->tallies[split] = parent.tallies[split];
      tally.cells[lookup.pattern] = lookup.cells;
      tally.orders[lookup.pattern] = lookup.order;
      tally.slack = static_cast<std::int16_t>(slack);
    }
    child->tiles[parent.blank] = candidate->tile;
    child->blank = candidate->from;
    child->moves = legalMoves_[candidate->from] & step.allowed();
    child->movesLeft = movesLeft;
    child->filter = step.state();
    child->id = id++;
    arrived |= movesLeft == 0;
    ++child;
  }
  if (arrived) noteArrivals({children, child});
}

}  // namespace fewest
