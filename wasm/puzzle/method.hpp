#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "puzzle/inquiry.hpp"
#include "puzzle/request.hpp"
#include "puzzle/tracer.hpp"
#include "search/best_first.hpp"
#include "search/memory.hpp"
#include "text/diagnostic.hpp"

namespace fewest {

enum class Algorithm : std::uint8_t {
  kAuto,
  kBreadthFirst,
  kBidirectional,
  kDepthFirst,
  kIterativeDeepening,
  kGreedy,
  kAStar,
  kIdaStar,
  kRowByRow  // A person's method, for a puzzle that offers it.
};

inline constexpr auto kAlgorithmNames = std::to_array<std::string_view>(
    {"auto", "bfs", "bidirectional", "dfs", "iddfs", "greedy", "astar", "idastar", "row-by-row"});

inline constexpr auto kTiesNames = std::to_array<std::string_view>({"deepest", "newest", "oldest"});

// How a request wants its puzzle solved.
struct Method {
  Algorithm algorithm = Algorithm::kAuto;
  std::size_t heuristic = 0;  // Among those of the puzzle's kind.
  Estimator estimator = Estimator::kNone;
  double weight = 1;
  MoveOrder order = kDirections;
  Ties ties = Ties::kDeepest;
  MemoryBudget budget{256 * kMegabyte};
  Tracer* tracer = nullptr;
  // How many more requests of a batch are waiting, which may repay larger tables. Below 0, none are built.
  double ahead = 0;

  [[nodiscard]] bool informed() const {
    return algorithm >= Algorithm::kGreedy && algorithm <= Algorithm::kIdaStar;
  }

  // A best-first search's.
  [[nodiscard]] Weights weights() const {
    if (algorithm == Algorithm::kGreedy) return {0, 1};
    return {1, algorithm == Algorithm::kAStar ? weight : 1};
  }
};

// With `reversed`, each letter of the request's order stands for the opposite move.
OrError<Method> readMethod(const Request& request, std::span<const std::string_view> heuristics,
                           bool reversed);

// For a field that the puzzle has no use for.
std::unexpected<Diagnostic> notTaken(std::string_view field);

// Which of `names` a request field holds, in any case. An empty field is the first.
OrError<std::size_t> readChoice(std::string_view field, std::string_view text,
                                std::span<const std::string_view> names);

}  // namespace fewest
