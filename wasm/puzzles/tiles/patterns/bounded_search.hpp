#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "puzzle/solver.hpp"
#include "puzzles/tiles/move_filter.hpp"
#include "puzzles/tiles/patterns/ancestry.hpp"
#include "puzzles/tiles/patterns/pattern_set.hpp"

namespace fewest {

// One round of IDA* over a pattern set: a depth-first search for routes of exactly `bound` moves.
//
// It expands a batch of nodes at a time, in passes whose loops have no branch that depends on a node. The
// processor then mispredicts little and has many table reads in flight at once, which stands in for the
// prefetch instruction that WebAssembly lacks. A batch's children are the next batch: if they are too many
// the worst wait on a stack, and if too few the stack makes up the number.
class BoundedSearch {
 public:
  static constexpr int kHighestBound = 255;

  // Sets of directions, a bit for each.
  static constexpr unsigned kAnyMove = 0b1111;
  static constexpr unsigned kUpAndDown = 0b0011;

  // A node whose subtree can be searched apart from the rest.
  struct Subtree {
    Path path;
    int slack;  // How far the splits' estimates are below the moves left, summed. Large subtrees have much.
  };

  // The set must be ready, and outlive this. `firstMoves` are those allowed at the root.
  BoundedSearch(const PatternSet& set, const Board& start, const MoveFilter& filter, unsigned firstMoves);

  [[nodiscard]] int estimate() const { return estimate_; }

  // Makes later searches probes, which leave out the nodes that have used up slack early, and so prove
  // nothing. At `tenths` of 10 a path must keep to an even rate of loss over the first part of the way; at 0
  // it is free.
  void taper(int bound, int tenths);

  // Searches below the nodes that these paths lead to; by default, the root. The bound is at least
  // estimate(), and has its parity.
  void begin(int bound, std::span<const Path> paths = std::array<Path, 1>{});

  // Expands whole layers from the root until one has this many nodes, and gives that, with the most slack
  // first.
  std::vector<Subtree> split(int bound, int count, Counters& counters);

  [[nodiscard]] bool exhausted() const { return batch_.size + stack_.size == 0; }

  // Expands the next batch, and returns how many nodes it had.
  int expandBatch(Counters& counters);
  static Work workOf(int expansions) { return 1 + expansions / 2; }

  // The ways to the goal that have been found, for the caller to take.
  std::vector<Path>& arrivals() { return arrivals_; }

 private:
  // A batch is trimmed or filled to the usual size when it strays too far from it.
  static constexpr int kUsualBatch = 128;
  static constexpr int kLeastBatch = 96;
  static constexpr int kMostBatch = 160;
  static constexpr int kMostCandidates = 4 * kMostBatch;

  // A node as one split sees it.
  struct Tally {
    std::array<CellSet, kMostPatterns> cells;
    // Bits 0 and 1: the pattern's number modulo 4. 2 to 6: its order's bit. 7 to 15: its order's word.
    std::array<std::uint16_t, kMostPatterns> orders;
    std::int16_t slack;  // The moves left, less the split's estimate.
  };

  struct Node {
    std::array<Tally, kSplits> tallies;
    std::array<std::uint8_t, kMostPatternCells> tiles;
    std::uint8_t blank;
    std::uint8_t moves;  // A bit for each that is legal and not redundant.
    std::uint8_t movesLeft;
    MoveFilter::State filter;
    Ancestry::Id id;

    [[nodiscard]] int slack() const { return tallies[0].slack + tallies[1].slack; }
  };

  // Unlike a vector, it clears no node that it has held before.
  struct Nodes {
    std::vector<Node> room;
    int size = 0;

    [[nodiscard]] std::span<Node> all() { return std::span(room).first(size); }
    Node* extend(int count);
    void takeTop(int count, Nodes& from);
  };

  // What one split makes of a move: the changes to its Tally.
  struct Lookup {
    CellSet cells;
    std::uint16_t order;
    std::uint8_t pattern;
    std::uint8_t loss;  // Of slack: 0 or 2.
  };

  // A move of a node in the batch.
  struct Candidate {
    std::array<Lookup, kSplits> lookups;
    const Node* parent;
    std::uint8_t direction;
    std::uint8_t tile;
    std::uint8_t from;
    std::uint8_t slide;  // 4 × the parent's blank + direction.

    [[nodiscard]] int slack() const { return parent->slack() - lookups[0].loss - lookups[1].loss; }
  };

  // A move of the blank, as a table sees it.
  struct SeenSlide {
    CellSet cells;      // The two that change.
    CellSet belowFrom;  // These two give the tile's place in the order, before and after.
    CellSet belowTo;
    std::uint32_t from;
  };

  // How a split looks up one tile's moves.
  struct Reader {
    TableReader table;
    const SeenSlide* slides;
    std::uint32_t pattern;
  };

  using Slides = std::array<SeenSlide, 4 * kMostPatternCells>;

  static std::uint16_t packedOrder(std::uint32_t word, std::uint32_t bit, unsigned number) {
    return static_cast<std::uint16_t>(word << 7 | bit << 2 | (number & 3));
  }

  int expand(Counters& counters);
  int listMoves();
  int keepWithinBound(int split, int count);
  int keepWithinTaper(int count);
  void putNearestLast(int count);
  void addChildren(int first, int count, Nodes& into);
  void noteArrivals(std::span<const Node> among);
  void sweep();
  void addPattern(int split, int pattern, const PatternView& view, const Board& start);

  bool ranked_;
  const MoveFilter* filter_;
  std::array<std::array<Reader, kMostPatternCells>, kSplits> readers_;
  std::array<std::array<Slides, kMostPatterns>, kSplits> slides_;
  std::array<std::uint8_t, 4 * kMostPatternCells> beside_{};  // By slide.
  std::array<std::uint8_t, kMostPatternCells> legalMoves_{};
  Node root_{};  // Its slacks are those of a bound of 0.
  int estimate_ = 0;
  bool tapered_ = false;
  std::array<std::uint8_t, kHighestBound + 1> leastSlack_{};  // By the moves left.
  Nodes batch_;
  Nodes next_;
  Nodes stack_;
  Ancestry ancestry_;
  std::vector<Path> arrivals_;
  std::array<Candidate, kMostCandidates> candidates_;
  std::array<Candidate*, kMostCandidates> survivors_;
};

}  // namespace fewest
