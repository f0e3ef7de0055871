#include "puzzles/tiles/patterns/table_shelf.hpp"

#include <algorithm>
#include <ranges>

namespace fewest {

TableShelf& TableShelf::get() {
  static TableShelf shelf;
  return shelf;
}

TableShelf::Table TableShelf::tableFor(const Pattern& pattern) {
  std::shared_ptr<const PatternSpace> space;
  for (auto kept = tables_.begin(); kept != tables_.end(); ++kept) {
    const Pattern& other = (*kept)->pattern();
    if (other == pattern) {
      for (; kept + 1 != tables_.end(); ++kept) std::swap(kept[0], kept[1]);
      return *kept;
    }
    if (other.shape == pattern.shape && other.tiles() == pattern.tiles()) space = (*kept)->space();
  }
  if (!space) space = std::make_shared<const PatternSpace>(pattern.shape, pattern.tiles());
  return tables_.emplace_back(std::make_shared<PatternDatabase>(space, pattern));
}

bool TableShelf::hasReady(const Pattern& pattern) const {
  return std::ranges::any_of(
      tables_, [&](const Table& table) { return table->pattern() == pattern && table->ready(); });
}

void TableShelf::clearBeside(std::span<const Table> wanted, Bytes room) {
  for (Table& table : std::views::reverse(tables_)) {
    if (std::ranges::count(wanted, table) > 0) continue;
    const Bytes bytes = table->heldBytes() + table->space()->bytes() / table->space().use_count();
    if (bytes > room && table.use_count() == 1) {
      table.reset();
    } else {
      room -= bytes;
    }
  }
  std::erase(tables_, nullptr);
}

void TableShelf::keepOnly(std::string_view names) {
  for (Table& table : tables_) {
    if (table.use_count() == 1 && !names.contains(table->pattern().name())) table.reset();
  }
  std::erase(tables_, nullptr);
}

std::string TableShelf::readyNames() const {
  std::string names;
  for (const Table& table : tables_) {
    if (table->ready()) names.append(names.empty() ? "" : " ").append(table->pattern().name());
  }
  return names;
}

}  // namespace fewest
