#include "text/json.hpp"

#include <array>
#include <charconv>

namespace fewest {

void appendNumber(std::string& text, std::int64_t number) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  text.append(digits.data(), end - digits.data());
}

Json::Json(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  text_.reserve(text.size() + 2);
  text_ += '"';
  for (const char letter : text) {
    if (static_cast<unsigned char>(letter) < ' ') {
      text_.append("\\u00").append({kHex[letter / 16], kHex[letter % 16]});
      continue;
    }
    if (letter == '"' || letter == '\\') text_ += '\\';
    text_ += letter;
  }
  text_ += '"';
}

Json Json::object() {
  Json json;
  json.text_ = "{}";
  return json;
}

Json Json::array() {
  Json json;
  json.text_ = "[]";
  return json;
}

// Makes room for one more member, and returns the bracket to close with.
char Json::reopen() {
  const char bracket = text_.back();
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
  return bracket;
}

Json& Json::set(std::string_view key, const Json& value) {
  const char bracket = reopen();
  text_.append("\"").append(key).append("\":").append(value.text_) += bracket;
  return *this;
}

Json& Json::push(const Json& value) {
  const char bracket = reopen();
  text_.append(value.text_) += bracket;
  return *this;
}

}  // namespace fewest
