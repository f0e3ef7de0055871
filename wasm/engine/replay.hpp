#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/request.hpp"

namespace fewest {

// A route on its puzzle, which gives the position after any number of moves without expanding the route.
class Replay {
 public:
  explicit Replay(std::unique_ptr<Puzzle> start);

  static OrError<Replay> open(const Request& request);

  // Adds moves, up to the first illegal one.
  void extend(const Route& route);

  [[nodiscard]] Steps steps() const { return route_.steps(); }

  // The move that could not be made, which would have been number steps() + 1.
  [[nodiscard]] std::optional<Move> illegalMove() const { return illegalMove_; }

  // The puzzle after this many moves, and after the swaps that lead up to the next.
  [[nodiscard]] std::unique_ptr<Puzzle> after(Steps steps) const;

  // The moves that lead to after(steps).
  [[nodiscard]] Route routeTo(Steps steps) const;

  // Up to `most` runs, from the one that holds the move after `steps`: [letter, moves before it, count].
  [[nodiscard]] Json runsFrom(Steps steps, int most) const;

 private:
  struct Checkpoint {
    std::size_t run;
    Steps steps;
    std::unique_ptr<Puzzle> puzzle;
  };

  [[nodiscard]] const Checkpoint& checkpointBefore(Steps steps) const;

  std::unique_ptr<Puzzle> end_;
  Route route_;
  std::optional<Move> illegalMove_;
  std::vector<Checkpoint> checkpoints_;
};

}  // namespace fewest
