#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/tiles/board.hpp"
#include "puzzles/tiles/patterns/tile_orders.hpp"
#include "search/memory.hpp"

namespace fewest {

// Bit c stands for cell c.
using CellSet = std::uint32_t;

inline constexpr int kMostPatternCells = 25;

// Up to 16 cells, every set of them has an entry in an index. On a wider board a set has to be ranked, and
// tables and proofs take far longer.
constexpr bool isWide(Shape shape) { return shape.cells() > 16; }

// Where a pattern's tiles are, with the other tiles left out.
struct Placement {
  CellSet cells;
  std::uint32_t word;  // These two are the tiles' order: see Permutation.
  std::uint32_t bit;

  bool operator==(const Placement&) const = default;
};

// All the ways to put some tiles and the blank on a board of up to 25 cells.
//
// The blank crosses the other cells for free, so all that matters of it is which connected region of them
// it is in (Clausecker and Reinefeld's zero-aware indexing). A layout is a set of cells with one such region.
class PatternSpace {
 public:
  struct Layout {
    CellSet cells;
    CellSet region;
  };

  PatternSpace(Shape shape, int tiles);

  // The cells that the blank can reach from its own.
  static CellSet regionOf(Shape shape, CellSet tiles, int blank);

  [[nodiscard]] Bytes bytes() const;
  [[nodiscard]] std::size_t layouts() const { return regions_.size(); }
  [[nodiscard]] Layout layout(std::size_t number) const { return {cells_[number], regions_[number]}; }
  [[nodiscard]] const TileOrders& orders() const { return orders_; }
  [[nodiscard]] std::size_t words() const { return layouts() * orders_.words(); }

  [[nodiscard]] std::uint32_t layoutOf(CellSet cells, int blank) const {
    return index_.empty() ? layoutByRank(rankOf(cells), blank) : layoutByIndex(cells, blank);
  }

  [[nodiscard]] std::uint32_t layoutByIndex(CellSet cells, int blank) const {
    const std::uint64_t entry = index_[cells];
    return static_cast<std::uint32_t>((entry >> 48) + ((entry >> (3 * blank)) & 7));
  }

  // Among the sets of its size, in numerical order.
  [[nodiscard]] std::uint32_t rankOf(CellSet cells) const {
    return firstRanks_[cells >> kLowCells] + lowRanks_[cells & ((1U << kLowCells) - 1)];
  }

  // The blank is nearly always in the largest region, whose layout has the set's own number.
  [[nodiscard]] std::uint32_t layoutByRank(std::uint32_t rank, int blank) const {
    if ((regions_[rank] >> blank & 1) != 0) [[likely]]
      return rank;
    std::uint32_t layout = firstPockets_[rank];
    while ((regions_[layout] >> blank & 1) == 0) ++layout;
    return layout;
  }

  // What the tile in cell `from` does to the order by sliding into cell `to`.
  static unsigned reordering(CellSet cells, int from, int to) {
    const CellSet others = cells ^ (1U << from);
    return TileOrders::reordering(placeOf(others, from), placeOf(others, to));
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

  static constexpr int kLowCells = 13;

  static CellSet firstColumnOf(Shape shape);

  // These cells and those beside them. It may spill past the last cell.
  static CellSet around(CellSet cells, int columns, CellSet firstColumn) {
    return cells | (cells << columns) | (cells >> columns) | ((cells << 1) & ~firstColumn) |
           ((cells & ~firstColumn) >> 1);
  }
  [[nodiscard]] CellSet around(CellSet cells) const { return around(cells, columns_, firstColumn_); }

  void addIndexed(CellSet cells, std::span<const CellSet> regions);
  void addRanked(CellSet cells, std::span<CellSet> regions, std::uint32_t rank);

  int columns_;
  CellSet firstColumn_;
  TileOrders orders_;
  std::vector<CellSet> cells_;  // These two are by layout.
  std::vector<CellSet> regions_;
  // By set of cells. Bits 48 to 63: its first layout. Bits 3c to 3c + 2: which of its regions holds cell c.
  std::vector<std::uint64_t> index_;
  std::vector<std::uint32_t> firstRanks_;  // By a set's high cells.
  std::vector<std::uint16_t>
      lowRanks_;  // By its low cells: the place among the sets with the same high ones.
  std::vector<std::uint32_t> firstPockets_;  // By rank: the first layout of the set's other regions.
};

}  // namespace fewest
