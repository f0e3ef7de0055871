#include "puzzles/tiles/text/board_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "puzzle/method.hpp"
#include "puzzles/tiles/text/several_boards.hpp"

namespace fewest {
namespace {

// A start and a goal of the largest size, with their size lines.
constexpr int kMostCellsInPair = 2 * (kMostCells + 3);

constexpr std::array<std::pair<Style, std::string_view>, 4> kStyles{{{Style::kUsual, ""},
                                                                     {Style::kBarsEndRows, "|"},
                                                                     {Style::kHashIsCell, "#"},
                                                                     {Style::kHyphensEndCells, "-"}}};

bool isSound(const Board& board) {
  const auto [shorter, longer] = std::minmax(board.shape.rows, board.shape.columns);
  std::vector<char> seen(board.tiles.size());
  const auto isNew = [&](Tile tile) { return tile < seen.size() && std::exchange(seen[tile], 1) == 0; };
  return shorter >= 2 && longer <= kLongestSide && std::ranges::all_of(board.tiles, isNew);
}

// A stream of requests has nearly every board as writeBoard() spells it, or as nine digits, with nothing
// wrong. Those need no cell kept for a message.
std::optional<Board> soundBoard(std::string_view text) {
  const bool compact = text.size() == 9 && std::ranges::all_of(text, isDigit);
  Board board{{compact ? 3 : 1, compact ? 3 : 0}, {}};
  board.tiles.reserve(text.size());
  int tile = -1;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const char letter = at < text.size() ? text[at] : '/';
    if (isDigit(letter)) tile = std::max(tile, 0) * 10 + (letter - '0');
    if (tile >= kMostCells || (!isDigit(letter) && letter != ' ' && letter != '/')) return std::nullopt;
    if (isDigit(letter) != compact) continue;
    if (tile < 0) return std::nullopt;
    board.tiles.push_back(static_cast<Tile>(std::exchange(tile, -1)));
    if (letter != '/') continue;
    if (board.shape.columns == 0) board.shape.columns = static_cast<int>(board.tiles.size());
    if (std::ssize(board.tiles) != board.shape.cells()) return std::nullopt;
    if (at < text.size()) ++board.shape.rows;
  }
  return isSound(board) ? std::optional(std::move(board)) : std::nullopt;
}

int tilesIn(const WrittenRows& rows) {
  int tiles = 0;
  for (const WrittenRow& row : rows)
    tiles += std::ranges::count_if(row, [](const WrittenCell& cell) { return cell.tile() > 0; });
  return tiles;
}

// With no cell at all, the first word was most likely meant as one.
std::unexpected<Diagnostic> refuseNoBoard(std::string_view text) {
  for (Scanner scanner(text); scanner.nextLine();) {
    scanner.dropComment('#');
    scanner.takeWhile([](char letter) { return !isLetter(letter) && letter != kForeign; });
    if (const Word word = scanner.word(); !word.empty())
      return scanner.refuse(scanner.skipSpaces() ? "tile-unknown" : "board-run-together", word);
  }
  return refuse("board-missing", {}, {1, 1});
}

OrError<void> checkGoalShape(const Board& goal, Shape shape) {
  if (goal.shape == shape) return {};
  return refuse("goal-shape-differs", {{"rows", shape.rows},
                                       {"columns", shape.columns},
                                       {"goalRows", goal.shape.rows},
                                       {"goalColumns", goal.shape.columns}});
}

OrError<std::vector<WrittenBoard>> boardsIn(const WrittenText& written, Shape like, int mostCells) {
  if (written.words > kMostCells + 3 && !holdsSeveralBoards(written.rows))
    return refuse("board-too-large", {}, written.end);
  if (written.words <= mostCells) return boardsFromRows(written.rows, like);
  if (mostCells == kMostCellsInText) return refuse("boards-too-many", {{"most", mostCells}}, written.end);
  return refuse("start-is-batch");
}

}  // namespace

OrError<std::vector<WrittenBoard>> readBoards(std::string_view text, Shape like, int mostCells) {
  // If no style reads it, the error comes from the one that saw the most tiles.
  std::optional<Diagnostic> error;
  int mostTiles = -1;
  for (const auto& [style, mark] : kStyles) {
    if (!text.contains(mark)) continue;
    const WrittenText written = readWrittenRows(text, style, mostCells);
    if (written.rows.empty()) continue;
    auto boards = boardsIn(written, like, mostCells);
    if (boards || written.words > mostCells) return boards;
    if (const int tiles = tilesIn(written.rows); tiles > mostTiles) {
      mostTiles = tiles;
      error = boards.error();
    }
  }
  return error ? std::unexpected(*error) : refuseNoBoard(text);
}

OrError<WrittenStart> readStart(std::string_view text) {
  if (std::optional<Board> sound = soundBoard(text)) return WrittenStart{std::move(*sound), std::nullopt, {}};
  auto boards = readBoards(text, {}, kMostCellsInPair);
  if (!boards) return std::unexpected(boards.error());
  if (boards->size() > 2) return refuse("start-is-batch");
  if (boards->size() == 2 && boards->front().role == Role::kGoal && boards->back().role != Role::kGoal)
    std::swap(boards->front(), boards->back());
  WrittenStart read{std::move(boards->front().board), std::nullopt, std::move(boards->front().guesses)};
  if (boards->size() == 1) return read;
  read.goal = std::move(boards->back().board);
  read.guesses.emplace_back("read-pair");
  if (auto fits = checkGoalShape(*read.goal, read.start.shape); !fits) return std::unexpected(fits.error());
  return read;
}

OrError<WrittenBoard> readGoal(std::string_view text, Shape shape) {
  constexpr auto kNames = std::to_array<std::string_view>({"blank-last", "blank-first", "snail"});
  constexpr std::array kGoals{blankLastGoal, blankFirstGoal, snailGoal};
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return WrittenBoard{blankLastGoal(shape)};
  if (std::optional<Board> sound = soundBoard(text); sound && sound->shape == shape)
    return WrittenBoard{std::move(*sound)};
  const auto name =
      readChoice("goal", text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first), kNames);
  if (name) return WrittenBoard{kGoals[*name](shape)};
  auto boards = readBoards(text, shape, kMostCellsInPair);
  if (!boards)
    return std::unexpected(isLetter(text[first]) && std::ranges::none_of(text, isDigit) ? name.error()
                                                                                        : boards.error());
  if (boards->size() > 1) return refuse("goal-several");
  if (auto fits = checkGoalShape(boards->front().board, shape); !fits) return std::unexpected(fits.error());
  return std::move(boards->front());
}

OrError<void> checkBoardSize(Shape shape) {
  if (std::min(shape.rows, shape.columns) < 2) return inField("size", Diagnostic("board-too-small"));
  if (std::max(shape.rows, shape.columns) > kLongestSide)
    return inField("size", Diagnostic("board-too-large"));
  return {};
}

std::string writeBoard(const Board& board) {
  std::string text;
  for (int cell = 0; cell < board.shape.cells(); ++cell) {
    if (cell > 0) text += board.shape.columnOf(cell) == 0 ? '/' : ' ';
    appendNumber(text, board.tiles[cell]);
  }
  return text;
}

}  // namespace fewest
