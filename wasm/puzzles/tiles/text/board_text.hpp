#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/tiles/text/written_board.hpp"

namespace fewest {

inline constexpr int kMostCellsInText = 1'000'000;

// Reads the boards in a text, in any form that docs/formats.md describes. A plain list of cells takes the
// shape `like` if it fits, and must otherwise make a square.
OrError<std::vector<WrittenBoard>> readBoards(std::string_view text, Shape like = {},
                                              int mostCells = kMostCellsInText);

// A request's start: one board, or a start and its goal.
struct WrittenStart {
  Board start;
  std::optional<Board> goal;
  std::vector<Diagnostic> guesses;
};

OrError<WrittenStart> readStart(std::string_view text);

// Reads a board of this shape, or the name of a usual goal. No text is `blank-last`.
OrError<WrittenBoard> readGoal(std::string_view text, Shape shape);

// The name of the first usual goal that passes the test; empty if none does.
template <class Test>
std::string_view usualGoal(Shape shape, Test passes) {
  if (passes(blankLastGoal(shape))) return "blank-last";
  if (passes(blankFirstGoal(shape))) return "blank-first";
  return passes(snailGoal(shape)) ? "snail" : "";
}

// For the shape in a request's `size`.
OrError<void> checkBoardSize(Shape shape);

// `1 2 3/4 5 6/7 8 0`.
std::string writeBoard(const Board& board);

}  // namespace fewest
