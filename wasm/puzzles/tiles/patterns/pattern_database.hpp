#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "puzzle/solver.hpp"
#include "puzzles/tiles/patterns/pattern.hpp"
#include "puzzles/tiles/patterns/table_reader.hpp"
#include "search/memory.hpp"

namespace fewest {

class TableBuilder;

// For every placement of some of the tiles, the fewest moves of those tiles that bring them home. With all
// the tiles in its pattern, it is a complete distance table.
class PatternDatabase {
 public:
  PatternDatabase(std::shared_ptr<const PatternSpace> space, const Pattern& pattern);
  PatternDatabase(const PatternDatabase&) = delete;
  PatternDatabase& operator=(const PatternDatabase&) = delete;
  ~PatternDatabase();

  // A build holds this many arrays of the table's size, the table included.
  static constexpr int kArraysToBuild = 2;

  // Goes on with a breadth-first search from the goal. Only call it until ready(). False if there is no
  // memory for it now.
  [[nodiscard]] bool build(Work work);
  [[nodiscard]] bool ready() const { return !table_.empty(); }
  [[nodiscard]] bool begun() const { return ready() || builder_ != nullptr; }
  [[nodiscard]] int percentBuilt() const;

  // For copying a table from one engine to another. The room must be filled at once; there is none if the
  // table is ready already, or memory is short.
  [[nodiscard]] std::span<std::uint32_t> words() { return table_; }
  std::span<std::uint32_t> makeRoom();

  [[nodiscard]] const Pattern& pattern() const { return pattern_; }
  [[nodiscard]] const std::shared_ptr<const PatternSpace>& space() const { return space_; }
  [[nodiscard]] Bytes tableBytes() const {
    return static_cast<Bytes>(space_->words() * sizeof(std::uint32_t));
  }
  [[nodiscard]] Bytes heldBytes() const;

  // These need a built table, and a placement that can reach the goal.
  [[nodiscard]] TableReader reader() const { return {*space_, table_.data()}; }
  [[nodiscard]] unsigned movesHomeModulo4(Placement placement, int blank) const;
  [[nodiscard]] int movesHome(Placement placement, int blank) const;

  // By searches, which tell from it when larger tables would pay.
  struct Use {
    double searches = 0;
    double expansions = 0;
  } use;

 private:
  [[nodiscard]] std::uint8_t* memoOf(Placement placement, int blank) const;

  std::shared_ptr<const PatternSpace> space_;
  Pattern pattern_;
  Placement home_{};
  CellSet darkCells_ = 0;  // As on a chessboard: each move takes a tile on or off them.
  MemoryBudget memory_{kArraysToBuild * tableBytes()};
  std::unique_ptr<TableBuilder> builder_;
  std::vector<std::uint32_t> table_;
  mutable MemoryBudget memoMemory_{kMegabyte / 4};
  mutable std::vector<std::uint8_t> memo_;  // 0 where it is not known.
};

}  // namespace fewest
