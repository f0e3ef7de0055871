#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/tiles/patterns/pattern_database.hpp"

namespace fewest {

// The engine's pattern databases, which are kept for later searches.
class TableShelf {
 public:
  using Table = std::shared_ptr<PatternDatabase>;

  static TableShelf& get();

  // It may still need building. Until then it is only its indexes.
  Table tableFor(const Pattern& pattern);
  [[nodiscard]] bool hasReady(const Pattern& pattern) const;

  // Drops tables that no search holds, the least recently used first, until all but `wanted` fit in `room`.
  void clearBeside(std::span<const Table> wanted, Bytes room);

  // Names are parted by spaces.
  void keepOnly(std::string_view names);
  [[nodiscard]] std::string readyNames() const;

 private:
  std::vector<Table> tables_;  // The most recently used is last.
};

}  // namespace fewest
