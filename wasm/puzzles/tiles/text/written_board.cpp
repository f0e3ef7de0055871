#include "puzzles/tiles/text/written_board.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "puzzles/tiles/text/guesses.hpp"

namespace fewest {
namespace {

WrittenRow flatten(std::span<const WrittenRow> rows) {
  WrittenRow cells;
  for (const WrittenRow& row : rows) cells.insert(cells.end(), row.begin(), row.end());
  return cells;
}

// The shape that a row would state if it were a size line: `3`, `3 4` or `3x4`.
std::optional<Shape> shapeStatedBy(const WrittenRow& row) {
  if (row.size() > 3) return std::nullopt;
  std::string line;
  for (const WrittenCell& cell : row) {
    if (!cell.text.empty()) line.append(line.empty() ? "" : " ").append(cell.text);
  }
  constexpr std::string_view kTimes = " xX*";
  const std::string_view text = line;
  const auto rows = wholeNumber(text.substr(0, text.find_first_of(kTimes)));
  const auto columns = wholeNumber(text.substr(text.find_last_of(kTimes) + 1));
  const bool threeNumbers = row.size() == 3 && wholeNumber(row[1].text) && !row[2].text.empty();
  if (!rows || !columns || threeNumbers || *rows < 1 || *columns < 1) return std::nullopt;
  const auto side = [](std::int64_t cells) {
    return static_cast<int>(std::min<std::int64_t>(cells, kMostCells));
  };
  return Shape{side(*rows), side(*columns)};
}

// `3 2` may as well be a board's first row. It is a size line if the rest is a whole board without it, or
// if it is a lone word above longer rows.
std::optional<Shape> sizeLine(const WrittenRows& rows) {
  const std::optional<Shape> stated = shapeStatedBy(rows.front());
  if (!stated || rows.size() < 2) return std::nullopt;
  WrittenRows rest(rows.begin() + 1, rows.end());
  const bool loneWord = rows.front().size() == 1 && rest.front().size() > 1;
  spreadCompactRows(rest);
  const WrittenRow cells = flatten(rest);
  // Two cells make no board, so `1 2/2 0` is a typo in one of four.
  const bool whole = std::ssize(cells) == stated->cells() && cells.size() > 2 &&
                     std::ranges::all_of(cells, [&](const WrittenCell& cell) {
                       return cell.tile().value_or(0) <= stated->cells();
                     });
  const bool unlikeTheRows =
      rows.front().size() == 2 && rest.size() > 1 && rest.front().size() > 2 &&
      (stated->rows == stated->columns || std::abs(stated->rows - std::ssize(rest)) <= 1);
  return whole || loneWord || unlikeTheRows ? stated : std::nullopt;
}

bool isList(const WrittenRows& rows) {
  return rows.size() == 1 || std::ranges::all_of(rows, [](const WrittenRow& row) { return row.size() == 1; });
}

OrError<Shape> shapeOfList(const WrittenRow& cells, Shape like) {
  const int count = static_cast<int>(cells.size());
  if (count == like.cells()) return like;
  if (count == 1 && cells.front().text.size() > 1) {
    return refuse("board-run-together", {{"found", cells.front().quoted}}, cells.front().location);
  }
  int side = 2;
  while (side * side < count) ++side;
  if (side * side != count) return refuse("board-shape-unknown", {{"cells", count}}, cells.front().location);
  return Shape{side, side};
}

OrError<Shape> shapeOfRows(const WrittenRows& rows) {
  for (std::size_t row = 1; row < rows.size(); ++row) {
    if (rows[row].size() == rows.front().size()) continue;
    return refuse("board-ragged",
                  {{"row", row + 1}, {"cells", rows[row].size()}, {"expected", rows.front().size()}},
                  rows[row].front().location);
  }
  return Shape{static_cast<int>(rows.size()), static_cast<int>(rows.front().size())};
}

OrError<void> checkSides(Shape shape, Location location) {
  if (std::max(shape.rows, shape.columns) > kLongestSide) return refuse("board-too-large", {}, location);
  if (std::min(shape.rows, shape.columns) < 2) return refuse("board-too-small", {}, location);
  return {};
}

std::unexpected<Diagnostic> refuseUnknown(const WrittenCell& cell) {
  return refuse("tile-unknown", {{"found", cell.quoted}}, cell.location);
}

// The `x` of `3 x 3` is no blank, if the rest makes up that size with a blank of its own.
void dropTimesSign(WrittenRows& rows) {
  WrittenRow& first = rows.front();
  const bool hasSign =
      first.size() == 3 && first[1].text.size() == 1 && first[0].tile() > 1 && first[2].tile() > 1;
  const std::optional<Shape> size = hasSign ? shapeStatedBy(first) : std::nullopt;
  if (!size) return;
  const WrittenRow cells = flatten(std::span(rows).subspan(1));
  if (std::ssize(cells) == size->cells() && std::ranges::count(cells, 0, &WrittenCell::tile) == 1)
    first.erase(first.begin() + 1);
}

// Takes a size line off the rows, if they have one. A lone number may count the tiles or the cells instead.
OrError<std::optional<Shape>> takeSizeLine(WrittenRows& rows) {
  const std::optional<Shape> stated = sizeLine(rows);
  if (!stated) return std::nullopt;
  const Location location = rows.front().front().location;
  const bool lone = rows.front().size() == 1 && rows.front().front().tile();
  rows.erase(rows.begin());
  const auto cells = std::ssize(flatten(rows));
  if (lone && cells > 4 && (stated->rows == cells || stated->rows == cells - 1)) return std::nullopt;
  if (const auto sides = checkSides(*stated, location); !sides) return std::unexpected(sides.error());
  return stated;
}

}  // namespace

OrError<WrittenBoard> boardFromRows(WrittenRows rows, Shape like) {
  const Role role = rows.front().front().role;
  dropTimesSign(rows);
  dropPadding(rows);
  const Location location = rows.front().front().location;
  // A first row with a gap looks like a size line.
  WrittenRows gapped = rows.size() > 1 ? rows : WrittenRows();
  spreadCompactRows(gapped);
  const auto stated = fillGap(gapped) ? std::nullopt : takeSizeLine(rows);
  if (!stated) return std::unexpected(stated.error());
  const std::optional<Shape> size = *stated;
  spreadCompactRows(rows);
  const bool hasGap = fillGap(rows);
  WrittenRow cells = flatten(rows);
  const std::optional<int> firstLetter = numberLetters(cells);
  const std::optional<std::string> oddBlank = markOddBlank(cells);
  const auto unknown = std::ranges::find_if(cells, [](const WrittenCell& cell) { return !cell.tile(); });
  if (unknown != cells.end() && cells.size() > 1) return refuseUnknown(*unknown);
  if (size && size->cells() != std::ssize(cells)) {
    return refuse("board-size-differs",
                  {{"rows", size->rows}, {"columns", size->columns}, {"cells", cells.size()}}, location);
  }
  const auto shape = isList(rows) ? shapeOfList(cells, size.value_or(like)) : shapeOfRows(rows);
  if (!shape) return std::unexpected(shape.error());
  if (const auto sides = checkSides(*shape, location); !sides) return std::unexpected(sides.error());
  auto board = boardOf(*shape, cells);
  if (!board) return std::unexpected(board.error());

  WrittenBoard read{.board = std::move(*board), .role = role};
  const auto guess = [&](std::string_view code, Diagnostic::Values values) {
    read.guesses.emplace_back(code, values).values.set("rows", shape->rows).set("columns", shape->columns);
  };
  const int blank = read.board.blank();
  if (firstLetter) guess("read-letters", {{"first", *firstLetter}});
  if (oddBlank) guess("read-blank", {{"blank", *oddBlank}});
  if (hasGap) guess("read-gap", {{"row", shape->rowOf(blank) + 1}, {"column", shape->columnOf(blank) + 1}});
  return read;
}

OrError<Board> boardOf(Shape shape, std::span<const WrittenCell> cells) {
  Board board{shape, {}};
  std::vector<std::uint8_t> seen(cells.size());
  const WrittenCell* repeated = nullptr;
  for (const WrittenCell& cell : cells) {
    const auto tile = cell.tile();
    if (!tile) return refuseUnknown(cell);
    if (*tile >= shape.cells()) {
      return refuse("tile-too-high", {{"found", cell.quoted}, {"highest", shape.cells() - 1}}, cell.location);
    }
    board.tiles.push_back(static_cast<Tile>(*tile));
    if (seen[board.tiles.back()] != 0 && repeated == nullptr) repeated = &cell;
    seen[board.tiles.back()] = 1;
  }
  if (repeated == nullptr) return board;
  const auto missing = std::ranges::find(seen, 0) - seen.begin();
  const std::int64_t tile = repeated->tile().value_or(kBlank);
  if (tile == kBlank) return refuse("blank-repeated", {{"missing", missing}}, repeated->location);
  if (missing == kBlank) return refuse("blank-missing", {{"tile", tile}}, repeated->location);
  return refuse("tile-repeated", {{"tile", tile}, {"missing", missing}}, repeated->location);
}

}  // namespace fewest
