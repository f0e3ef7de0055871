#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "puzzle/answer/answer.hpp"
#include "puzzle/method.hpp"
#include "puzzle/shape.hpp"
#include "puzzle/solver.hpp"
#include "puzzle/space.hpp"
#include "text/diagnostic.hpp"
#include "text/json.hpp"

namespace fewest {

// The cells over which a search is drawn as it spreads.
struct MapWindow {
  static constexpr int kLongestSide = 512;

  std::int64_t top;
  std::int64_t left;
  int rows;
  int columns;
};

// A puzzle's rules with a position in it. Solving and replay are written once, against this.
class Puzzle {
 public:
  virtual ~Puzzle() = default;

  [[nodiscard]] virtual std::unique_ptr<Puzzle> clone() const = 0;

  // Makes the run's moves until one is illegal, and returns how many it made.
  virtual Steps play(Run run) = 0;
  // About the most that play() can cost.
  [[nodiscard]] virtual Work workOf(Run /*run*/) const { return 1; }
  [[nodiscard]] virtual bool solved() const = 0;

  // Why play() refuses this move here.
  [[nodiscard]] virtual Diagnostic whyIllegal(Move /*move*/) const { return Diagnostic("move-blocked"); }

  // Where a whole route leads; null if one of its moves is illegal.
  [[nodiscard]] std::unique_ptr<Puzzle> after(const Route& route) const {
    std::unique_ptr<Puzzle> end = clone();
    for (const Run run : route.runs()) {
      if (end->play(run) < run.count()) return nullptr;
    }
    return end;
  }

  [[nodiscard]] bool solvedBy(const Route& route) const {
    const std::unique_ptr<Puzzle> end = after(route);
    return end && end->solved();
  }

  // For drawing: what never moves, and what does. Each puzzle's scene.ts has the layout.
  [[nodiscard]] virtual Json scene() const = 0;
  [[nodiscard]] virtual std::vector<double> position() const = 0;
  [[nodiscard]] virtual std::string positionText() const = 0;

  [[nodiscard]] virtual std::optional<MapWindow> map() const { return std::nullopt; }

  // The same puzzle with its pieces where a search's picture has them.
  [[nodiscard]] virtual std::unique_ptr<Puzzle> placedAt(const Picture& /*picture*/) const { return clone(); }

  // Whether a search's move from here to this picture is that of a piece which must first be swapped to.
  [[nodiscard]] virtual bool swapsFor(const Picture& /*next*/) const { return false; }

  // Makes a search's move, and adds it to a route in the search's letters.
  void follow(Move move, const Picture& next, Route& route) {
    Route step;
    step.append(Move::kSwap, swapsFor(next) ? 1 : 0);
    step.append(move);
    const Route played = inRequestLetters(step);
    for (const Run run : played.runs()) play(run);
    for (const Run run : step.runs()) route.append(run.move());
  }

  // Its states, for the user's own heuristic. `window` is for an audit of a puzzle that has no end of them.
  [[nodiscard]] virtual OrError<std::unique_ptr<Space>> space(const MoveOrder& /*order*/,
                                                              std::optional<Shape> /*window*/) const {
    return notTaken("heuristic");
  }

  // Where an illegal move would take things, in a puzzle where one is a fall and so can be drawn.
  [[nodiscard]] virtual std::optional<std::vector<double>> fall(Move /*move*/) const { return std::nullopt; }

  // Why the goal is out of reach, where that can be told without a search.
  [[nodiscard]] virtual std::optional<Diagnostic> whyUnsolvable() const { return std::nullopt; }

  // Whether the goal is within reach, where that can.
  [[nodiscard]] virtual bool surelySolvable() const { return false; }

  // A search from this position, or why the method does not suit the puzzle.
  [[nodiscard]] virtual OrError<std::unique_ptr<Solver>> search(const Method& method) const = 0;

  // A search among only the routes of odd length, or of even. Its lower bound and status can show that no
  // route has some length; it keeps no route. Null where it would show nothing that search() does not.
  [[nodiscard]] virtual std::unique_ptr<Solver> searchOfParity(bool /*odd*/, const Method& /*method*/) const {
    return nullptr;
  }

  // Counts the routes of `steps` moves, which is the proven optimum. Once it has ended with kSolved, its
  // explainRoute() adds their `count`, and as `routes` the first `list` in the alphabet, in the request's
  // letters. Declare what it calls weak, as the elements are linked without it.
  [[nodiscard]] virtual OrError<std::unique_ptr<Solver>> countRoutes(Steps steps, std::size_t list,
                                                                     Bytes bytes) const = 0;

  // Routes written as the numbers of the pieces that move, or as each position in turn, for a puzzle that has
  // such forms. Nothing if it is not one.
  [[nodiscard]] virtual std::optional<Answer> routeOfPieces(std::span<const std::int64_t> /*pieces*/) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual OrError<std::optional<Answer>> routeThrough(std::string_view /*positions*/) const {
    return std::nullopt;
  }

  // What was guessed in reading the puzzle.
  [[nodiscard]] virtual std::vector<Diagnostic> guesses() const { return {}; }

  // Where a request may choose the goal: the one in use, as a request would give it. If that was only
  // assumed, also another usual one that this position is at, or can reach. Empty for none.
  [[nodiscard]] virtual std::string goalText() const { return {}; }
  [[nodiscard]] virtual std::string_view otherGoalHere() const { return {}; }
  [[nodiscard]] virtual std::string_view otherGoalInReach() const { return {}; }

  // A search's route in the letters that the request asked for, which are those that play() takes.
  [[nodiscard]] virtual Route inRequestLetters(const Route& route) const { return route; }

 protected:
  Puzzle() = default;
  Puzzle(const Puzzle&) = default;
  Puzzle& operator=(const Puzzle&) = default;
};

}  // namespace fewest
