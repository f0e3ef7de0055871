#include "engine/program_output.hpp"

#include <algorithm>
#include <utility>

#include "text/utf8.hpp"

namespace fewest {

ProgramOutput::ProgramOutput(std::string_view text) {
  dropByteOrderMark(text);
  for (unread_ = text; !exhausted(); ++lines_) {
    if (!takeLine().empty() && lines_ % 2 == 1) doubleSpaced_ = false;
  }
  unread_ = text;
}

std::string ProgramOutput::takeAnswer(Layout layout, std::int64_t cases, bool emptyIsRight) {
  if (layout == Layout::kLineAfterBlank && doubleSpaced_) {
    if (std::exchange(begun_, true)) takeLine();
    return std::string(takeLine());
  }
  if (layout == Layout::kLineMaybeEmpty || layout == Layout::kLineAfterBlank) {
    // With a line for each case, no blank line is a stray.
    if (lines_ == cases) return std::string(takeLine());
    if (emptyIsRight) {
      const std::string_view before = unread_;
      const std::string_view line = takeLine();
      if (line.empty() || lines_ > cases) return std::string(line);
      unread_ = before;  // Lines are short, so the empty one was most likely left out.
      return {};
    }
  }
  std::string answer(takeFilledLine());
  if (layout != Layout::kHeadingAndLine) return answer;
  const std::string_view before = unread_;
  // A route has no digits, and even a misspelt heading has.
  if (const std::string_view line = takeFilledLine(); std::ranges::any_of(line, isDigit)) {
    unread_ = before;
  } else if (!line.empty()) {
    answer.append("\n").append(line);
  }
  return answer;
}

std::string_view ProgramOutput::takeFilledLine() {
  std::string_view line;
  while (line.empty() && !exhausted()) line = takeLine();
  return line;
}

std::string_view ProgramOutput::takeLine() {
  std::size_t end = 0;
  while (end < unread_.size() && unread_[end] != '\n' && unread_[end] != '\r') ++end;
  std::string_view line = unread_.substr(0, end);
  unread_.remove_prefix(end);
  dropLineBreak(unread_);
  while (!line.empty() && isSpace(line.back())) line.remove_suffix(1);
  return line;
}

std::string excerpt(std::string_view text) {
  constexpr int kMostCharacters = 200;
  std::string shown;
  for (int count = 0; count < kMostCharacters && !text.empty(); ++count) {
    const bool lineEnds = text.front() == '\n';
    const std::string_view character = takePrintable(text);
    shown += lineEnds ? " / " : character;
  }
  if (!text.empty()) shown += "…";
  return shown;
}

}  // namespace fewest
