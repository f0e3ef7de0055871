#include "puzzle/answer/written_moves.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "puzzle/answer/stray_words.hpp"
#include "puzzle/move_text.hpp"
#include "text/scanner.hpp"

namespace fewest {
namespace {

using enum MoveWord::Kind;

// A word of moves with its numbers. One before it goes with its first move, and one after with its last.
struct Phrase {
  const MoveWord* word;
  const MoveWord* before = nullptr;
  const MoveWord* after = nullptr;
  bool times = false;  // Its number is surely a repeat.
};

Move moveOf(char letter) { return static_cast<Move>(kMoveLetters.find(letter)); }

// A route is in one notation. Arrows beside another only join its moves, and letters that repeat the words
// say nothing new. `S` is south among compass letters, or alone.
OrError<void> settleNotation(std::vector<MoveLine>& lines) {
  std::array<std::string, 4> moves;  // By kind.
  const auto of = [&](MoveWord::Kind kind) -> std::string& { return moves[static_cast<std::size_t>(kind)]; };
  std::vector<MoveWord*> words;
  for (MoveLine& line : lines) {
    for (MoveWord& word : line) {
      if (word.isMove()) of(words.emplace_back(&word)->kind) += word.moves;
    }
  }
  const bool onlySouth = of(kLetters).find_first_not_of('S') == std::string::npos;
  const bool onlyArrows = of(kSpelled).empty() && of(kLetters).empty() && of(kCompass).empty();
  const bool lettersRepeat = of(kLetters) == of(kSpelled);
  for (MoveWord* word : words) {
    if ((word->kind == kArrow && !onlyArrows) || (word->kind == kLetters && lettersRepeat))
      word->kind = kNumbering;
    if (word->kind == kLetters && onlySouth && of(kSpelled).empty()) std::ranges::fill(word->moves, 'D');
    if (word->kind == kCompass && !(onlySouth && of(kSpelled).empty()))
      return refuse("move-unknown", {{"found", word->quoted}}, word->location);
  }
  return {};
}

// Whether a number between two moves is the second's: `U 2R` and `Up, 2 Right`, but not `U2 R` or `Up 2,
// Right`.
bool goesWithNext(const MoveLine& line, std::size_t at, bool numbersLead) {
  const MoveWord& number = line[at];
  const MoveWord& next = line[at + 1];
  if (number.joined() != next.joined()) return next.joined();
  return number.parted() != next.parted() ? number.parted() : numbersLead;
}

// The `8` of `(8 moves)`, but not the `2` of `Right 2 steps`.
bool isTrailingFigure(const MoveLine& line, std::size_t at, std::span<const Phrase> phrases) {
  if (at + 1 == line.size() || line[at + 1].kind != kProse) return line[at - 1].kind == kProse;
  const bool repeats = phrases.size() == 1 || phrases[phrases.size() - 2].after != nullptr;
  return !repeats || !isOneOfWords(line[at + 1].text, "time times step steps 步 次 格");
}

void addPhrases(const MoveLine& line, std::vector<Phrase>& phrases) {
  const std::size_t first = phrases.size();
  auto movesLeft = std::ranges::count_if(line, &MoveWord::isMove);
  Phrase coming{};
  for (std::size_t at = 0; at < line.size(); ++at) {
    const MoveWord& word = line[at];
    if (word.isMove()) {
      coming.word = &word;
      phrases.push_back(std::exchange(coming, {}));
      --movesLeft;
    }
    if (word.kind != kNumber || (movesLeft == 0 && phrases.size() == first)) continue;
    const bool timesBefore = at > 0 && line[at - 1].kind == kTimes;
    if (movesLeft > 0 && (phrases.size() == first ||
                          (!timesBefore && (phrases.back().after != nullptr ||
                                            goesWithNext(line, at, phrases[first].before != nullptr))))) {
      coming.before = &word;
      coming.times = line[at + 1].kind == kTimes;
    } else if (phrases.back().after == nullptr &&
               (movesLeft > 0 || timesBefore ||
                !isTrailingFigure(line, at, std::span(phrases).subspan(first)))) {
      phrases.back().after = &word;
      phrases.back().times = timesBefore;
    }
  }
}

const MoveWord* numberOf(const Phrase& phrase) {
  return phrase.before != nullptr ? phrase.before : phrase.after;
}

Route lettersOf(std::span<const Phrase> phrases) {
  Route route;
  for (const Phrase& phrase : phrases) {
    for (const char letter : phrase.word->moves) route.append(moveOf(letter));
  }
  return route;
}

// `8 down, 2 right`. The numbers are tiles if the first few go the ways that are written: the tile's or the
// blank's.
std::optional<Answer> asPieces(std::span<const Phrase> phrases, const Puzzle& puzzle) {
  std::vector<std::int64_t> pieces;
  for (const Phrase& phrase : phrases) {
    if (numberOf(phrase) == nullptr || phrase.times || phrase.word->moves.size() != 1) return std::nullopt;
    pieces.push_back(numberOf(phrase)->number);
  }
  std::optional<Answer> answer = puzzle.routeOfPieces(pieces);
  if (!answer || answer->route.steps() == 0) return std::nullopt;
  const bool reversed = answer->route.runs().front().move() != moveOf(phrases.front().word->moves.front());
  std::size_t agreed = 0;
  bool agrees = true;
  for (const Run run : answer->route.runs()) {
    for (Steps made = 0; made < run.count() && agrees; ++made) {
      agrees = moveOf(phrases[agreed].word->moves.front()) == (reversed ? opposite(run.move()) : run.move());
      agreed += agrees ? 1 : 0;
    }
  }
  if (agreed < std::min<std::size_t>(phrases.size(), 2)) return std::nullopt;
  if (agrees) return answer;
  answer->route.cutTo(static_cast<Steps>(agreed));
  const std::string& tile = numberOf(phrases[agreed])->quoted;
  answer->illegal = {
      tile, Diagnostic("piece-goes-otherwise", {{"piece", tile}, {"way", phrases[agreed].word->quoted}})};
  return answer;
}

void dropNumbering(std::span<Phrase> phrases) {
  const std::int64_t first = phrases.front().before != nullptr ? phrases.front().before->number : -1;
  if (first != 0 && first != 1) return;
  for (std::size_t at = 0; at < phrases.size(); ++at) {
    if (phrases[at].before == nullptr || phrases[at].before->number != first + static_cast<std::int64_t>(at))
      return;
  }
  for (Phrase& phrase : phrases) phrase.before = nullptr;
}

// A lone number at either end is the count of the moves if it equals it, or stands apart from a word that
// solves.
std::optional<Steps> takeCount(std::span<Phrase> phrases, const Puzzle& puzzle) {
  const auto numbered =
      std::ranges::count_if(phrases, [](const Phrase& phrase) { return numberOf(phrase) != nullptr; });
  const bool leads = phrases.front().before != nullptr;
  Phrase& phrase = leads ? phrases.front() : phrases.back();
  const MoveWord*& number = leads ? phrase.before : phrase.after;
  if (numbered != 1 || number == nullptr || phrase.times || (leads ? phrase.word : number)->joined())
    return std::nullopt;
  constexpr Steps kFewestToBeSure = 4;
  const Route route = lettersOf(phrases);
  const Steps inWord = std::ssize(phrase.word->moves);
  const bool equal = number->number == route.steps() && (inWord > 1 || route.steps() >= kFewestToBeSure);
  if (!equal && (inWord < kFewestToBeSure || !puzzle.solvedBy(route))) return std::nullopt;
  return std::exchange(number, nullptr)->number;
}

OrError<Route> withRepeats(std::span<const Phrase> phrases) {
  Route route;
  Steps total = 0;
  for (const Phrase& phrase : phrases) {
    const std::string& moves = phrase.word->moves;
    for (std::size_t at = 0; at < moves.size(); ++at) {
      const MoveWord* before = at == 0 ? phrase.before : nullptr;
      const MoveWord* number = at + 1 == moves.size() && phrase.after != nullptr ? phrase.after : before;
      const Steps count = number != nullptr ? number->number : 1;
      if (count < 1) return refuse("move-count-zero", {{"found", number->quoted}}, number->location);
      total += count;
      if (total > kMostSteps) return refuse("too-many-moves", {}, phrase.word->location);
      route.append(moveOf(moves[at]), count);
    }
  }
  return route;
}

std::optional<Steps> countOnItsOwnLine(const std::vector<MoveLine>& lines) {
  for (const MoveLine* line : {&lines.front(), &lines.back()}) {
    if (line->size() == 1 && line->front().kind == kNumber) return line->front().number;
  }
  return std::nullopt;
}

}  // namespace

OrError<std::optional<Answer>> routeInWords(std::vector<MoveLine>& lines, const Puzzle& puzzle) {
  if (const auto settled = settleNotation(lines); !settled) return std::unexpected(settled.error());
  std::vector<Phrase> phrases;
  for (const MoveLine& line : lines) addPhrases(line, phrases);
  // `8 → 2 → 1` is a list of tiles.
  const auto joinsNumbers = [](const Phrase& phrase) {
    return phrase.word->kind == kArrow && phrase.word->moves == "R" && numberOf(phrase) != nullptr;
  };
  if (phrases.empty() || (phrases.back().after != nullptr && phrases.front().before != nullptr &&
                          std::ranges::all_of(phrases, joinsNumbers)))
    return std::nullopt;
  if (const auto clean = checkNoStrayWord(lines); !clean) return std::unexpected(clean.error());
  if (std::optional<Answer> answer = asPieces(phrases, puzzle)) return answer;
  dropNumbering(phrases);
  std::optional<Steps> count = takeCount(phrases, puzzle);
  if (!count) count = countOnItsOwnLine(lines);
  OrError<Route> route = withRepeats(phrases);
  if (!route) return std::unexpected(route.error());
  Answer answer = answerOf(std::move(*route));
  if (count && *count != answer.steps)
    answer.guesses.emplace_back("read-count-differs",
                                Diagnostic::Values{{"count", *count}, {"steps", answer.steps}});
  return answer;
}

}  // namespace fewest
