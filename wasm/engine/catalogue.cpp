#include "engine/catalogue.hpp"

#include "engine/registry.hpp"
#include "puzzle/move_text.hpp"

namespace fewest {
namespace {

Json algorithmsOf(const PuzzleKind& kind) {
  Json names = Json::array();
  for (std::size_t index = 0; index < kAlgorithmNames.size(); ++index) {
    if (kind.whyUnsuited(static_cast<Algorithm>(index)).empty()) names.push(kAlgorithmNames[index]);
  }
  return names;
}

Json formatsOf(const PuzzleKind& kind) {
  Json formats = Json::array();
  if (kind.contests.data() == nullptr) return formats;  // Even with a size, as in an embed.
  for (std::size_t at = 0; at < kind.contests.size();) {
    const Contest& contest = kind.contests[at++];
    Json aliases = Json::array();
    while (at < kind.contests.size() && kind.contests[at].alias) aliases.push(kind.contests[at++].name);
    formats.push(Json::object()
                     .set("name", contest.name)
                     .set("aliases", aliases)
                     .set("singleCase", contest.singleCase));
  }
  return formats;
}

}  // namespace

Json describeKinds() {
  Json kinds = Json::array();
  for (const PuzzleKind* kind : puzzleKinds()) {
    Json json = Json::object()
                    .set("name", kind->name)
                    .set("algorithms", algorithmsOf(*kind))
                    .set("heuristics", Json::arrayOf(kind->heuristics))
                    .set("movers", Json::arrayOf(kind->movers))
                    .set("takesGoal", kind->takesGoal)
                    .set("census", kind->census != nullptr)
                    .set("formats", formatsOf(*kind));
    if (kind->generate != nullptr)
      json.set("generator",
               Json::object().set("sized", kind->generatesToSize).set("shuffles", kind->shuffle != nullptr));
    kinds.push(json);
  }
  return kinds;
}

OrError<Json> describeChoices(const Request& request) {
  const auto kind = kindOf(request);
  if (!kind) return std::unexpected(kind.error());
  const auto mover = readChoice("mover", request.mover, (*kind)->movers);
  if (!mover) return std::unexpected(mover.error());
  const auto method = methodOf(request);
  if (!method) return std::unexpected(method.error());
  Json choices = Json::object().set("puzzle", (*kind)->name);
  choices.set("algorithm", kAlgorithmNames[static_cast<std::size_t>(method->algorithm)]);
  if (!(*kind)->heuristics.empty()) choices.set("heuristic", (*kind)->heuristics[method->heuristic]);
  if (!(*kind)->movers.empty()) choices.set("mover", (*kind)->movers[*mover]);
  std::string order;
  for (const Move move : method->order) order += letterOf(*mover == 1 ? opposite(move) : move);
  return choices.set("order", order).set("ties", kTiesNames[static_cast<std::size_t>(method->ties)]);
}

OrError<Json> splitStart(const Request& request) {
  const auto kind = readKind(request.puzzle);
  if (!kind) return std::unexpected(kind.error());
  return (*kind)->split != nullptr ? (*kind)->split(request) : Json::array().push(Json::object());
}

Json likelyFormats(std::string_view input, std::string_view output, std::string_view puzzle) {
  // Almost any file begins with something like a count, so counted formats come last.
  const auto rankOf = [&](const PuzzleKind& kind, const Contest& contest) {
    if (contest.counted) return 2;
    return kind.name == puzzle ? 0 : 1;
  };
  Json names = Json::array();
  for (int rank = 0; rank <= 2; ++rank) {
    for (const PuzzleKind* kind : puzzleKinds()) {
      for (const Contest& contest : kind->contests) {
        const bool spelled = contest.spells == nullptr || contest.spells(input, output);
        if (spelled && !contest.alias && rankOf(*kind, contest) == rank) names.push(contest.name);
      }
    }
  }
  return names;
}

}  // namespace fewest
