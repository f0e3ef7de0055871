#pragma once

#include <memory>
#include <string>

#include "puzzles/tiles/patterns/bounded_search.hpp"

namespace fewest {

// A helper's side of what a pattern search lends: a table to build, or a share of a round.
class Chore {
 public:
  static constexpr std::string_view kTable = "table ";

  explicit Chore(const std::string& text);

  // False once it has ended.
  bool step(double work);

  // The chore's own heading, what it counted, and the path to the goal if it found one. Empty for a table, or
  // if the helper lacked the memory or the tables.
  [[nodiscard]] std::string result() const;

 private:
  TableShelf::Table table_;
  std::string heading_;
  std::shared_ptr<PatternSet> set_;
  std::unique_ptr<BoundedSearch> search_;
  Counters counters_;
};

}  // namespace fewest
