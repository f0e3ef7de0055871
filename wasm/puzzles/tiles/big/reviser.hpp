#pragma once

#include <memory>

#include "puzzle/solver.hpp"
#include "puzzles/tiles/board.hpp"
#include "search/memory.hpp"

namespace fewest {

// Shortens a route by solving one stretch of it after another afresh, from either end. A beam sees only a
// little way ahead, so it wastes moves in other places when it comes from the other end, or aims at another
// goal.
class Reviser {
 public:
  Reviser() = default;
  Reviser(const Reviser&) = delete;
  Reviser& operator=(const Reviser&) = delete;
  virtual ~Reviser() = default;

  // Picks a stretch, and takes the memory to search it. False if there is too little.
  virtual bool begin(const Route& route, MemoryBudget& budget) = 0;

  // Does a small piece of the search, and returns what it cost. A route that is no longer replaces `route`.
  virtual Work advance(Route& route) = 0;

  [[nodiscard]] virtual bool busy() const = 0;

  // It deserves this many times the work of the staged beams.
  [[nodiscard]] virtual int share() const = 0;
};

// Null if the puzzle is not one that it does well on. The boards must outlive it.
std::unique_ptr<Reviser> reviserFor(const Board& start, const Board& goal, Counters& counters);

}  // namespace fewest
