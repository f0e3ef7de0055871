#include "puzzles/tiles/move_filter.hpp"

#include <algorithm>
#include <memory>
#include <numeric>
#include <utility>

#include "search/problem.hpp"

namespace fewest {
namespace {

using State = MoveFilter::State;
using Transitions = std::vector<std::array<State, 4>>;

// Moves of the blank from (0, 0), with the box that they stay in.
struct Sequence {
  std::uint32_t moves = 0;  // Two bits each, the last move lowest.
  std::int8_t length = 0;
  std::int8_t row = 0, column = 0;
  std::int8_t top = 0, bottom = 0, left = 0, right = 0;

  [[nodiscard]] Move move(int index) const { return kDirections[(moves >> (2 * (length - 1 - index))) & 3]; }

  [[nodiscard]] Sequence then(Move move) const {
    const auto toRow = static_cast<std::int8_t>(row + rowStep(move));
    const auto toColumn = static_cast<std::int8_t>(column + columnStep(move));
    return {moves * 4 + indexOf(move),
            static_cast<std::int8_t>(length + 1),
            toRow,
            toColumn,
            std::min(top, toRow),
            std::max(bottom, toRow),
            std::min(left, toColumn),
            std::max(right, toColumn)};
  }

  [[nodiscard]] bool fits(Shape window) const {
    return bottom - top < window.rows && right - left < window.columns;
  }

  [[nodiscard]] bool staysWithin(const Sequence& other) const {
    return top >= other.top && bottom <= other.bottom && left >= other.left && right <= other.right;
  }
};

// The sequences kept so far, by their effect on the tiles.
class Effects {
 public:
  Effects(std::size_t buckets, bool onlyDetours) : onlyDetours_(onlyDetours), buckets_(buckets) {}

  // Keeps the sequence unless it is redundant.
  bool keep(const Sequence& sequence) {
    Grid grid = untouched_;
    const std::uint32_t hash = play(sequence, grid);
    std::uint32_t& first = buckets_[hash & (buckets_.size() - 1)];
    for (std::uint32_t id = first; id != 0; id = kept_[id - 1].next) {
      const Kept& kept = kept_[id - 1];
      if (kept.hash != hash || !kept.sequence.staysWithin(sequence)) continue;
      if (onlyDetours_ && kept.sequence.length == sequence.length) continue;
      Grid other = untouched_;
      play(kept.sequence, other);
      if (other == grid) return false;
    }
    kept_.push_back({sequence, hash, std::exchange(first, kept_.size() + 1)});
    return true;
  }

 private:
  static constexpr int kSide = 2 * MoveFilter::kWidestWindow - 1;  // The blank starts in the middle.
  using Grid = std::array<std::uint8_t, std::size_t{kSide} * kSide>;

  struct Kept {
    Sequence sequence;
    std::uint32_t hash;
    std::uint32_t next;
  };

  // Returns a hash of where the tiles end up.
  static std::uint32_t play(const Sequence& sequence, Grid& grid) {
    std::uint32_t hash = 0;
    for (int index = 0, blank = kSide * kSide / 2; index < sequence.length; ++index) {
      const int cell = blank + rowStep(sequence.move(index)) * kSide + columnStep(sequence.move(index));
      hash ^= hashOf(grid[cell] * 256 + cell) ^ hashOf(grid[cell] * 256 + blank);
      std::swap(grid[cell], grid[blank]);
      blank = cell;
    }
    return hash;
  }

  Grid untouched_ = [] {
    Grid grid{};
    std::iota(grid.begin(), grid.end(), 0);
    return grid;
  }();
  bool onlyDetours_;
  std::vector<std::uint32_t> buckets_;  // A power of two.
  std::vector<Kept> kept_;              // They are numbered from 1, as 0 ends a chain.
};

// Aho and Corasick's automaton: a trie of the sequences, in which a missing branch leads to wherever the
// same move leads from the longest suffix that is also in the trie.
Transitions automatonFor(const std::vector<Sequence>& redundant) {
  constexpr State kMissing = MoveFilter::kStart;
  constexpr std::array kNoBranches{kMissing, kMissing, kMissing, kMissing};
  Transitions next(2, kNoBranches);
  for (const Sequence& sequence : redundant) {
    State state = MoveFilter::kStart;
    for (int index = 0; index + 1 < sequence.length; ++index) {
      const int move = indexOf(sequence.move(index));
      if (next[state][move] == kMissing) {
        next[state][move] = static_cast<State>(next.size());
        next.push_back(kNoBranches);
      }
      state = next[state][move];
    }
    next[state][sequence.moves & 3] = MoveFilter::kRejected;
  }
  std::vector<std::pair<State, State>> queue{{MoveFilter::kStart, MoveFilter::kStart}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const auto [state, suffix] = queue[head];
    for (std::size_t move = 0; move < kDirections.size(); ++move) {
      const State fallback = state == MoveFilter::kStart ? MoveFilter::kStart : next[suffix][move];
      if (next[state][move] == kMissing) {
        next[state][move] = fallback;
      } else if (next[state][move] != MoveFilter::kRejected) {
        queue.emplace_back(next[state][move], fallback);
      }
    }
  }
  return next;
}

unsigned allowedBy(const std::array<State, 4>& targets) {
  unsigned allowed = 0;
  for (std::size_t move = 0; move < targets.size(); ++move)
    allowed |= (targets[move] != MoveFilter::kRejected ? 1 : 0) << move;
  return allowed;
}

}  // namespace

const MoveFilter& MoveFilter::of(Shape shape, Kind kind) {
  struct Kept {
    Shape window;
    Kind kind;
    std::unique_ptr<MoveFilter> filter;
  };
  static std::vector<Kept> filters;
  const Shape window{std::min(shape.rows, kWidestWindow), std::min(shape.columns, kWidestWindow)};
  for (const Kept& kept : filters) {
    if (kept.window == window && kept.kind == kind) return *kept.filter;
  }
  // Finding longer sequences takes more time than it saves. A narrow board has fewer to try.
  const bool narrow = std::min(shape.rows, shape.columns) == 2;
  const int usual = kind == Kind::kThorough ? 12 : 10;
  const int length = narrow ? 14 : usual;
  filters.push_back({window, kind, std::make_unique<MoveFilter>(window, length, kind == Kind::kDetours)});
  return *filters.back().filter;
}

MoveFilter::MoveFilter(Shape window, int length, bool onlyDetours) {
  Effects effects(std::size_t{32} << length, onlyDetours);
  std::vector<Sequence> redundant;
  std::vector<Sequence> layer(1);
  effects.keep(layer.front());
  Transitions next = automatonFor(redundant);
  while (length-- > 0) {
    for (const Sequence& sequence : std::exchange(layer, {})) {
      State state = kStart;
      for (int index = 0; index < sequence.length; ++index)
        state = next[state][indexOf(sequence.move(index))];
      for (const Move move : kDirections) {
        const Sequence longer = sequence.then(move);
        if (next[state][indexOf(move)] == kRejected || !longer.fits(window)) continue;
        (effects.keep(longer) ? layer : redundant).push_back(longer);
      }
    }
    next = automatonFor(redundant);
  }
  for (const std::array<State, 4>& targets : next) {
    for (const State target : targets) steps_.emplace_back(target, allowedBy(next[target]));
  }
}

}  // namespace fewest
