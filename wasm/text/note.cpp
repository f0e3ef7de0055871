#include "text/note.hpp"

namespace fewest {

Note::Note(std::string_view code, Values values, Place place) : code(code), place(place) {
  for (const auto& [key, value] : values) this->values.set(key, value);
}

Json Note::json() const {
  Json note = Json::object().set("code", code).set("values", values);
  if (!field.empty()) note.set("field", field);
  if (place.line > 0) note.set("line", place.line);
  if (place.column > 0) note.set("column", place.column);
  return note;
}

std::unexpected<Note> refuse(std::string_view code, Note::Values values, Place place) {
  return std::unexpected(Note(code, values, place));
}

std::unexpected<Note> inField(std::string_view field, Note error) {
  error.field = field;
  return std::unexpected(std::move(error));
}

}  // namespace fewest
