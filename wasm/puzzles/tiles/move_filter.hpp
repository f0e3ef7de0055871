#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzles/tiles/board.hpp"

namespace fewest {

// Rejects sequences of moves that only repeat what an earlier sequence does (Taylor and Korf, 1993), so that
// a depth-first search, which remembers no boards, still meets few of them twice.
//
// A sequence is redundant if a shorter or alphabetically earlier one has the same effect and strays no
// further, so fits wherever it does. The first of the shortest routes therefore holds none.
class MoveFilter {
 public:
  // What matters of the moves so far.
  using State = std::uint32_t;
  static constexpr State kStart = 1;
  static constexpr State kRejected = 0;

  static constexpr int kWidestWindow = 4;

  enum class Kind : std::uint8_t {
    kQuick,     // It is built in a few milliseconds.
    kThorough,  // It knows longer sequences, which only a long search repays finding.
    kDetours,   // It rejects a sequence only for a shorter one, and so keeps every shortest route.
  };

  // A state, with a bit for each direction that it does not reject.
  class Step {
   public:
    Step(State state, unsigned allowed) : bits_(state << 4 | allowed) {}
    [[nodiscard]] State state() const { return bits_ >> 4; }
    [[nodiscard]] unsigned allowed() const { return bits_ & 15; }

   private:
    std::uint32_t bits_;
  };

  // The filter for a board of this shape, built on first use.
  static const MoveFilter& of(Shape shape, Kind kind = Kind::kQuick);

  // Finds the redundant sequences of up to `length` moves that fit in `window`.
  MoveFilter(Shape window, int length, bool onlyDetours);

  // Where each move leads, at 4 × state + direction.
  [[nodiscard]] const Step* steps() const { return steps_.data(); }
  [[nodiscard]] State after(State state, Move move) const {
    return steps_[4 * state + indexOf(move)].state();
  }

 private:
  std::vector<Step> steps_;
};

}  // namespace fewest
