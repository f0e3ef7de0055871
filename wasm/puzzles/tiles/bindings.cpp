// What an engine needs to help another with its search. web/engine/core.ts declares the same for TypeScript.

#include <memory>
#include <string>

#include "puzzle/embind.hpp"
#include "puzzles/tiles/patterns/chore.hpp"
#include "puzzles/tiles/patterns/table_shelf.hpp"

namespace fewest {
namespace {

val viewOf(std::span<std::uint32_t> words) {
  return val(
      emscripten::typed_memory_view(words.size_bytes(), reinterpret_cast<std::uint8_t*>(words.data())));
}

val tableBytes(const std::string& name) {
  return viewOf(TableShelf::get().tableFor(Pattern::named(name))->words());
}

val roomForTable(const std::string& name) {
  return viewOf(TableShelf::get().tableFor(Pattern::named(name))->makeRoom());
}

std::string tables() { return TableShelf::get().readyNames(); }
void keepTables(const std::string& names) { TableShelf::get().keepOnly(names); }

}  // namespace

EMSCRIPTEN_BINDINGS(chores) {
  emscripten::class_<Chore>("Chore")
      .constructor<const std::string&>()
      .function("step", &Chore::step)
      .function("result", &Chore::result);

  emscripten::function("tables", &tables);
  emscripten::function("tableBytes", &tableBytes);
  emscripten::function("roomForTable", &roomForTable);
  emscripten::function("keepTables", &keepTables);
}

}  // namespace fewest
