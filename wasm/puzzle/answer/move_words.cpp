#include "puzzle/answer/move_words.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "puzzle/move_text.hpp"
#include "text/scanner.hpp"

namespace fewest {
namespace {

using enum MoveWord::Kind;

constexpr std::size_t kLongestQuote = 24;
constexpr int kMostWords = 1'000'000;

// In the order of kMoveLetters.
constexpr std::array<std::string_view, 5> kEnglish{"up north upward upwards", "down south downward downwards",
                                                   "left west", "right east", "swap switch"};
constexpr std::array<std::u32string_view, 5> kChinese{U"上北", U"下南", U"左西", U"右东", U"换"};
constexpr std::array<std::u32string_view, 4> kArrows{U"↑⬆⇧⇑▲", U"↓⬇⇩⇓▼", U"←⬅⇦⇐◀", U"→➡⇨⇒▶⮕"};

// What may stand beside a direction in a Chinese word that is still a move: `空格向上移动`, but not `如下`.
constexpr std::u32string_view kChineseFillers = U"向往朝移动滑推滚走空格块第步然后再将把到方一交切数字号";

std::optional<char> letterFor(char32_t character, std::span<const std::u32string_view> table) {
  for (std::size_t move = 0; move < table.size(); ++move) {
    if (table[move].contains(character)) return kMoveLetters[move];
  }
  return std::nullopt;
}

// `Up`, `moveUp`, or several run together: `UpLeftDown`.
std::string spelledMoves(std::string_view word) {
  constexpr std::size_t kLongestName = 9;
  std::string moves;
  if (word.size() > kMostWords) return moves;
  if (isOneOfWords(word.substr(0, 4), "move")) word.remove_prefix(4);
  for (std::size_t length = kLongestName; length > 0 && !word.empty(); --length) {
    std::size_t move = 0;
    while (move < kEnglish.size() && !isOneOfWords(word.substr(0, length), kEnglish[move])) ++move;
    if (move == kEnglish.size()) continue;
    moves += kMoveLetters[move];
    word.remove_prefix(std::min(length, word.size()));
    length = kLongestName + 1;
  }
  return word.empty() ? moves : "";
}

std::string lettersIn(std::string_view word, std::string_view alphabet) {
  std::string moves;
  for (const char letter : word) {
    const std::size_t move = alphabet.find(upper(letter));
    if (move == std::string_view::npos) return "";
    moves += kMoveLetters[move];
  }
  return moves;
}

void classifyLetters(MoveWord& word) {
  const std::array<std::pair<MoveWord::Kind, std::string>, 3> readings{
      {{kSpelled, spelledMoves(word.text)},
       {kLetters, lettersIn(word.text, kMoveLetters)},
       {kCompass, lettersIn(word.text, "NSWE")}}};
  for (const auto& [kind, moves] : readings) {
    if (moves.empty()) continue;
    word.kind = kind;
    word.moves = moves;
    return;
  }
  if (isOneOfWords(word.text, "x *")) word.kind = kTimes;
}

Word scanNumber(Scanner& scanner, MoveWord& word) {
  const std::string_view rest = scanner.rest();
  const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
  const bool decimal = digits + 1 < rest.size() && rest[digits] == '.' && isDigit(rest[digits + 1]);
  word.kind = decimal ? kFigure : kNumber;
  word.number = decimal ? -2 : wholeNumber(rest.substr(0, digits)).value_or(0);
  if (word.number == 1 && word.gap.ends_with(" -")) word.number = -1;  // No solution.
  return decimal ? scanner.takeWhile([](char letter) { return isDigit(letter) || letter == '.'; })
                 : scanner.take(digits);
}

bool isChinese(char32_t character) { return U'一' <= character && character <= U'鿿'; }

// An arrow, a run of Chinese or of another script, or a symbol, which gives an empty word.
Word scanForeign(Scanner& scanner, MoveWord& word) {
  const auto next = [&] { return scanner.typedAt({{}, scanner.location()}); };
  if (const std::optional<char> arrow = letterFor(next(), kArrows)) {
    word.kind = kArrow;
    word.moves = *arrow;
    return scanner.take(1);
  }
  const auto inScript = [](char32_t character) { return isChinese(character) || character < 0x2000; };
  const Word whole{scanner.rest(), scanner.location()};
  std::size_t length = 0;
  bool isMove = true;
  for (; scanner.peek() == kForeign && inScript(next()); ++length) {
    const std::optional<char> letter = letterFor(next(), kChinese);
    if (letter) word.moves += *letter;
    isMove = isMove && (letter || kChineseFillers.contains(next()));
    // Quoted as it goes, since going back would rescan the line.
    const std::string typed = scanner.quote(scanner.take(1));
    if (length < kLongestQuote) word.quoted += typed;
  }
  if (length == 0) scanner.take(1);
  if (isMove && !word.moves.empty()) word.kind = kSpelled;
  return {whole.text.substr(0, length), whole.location};
}

// Gives nothing at the end of the line.
std::optional<MoveWord> scanWord(Scanner& scanner) {
  MoveWord word;
  Word written;
  while (written.empty()) {
    word.gap += scanner
                    .takeWhile([](char letter) {
                      return !isLetter(letter) && !isDigit(letter) && letter != kForeign && letter != '*';
                    })
                    .text;
    if (scanner.atLineEnd()) return std::nullopt;
    const std::string_view rest = scanner.rest();
    if (rest.front() == '*' && (rest.starts_with("**") || word.gap.ends_with('*') ||
                                rest.substr(0, 3).find_first_of("0123456789") > 2)) {
      word.gap += scanner.take(1).text;
    } else if (isDigit(rest.front())) {
      written = scanNumber(scanner, word);
    } else if (rest.front() == kForeign) {
      written = scanForeign(scanner, word);
      word.gap += written.empty() ? "," : "";
    } else {
      // `RIGHTx2` is three words.
      const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(rest, isLetter) - rest.begin());
      const bool timesFollows =
          letters > 1 && letters < rest.size() && rest[letters - 1] == 'x' && isDigit(rest[letters]);
      written = scanner.take(std::max<std::size_t>(letters - (timesFollows ? 1 : 0), 1));
      word.text = written.text;
      classifyLetters(word);
    }
  }
  word.location = written.location;
  if (word.quoted.empty()) word.quoted = scanner.quote(written);
  if (word.text.empty()) word.text = word.quoted;
  return word;
}

// `Step 3:` or `Right answer:`, before the move at `after`.
void markLabelOfMoves(MoveLine& line, std::size_t after) {
  std::size_t first = after - 1;
  while (first > 0 && !line[first].parted()) --first;
  const std::span<MoveWord> label = std::span(line).subspan(first, after - first);
  if (std::ranges::count(label, kProse, &MoveWord::kind) == 0) return;
  for (MoveWord& word : label)
    word.kind = word.kind == kNumber || word.kind == kNumbering ? kNumbering : kProse;
}

// The same, or `cost:`, `d =` or `Moves left:` before a figure.
void markLabel(MoveLine& line, std::size_t after) {
  MoveWord& last = line[after - 1];
  MoveWord& value = line[after];
  if (last.kind == kNumber) last.kind = kNumbering;
  if (value.isMove()) return markLabelOfMoves(line, after);
  if ((value.kind != kNumber && value.kind != kFigure) || last.kind == kNumbering) return;
  const bool afterProse = after > 1 && line[after - 2].kind == kProse && !last.parted();
  if (last.isMove() && (afterProse || (last.text.size() == 1 && value.gap.contains('=')))) last.kind = kProse;
  const MoveWord* next = after + 1 < line.size() ? &line[after + 1] : nullptr;
  const bool beginsList =
      next != nullptr &&
      (next->kind == kNumber || (next->isMove() && (!next->parted() || next->gap.front() == '.')));
  const bool isEnumValue = last.isMove() && last.gap.ends_with('.');
  if ((last.kind == kProse && !beginsList && !value.gap.contains('[')) || isEnumValue) value.kind = kFigure;
}

// `we`, `new`, and the `s` of seconds.
bool isEnglish(const MoveLine& line, std::size_t at) {
  const MoveWord& word = line[at];
  const bool alike = word.kind == kCompass || (word.kind == kLetters && isOneOfWords(word.text, "s us"));
  if (!alike || upper(word.text.back()) == word.text.back()) return false;
  const bool afterProse = at > 0 && !word.afterLabel() && !word.gap.contains('[') &&
                          (line[at - 1].kind == kProse || line[at - 1].kind == kFigure);
  return afterProse || (at + 1 < line.size() && line[at + 1].kind == kProse && !line[at + 1].parted());
}

void markProse(MoveLine& line) {
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at].afterLabel()) markLabel(line, at);
    MoveWord& before = line[at - 1];
    const bool stopped =
        line[at].gap.starts_with('.') || (line[at].gap.starts_with(')') && !before.gap.contains('('));
    if (before.kind == kNumber && stopped && (at == 1 || !before.joined())) before.kind = kNumbering;
  }
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (isEnglish(line, at)) line[at].kind = kProse;
  }
}

}  // namespace

OrError<std::vector<MoveLine>> readMoveWords(std::string_view text) {
  std::vector<MoveLine> lines;
  int words = 0;
  for (Scanner scanner(text); scanner.nextLine();) {
    MoveLine line;
    while (std::optional<MoveWord> word = scanWord(scanner)) {
      if (++words > kMostWords) return refuse("moves-too-wordy", {{"most", kMostWords}}, word->location);
      line.push_back(std::move(*word));
    }
    markProse(line);
    if (!line.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace fewest
