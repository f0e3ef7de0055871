#include "puzzle/move_text.hpp"

#include "text/scanner.hpp"

namespace fewest {

OrError<Route> readMoves(std::string_view text) {
  const auto isGap = [](char letter) { return isSpace(letter) || letter == ',' || letter == ';'; };
  Route route;
  Steps total = 0;
  for (Scanner scanner(text); scanner.nextLine();) {
    for (scanner.takeWhile(isGap); !scanner.atLineEnd(); scanner.takeWhile(isGap)) {
      const Word letter = scanner.take(1);
      const std::size_t move = kMoveLetters.find(upper(letter.text.front()));
      if (move == std::string_view::npos) return scanner.refuse("move-unknown", letter);
      scanner.skipSpaces();
      const Word digits = scanner.takeWhile(isDigit);
      const Steps count = wholeNumber(digits.text).value_or(1);
      if (count == 0) return scanner.refuse("move-count-zero", digits);
      total += count;
      if (total > kMostSteps) return refuse("too-many-moves", {}, letter.location);
      route.append(static_cast<Move>(move), count);
    }
  }
  return route;
}

std::string writeMoves(const Route& route) {
  constexpr Steps kLongestSpelledOut = 3;
  std::string text;
  for (const Run run : route.runs()) {
    if (run.count() <= kLongestSpelledOut) {
      text.append(static_cast<std::size_t>(run.count()), letterOf(run.move()));
    } else {
      text += letterOf(run.move());
      appendNumber(text, run.count());
    }
  }
  return text;
}

}  // namespace fewest
