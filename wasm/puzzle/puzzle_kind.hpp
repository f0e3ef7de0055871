#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "puzzle/contest.hpp"
#include "puzzle/generator.hpp"
#include "puzzle/puzzle.hpp"
#include "puzzle/request.hpp"

namespace fewest {

// An algorithm that cannot run on a kind of puzzle, and the code of the diagnostic that says why.
struct UnsuitedAlgorithm {
  Algorithm algorithm;
  std::string_view code;
};

// What a kind of puzzle can do. Only the first two members are needed. The engine, the page and the command
// line all work from this, so none of them names a puzzle.
struct PuzzleKind {
  std::string_view name;

  // Reads the position that a request describes.
  OrError<std::unique_ptr<Puzzle>> (*open)(const Request&) = nullptr;

  // Where a start may hold many puzzles: a list with each one's `start`, and its `goal` if it has one.
  OrError<Json> (*split)(const Request&) = nullptr;

  // It takes every other textbook algorithm.
  std::span<const UnsuitedAlgorithm> unsuited{};
  bool solvesRowByRow = false;

  // What a request's fields may hold, the default first. With no choices, the field is refused.
  std::span<const std::string_view> heuristics{};
  std::span<const std::string_view> movers{};  // The second's letters are the opposites of the first's.
  bool takesGoal = false;

  // Declare this and `contests` weak, and CMakeLists.txt can leave them out of an embed.
  OrError<std::unique_ptr<Job>> (*generate)(const GeneratorRequest&) = nullptr;
  bool generatesToSize = false;

  // Where some starts have no solution: any one that has, and one like the request's that has not. Each gives
  // a request, and is declared weak too.
  OrError<Json> (*shuffle)(const GeneratorRequest&) = nullptr;
  OrError<Json> (*spoil)(const Request&, Random) = nullptr;

  // Counts states by their true distance, and by each heuristic's estimate of it.
  std::unique_ptr<Job> (*census)(const Request&) = nullptr;

  // A start for an audit that was given none, where only the size matters. Declare it weak too.
  OrError<std::string> (*anyStart)(const Request&, std::optional<Shape> size) = nullptr;

  std::span<const Contest> contests{};

  // The code of a diagnostic, or nothing.
  [[nodiscard]] std::string_view whyUnsuited(Algorithm wanted) const {
    for (const auto [algorithm, code] : unsuited) {
      if (algorithm == wanted) return code;
    }
    return wanted == Algorithm::kRowByRow && !solvesRowByRow ? "has-no-rows" : "";
  }
};

}  // namespace fewest
