#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "search/memory.hpp"
#include "tiles/board.hpp"
#include "tiles/patterns/tile_orders.hpp"

namespace fewest {

// Bit c stands for cell c.
using CellSet = std::uint32_t;

// Where a pattern's tiles are, with the other tiles left out.
struct Placement {
  CellSet cells;
  Order order;
};

// All the ways to put some tiles and the blank on a board of up to 16 cells.
//
// The blank crosses the other cells for free, so all that matters of it is which connected region of them
// it is in (Clausecker and Reinefeld's zero-aware indexing). A layout is a set of cells with one such region.
class PatternSpace {
 public:
  struct Layout {
    std::uint16_t cells;
    std::uint16_t region;
  };

  PatternSpace(Shape shape, int tiles);

  [[nodiscard]] std::span<const Layout> layouts() const { return layouts_; }
  [[nodiscard]] const TileOrders& orders() const { return orders_; }
  [[nodiscard]] std::size_t words() const { return layouts_.size() * orders_.words(); }
  [[nodiscard]] Bytes bytes() const;

  [[nodiscard]] std::uint32_t layoutOf(CellSet cells, int blank) const {
    const std::uint64_t index = index_[cells];
    return static_cast<std::uint32_t>((index >> 48) + ((index >> (3 * blank)) & 7));
  }

  // What the tile in cell `from` does to the order by sliding into cell `to`.
  [[nodiscard]] const WordMove* wordMoves(CellSet cells, int from, int to) const {
    return orders_.wordMoves(placeOf(cells, from), placeOf(cells ^ (1U << from), to));
  }

  [[nodiscard]] static bool keepsOrder(CellSet cells, int from, int to) {
    return placeOf(cells, from) == placeOf(cells ^ (1U << from), to);
  }

  [[nodiscard]] Placement slid(const Placement& placement, int from, int to) const {
    const WordMove move = wordMoves(placement.cells, from, to)[placement.order.word];
    return {placement.cells ^ (1U << from) ^ (1U << to),
            {move.word, inner_->movedBit(move.inner, placement.order.bit)}};
  }

  // Calls visit(from, to) for each tile that can slide into the layout's region.
  void forEachSlide(Layout layout, auto visit) const {
    for (CellSet tiles = around(layout.region) & layout.cells; tiles != 0; tiles &= tiles - 1) {
      const int from = std::countr_zero(tiles);
      for (CellSet open = around(1U << from) & layout.region; open != 0; open &= open - 1) {
        visit(from, std::countr_zero(open));
      }
    }
  }

 private:
  static int placeOf(CellSet cells, int cell) { return std::popcount(cells & ((1U << cell) - 1)); }

  // These cells and those beside them. It may spill past the last cell.
  [[nodiscard]] CellSet around(CellSet cells) const {
    return cells | (cells << columns_) | (cells >> columns_) | ((cells << 1) & ~firstColumn_) |
           ((cells & ~firstColumn_) >> 1);
  }

  int columns_;
  CellSet firstColumn_ = 0;
  TileOrders orders_;
  const InnerOrders* inner_ = &InnerOrders::get();
  std::vector<Layout> layouts_;
  // By set of cells. Bits 48 to 63: its first layout. Bits 3c to 3c + 2: which of its regions holds cell c.
  std::vector<std::uint64_t> index_;
};

}  // namespace fewest
