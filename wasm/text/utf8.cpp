#include "text/utf8.hpp"

#include <array>
#include <bit>

namespace fewest {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t length = std::countl_one(lead);
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4 || length - 1 > text.size()) return kReplacement;
  char32_t character = lead & (0x7FU >> length);
  for (const char byte : text.substr(0, length - 1)) {
    if ((byte & 0xC0) != 0x80) return kReplacement;
    character = (character << 6) | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 3> kLowest{0x80, 0x800, 0x10000};
  const bool surrogate = 0xD800 <= character && character <= 0xDFFF;
  if (character < kLowest[length - 2] || character > 0x10FFFF || surrogate) return kReplacement;
  text.remove_prefix(length - 1);
  return character;
}

std::string_view takePrintable(std::string_view& text) {
  const std::string_view before = text;
  const char32_t character = takeCharacter(text);
  const bool control = character < ' ' || (0x7F <= character && character < 0xA0);
  return control || character == kReplacement ? "\uFFFD" : before.substr(0, before.size() - text.size());
}

}  // namespace fewest
