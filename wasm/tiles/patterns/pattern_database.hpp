#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/search.hpp"
#include "tiles/packed_board.hpp"
#include "tiles/patterns/pattern_space.hpp"
#include "tiles/standard_form.hpp"

namespace fewest {

// For every placement of some of the tiles, the fewest moves of those tiles that bring them home. With all
// the tiles in its pattern, it is a complete distance table.
//
// A move changes that number by exactly one, so its parity is known and only its bit 1 is stored: that bit
// tells whether a move went up or down, and the number itself is found by walking down to the goal.
class PatternDatabase {
 public:
  PatternDatabase(std::shared_ptr<const PatternSpace> space, const StandardGoal& goal,
                  std::vector<Tile> tiles);
  PatternDatabase(const PatternDatabase&) = delete;
  PatternDatabase& operator=(const PatternDatabase&) = delete;
  ~PatternDatabase();

  // A build holds this many arrays of the table's size, the table included.
  static constexpr int kArraysToBuild = 3;

  // Goes on with a breadth-first search from the goal. Only call it until ready().
  void build(Work work);
  [[nodiscard]] bool ready() const { return !table_.empty(); }
  [[nodiscard]] int percentBuilt() const;

  [[nodiscard]] const PatternSpace& space() const { return *space_; }
  [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
  [[nodiscard]] Placement placementIn(PackedBoard board) const;

  // The number modulo 4, which is all that rises() needs of it.
  [[nodiscard]] unsigned residue(const Placement& placement, int blank) const;

  // Whether the number went up, in a move from a placement with this residue to this placement.
  [[nodiscard]] bool rises(unsigned residue, const Placement& placement, int blank) const {
    return ((((residue + 1) >> 1) ^ bitOne(placement, blank)) & 1) == 0;
  }

  // Only for a board that can reach the goal.
  [[nodiscard]] int movesHome(PackedBoard board) const;

 private:
  class Builder;

  [[nodiscard]] unsigned bitOne(const Placement& placement, int blank) const {
    const std::uint32_t layout = space_->layoutOf(placement.cells, blank);
    return (table_[layout * space_->orders().words() + placement.order.word] >> placement.order.bit) & 1;
  }

  std::shared_ptr<const PatternSpace> space_;
  StandardGoal goal_;
  std::vector<Tile> tiles_;
  Placement home_;
  CellSet darkCells_ = 0;  // As on a chessboard: each move takes a tile on or off them.
  std::unique_ptr<Builder> builder_;
  std::vector<std::uint32_t> table_;
};

}  // namespace fewest
