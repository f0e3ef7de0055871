#include "puzzle/method.hpp"

#include <algorithm>
#include <string>

#include "puzzle/move_text.hpp"
#include "text/scanner.hpp"

namespace fewest {
namespace {

OrError<MoveOrder> readOrder(std::string_view text, bool reversed) {
  constexpr std::size_t kLongestText = 40;
  MoveOrder order = kDirections;
  if (text.empty()) return order;
  const auto route = readMoves(text.substr(0, kLongestText));
  const bool four = route && text.size() <= kLongestText && route->steps() == 4 && route->runs().size() == 4;
  for (std::size_t place = 0; four && place < order.size(); ++place) {
    const Move move = route->runs()[place].move();
    order[place] = reversed ? opposite(move) : move;
  }
  if (four &&
      std::ranges::all_of(kDirections, [&](Move move) { return std::ranges::count(order, move) == 1; }))
    return order;
  return inField("order", Diagnostic("order-malformed"));
}

}  // namespace

OrError<Method> readMethod(const Request& request, std::span<const std::string_view> heuristics,
                           bool reversed) {
  // WebAssembly's heap ends at 2 GB, and a search must leave room to report what it found.
  constexpr double kMostMegabytes = 1536;
  const auto algorithm = readChoice("algorithm", request.algorithm, kAlgorithmNames);
  if (!algorithm) return std::unexpected(algorithm.error());
  const auto heuristic = heuristics.empty() ? 0 : readChoice("heuristic", request.heuristic, heuristics);
  if (!heuristic) return std::unexpected(heuristic.error());
  const auto order = readOrder(request.order, reversed);
  if (!order) return std::unexpected(order.error());
  const auto ties = readChoice("ties", request.ties, kTiesNames);
  if (!ties) return std::unexpected(ties.error());
  const bool guided = request.estimator != 0 && request.algorithm.empty();
  constexpr int kHighestWeight = 1000;
  if (request.weight > kHighestWeight)
    return inField("weight", Diagnostic("number-too-high", {{"most", kHighestWeight}}));
  const auto bytes = static_cast<Bytes>(std::min(request.maxMegabytes, kMostMegabytes) * kMegabyte);
  return Method{.algorithm = guided ? Algorithm::kAStar : static_cast<Algorithm>(*algorithm),
                .heuristic = *heuristic,
                .estimator = static_cast<Estimator>(request.estimator),
                .weight = request.weight,
                .order = *order,
                .ties = static_cast<Ties>(*ties),
                .budget = MemoryBudget(bytes),
                .ahead = request.ahead};
}

// The code is a released one, and so keeps its name.
std::unexpected<Diagnostic> notTaken(std::string_view field) {
  return inField(field, Diagnostic("tiles-only"));
}

OrError<std::size_t> readChoice(std::string_view field, std::string_view text,
                                std::span<const std::string_view> names) {
  if (text.empty()) return 0;
  Scanner scanner(text);
  scanner.nextLine();
  scanner.skipSpaces();
  const Word whole{scanner.rest(), scanner.location()};
  const Word name = scanner.word();
  const bool alone = !scanner.skipSpaces();
  for (std::size_t index = 0; alone && index < names.size(); ++index) {
    if (std::ranges::equal(name.text, names[index], {}, upper, upper)) return index;
  }
  std::string choices;
  for (const std::string_view name : names) choices.append(choices.empty() ? "" : ", ").append(name);
  const std::string found = scanner.quote(whole);
  return inField(field, Diagnostic("choice-unknown", {{"found", found}, {"choices", choices}}));
}

}  // namespace fewest
