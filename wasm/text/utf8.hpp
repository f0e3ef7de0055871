#pragma once

#include <string_view>

namespace fewest {

// Removes the first character. A byte that is not UTF-8 counts as one replacement character.
char32_t takeCharacter(std::string_view& text);

// The same, as text. A control character in a message could drive the user's terminal, so it is replaced too.
std::string_view takePrintable(std::string_view& text);

inline void dropByteOrderMark(std::string_view& text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  if (text.starts_with(kMark)) text.remove_prefix(kMark.size());
}

// Removes the LF, CRLF or CR that the text begins with, unless it is empty.
inline void dropLineBreak(std::string_view& text) {
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
}

}  // namespace fewest
