#include "puzzles/tiles/patterns/pattern_space.hpp"

#include <algorithm>
#include <array>

namespace fewest {
namespace {

// The next larger number with as many bits set.
CellSet nextSet(CellSet cells) {
  const CellSet carried = cells + (cells & -cells);
  return carried | ((cells ^ carried) >> (2 + std::countr_zero(cells)));
}

}  // namespace

PatternSpace::PatternSpace(Shape shape, int tiles)
    : columns_(shape.columns), firstColumn_(firstColumnOf(shape)), orders_(tiles, shape.columns) {
  const CellSet board = (1U << shape.cells()) - 1;
  const bool ranked = isWide(shape);
  if (ranked) {
    std::size_t sets = 1;
    for (int tile = 0; tile < tiles; ++tile) sets = sets * (shape.cells() - tile) / (tile + 1);
    for (std::vector<std::uint32_t>* byRank : {&cells_, &regions_, &firstPockets_}) byRank->resize(sets);
    firstRanks_.resize((board >> kLowCells) + 1);
    lowRanks_.resize(1U << kLowCells);
  } else {
    index_.resize(board + 1);
  }
  std::array<CellSet, kMostPatternCells> regions{};
  std::uint32_t rank = 0;
  for (CellSet cells = (1U << tiles) - 1; cells <= board; cells = nextSet(cells)) {
    std::size_t count = 0;
    for (CellSet open = board ^ cells; open != 0; open ^= regions[count++]) {
      CellSet& region = regions[count] = open & -open;
      while ((around(region) & open) != region) region = around(region) & open;
    }
    if (ranked) {
      addRanked(cells, std::span(regions).first(count), rank++);
    } else {
      addIndexed(cells, std::span(regions).first(count));
    }
  }
}

void PatternSpace::addIndexed(CellSet cells, std::span<const CellSet> regions) {
  index_[cells] = std::uint64_t{layouts()} << 48;
  for (std::size_t number = 0; number < regions.size(); ++number) {
    cells_.push_back(cells);
    regions_.push_back(regions[number]);
    for (CellSet left = regions[number]; left != 0; left &= left - 1)
      index_[cells] |= std::uint64_t{number} << (3 * std::countr_zero(left));
  }
}

void PatternSpace::addRanked(CellSet cells, std::span<CellSet> regions, std::uint32_t rank) {
  const CellSet high = cells >> kLowCells;
  if (rank == 0 || cells_[rank - 1] >> kLowCells != high) firstRanks_[high] = rank;
  lowRanks_[cells & ((1U << kLowCells) - 1)] = rank - firstRanks_[high];
  std::swap(regions[0],
            *std::ranges::max_element(regions, {}, [](CellSet set) { return std::popcount(set); }));
  cells_[rank] = cells;
  regions_[rank] = regions[0];
  firstPockets_[rank] = layouts();
  for (const CellSet pocket : regions.subspan(1)) {
    cells_.push_back(cells);
    regions_.push_back(pocket);
  }
}

CellSet PatternSpace::firstColumnOf(Shape shape) {
  CellSet cells = 0;
  for (int row = 0; row < shape.rows; ++row) cells |= 1U << (row * shape.columns);
  return cells;
}

CellSet PatternSpace::regionOf(Shape shape, CellSet tiles, int blank) {
  const CellSet open = ((1U << shape.cells()) - 1) ^ tiles;
  const CellSet firstColumn = firstColumnOf(shape);
  CellSet region = 1U << blank;
  for (int grown = 0; grown < shape.cells(); ++grown)
    region = around(region, shape.columns, firstColumn) & open;
  return region;
}

Bytes PatternSpace::bytes() const {
  constexpr std::size_t kReorderings = std::size_t{TileOrders::kMostTiles} * TileOrders::kMostTiles;
  return static_cast<Bytes>(index_.size() * sizeof(std::uint64_t) +
                            (2 * cells_.capacity() + firstPockets_.size()) * sizeof(CellSet) +
                            orders_.words() * kReorderings * sizeof(WordMove));
}

}  // namespace fewest
