#pragma once

#include <cstdint>
#include <expected>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "text/json.hpp"

namespace fewest {

// Both count from 1; 0 stands for none.
struct Place {
  std::int64_t line = 0;
  int column = 0;
};

// Something to tell the user: an error, or the reason that a puzzle has no solution. The engine gives a
// code and values; the sentence for each code is in web/engine/notes, where it can be translated.
struct Note {
  using Values = std::initializer_list<std::pair<std::string_view, Json>>;

  explicit Note(std::string_view code, Values values = {}, Place place = {});

  [[nodiscard]] Json json() const;

  std::string_view code;
  Json values = Json::object();
  Place place;
  std::string_view field;  // The request field that `place` is in.
};

template <class T>
using OrError = std::expected<T, Note>;

std::unexpected<Note> refuse(std::string_view code, Note::Values values = {}, Place place = {});

// Passes an error on, naming the request field it came from.
std::unexpected<Note> inField(std::string_view field, Note error);

}  // namespace fewest
