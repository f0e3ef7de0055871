#include "text/scanner.hpp"

#include <algorithm>
#include <cstring>

#include "text/utf8.hpp"

namespace fewest {
namespace {

char fold(char32_t character) {
  constexpr char32_t kFullWidthOffset = U'！' - U'!';
  if (character < 0x80) return static_cast<char>(character);
  if (U'！' <= character && character <= U'～') return static_cast<char>(character - kFullWidthOffset);
  if (U'\u2000' <= character && character <= U'\u200D') return ' ';
  if (U'‐' <= character && character <= U'―') return '-';
  if (U'─' <= character && character <= U'╿')
    return std::u32string_view(U"│┃║┆┇┊┋╎╏").contains(character) ? '|' : '~';
  switch (character) {
    case U'\u00A0':
    case U'\u202F':
    case U'\u3000':
    case U'\uFEFF': return ' ';
    case U'−': return '-';
    case U'×': return 'x';
    case U'、': return ',';
    case U'。':
    case U'·': return '.';
    case U'【': return '[';
    case U'】': return ']';
    case U'‘':
    case U'’':
    case U'“':
    case U'”': return '"';
    default: return kForeign;
  }
}

// How many bytes at the front are surely ASCII and no line break. It tests eight at a time, as a judge's
// file can hold megabytes of grids.
std::size_t plainPrefix(std::string_view text) {
  constexpr std::uint64_t kEachByte = 0x0101010101010101;
  std::size_t length = 0;
  for (std::uint64_t bytes = 0; length + sizeof bytes <= text.size(); length += sizeof bytes) {
    std::memcpy(&bytes, &text[length], sizeof bytes);
    if (((bytes | (bytes - kEachByte * ' ')) & (kEachByte * 0x80)) != 0) break;
  }
  return length;
}

}  // namespace

std::optional<std::int64_t> wholeNumber(std::string_view text) {
  constexpr std::int64_t kHuge = 1'000'000'000'000'000'000;
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty()) return std::nullopt;
  std::int64_t number = 0;
  for (const char digit : text) {
    if (!isDigit(digit)) return std::nullopt;
    number = number >= kHuge / 10 ? kHuge : number * 10 + (digit - '0');
  }
  return negative ? -number : number;
}

bool isOneOfWords(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    const std::string_view next = words.substr(0, words.find(' '));
    if (std::ranges::equal(word, next, {}, upper, upper)) return true;
    words.remove_prefix(std::min(next.size() + 1, words.size()));
  }
  return false;
}

bool Scanner::nextLine() {
  dropByteOrderMark(unread_);
  if (unread_.empty()) return false;
  bool ascii = true;
  std::size_t end = plainPrefix(unread_);
  for (; end < unread_.size() && unread_[end] != '\n' && unread_[end] != '\r'; ++end) {
    ascii = ascii && (unread_[end] & 0x80) == 0;
  }
  folded_ = original_ = unread_.substr(0, end);
  unread_.remove_prefix(end);
  dropLineBreak(unread_);
  if (!ascii) {
    foldBuffer_.clear();
    for (std::string_view left = original_; !left.empty();) foldBuffer_ += fold(takeCharacter(left));
    folded_ = foldBuffer_;
  }
  quotedUpTo_ = {1, original_};
  at_ = 0;
  ++line_;
  return true;
}

void Scanner::dropComment(char mark) { folded_ = folded_.substr(0, folded_.find(mark, at_)); }

void Scanner::rewrite(std::string_view text) {
  foldBuffer_ = std::string(folded_.substr(0, at_)).append(text);
  folded_ = foldBuffer_;
}

Word Scanner::word() {
  skipSpaces();
  return takeWhile([](char letter) { return !isSpace(letter); });
}

std::string_view Scanner::typedFrom(const Word& word) const {
  if (word.location.column < quotedUpTo_.column) quotedUpTo_ = {1, original_};
  for (; quotedUpTo_.column < word.location.column && !quotedUpTo_.rest.empty(); ++quotedUpTo_.column) {
    takeCharacter(quotedUpTo_.rest);
  }
  return quotedUpTo_.rest;
}

char32_t Scanner::typedAt(const Word& word) const {
  std::string_view left = typedFrom(word);
  return left.empty() ? 0 : takeCharacter(left);
}

std::string Scanner::quote(const Word& word) const {
  constexpr std::size_t kLongest = 24;
  std::string_view left = typedFrom(word);
  std::string quoted;
  for (std::size_t count = 0; count < std::min(word.text.size(), kLongest) && !left.empty(); ++count)
    quoted += takePrintable(left);
  return word.text.size() > kLongest ? quoted + "…" : quoted;
}

std::unexpected<Diagnostic> Scanner::refuse(std::string_view code, const Word& word) const {
  return fewest::refuse(code, {{"found", quote(word)}}, word.location);
}

}  // namespace fewest
