#include "puzzles/tiles/standard_form.hpp"

namespace fewest {

Board StandardGoal::board() const {
  Board goal{shape, std::vector<Tile>(shape.cells())};
  for (int cell = 0; cell < shape.cells(); ++cell) goal.tiles[cell] = tileAt(cell);
  return goal;
}

StandardForm::StandardForm(const Board& goal) : shape_(goal.shape), renumbered_(goal.tiles.size()) {
  const int blank = goal.blank();
  flipRows_ = 2 * shape_.rowOf(blank) >= shape_.rows;
  flipColumns_ = 2 * shape_.columnOf(blank) >= shape_.columns;
  const int flippedBlank = standardCell(blank);
  transpose_ = shape_.rows == shape_.columns ? shape_.rowOf(flippedBlank) > shape_.columnOf(flippedBlank)
                                             : shape_.rows < shape_.columns;
  goal_ = {transpose_ ? Shape{shape_.columns, shape_.rows} : shape_, standardCell(blank)};
  for (int cell = 0; cell < shape_.cells(); ++cell)
    renumbered_[goal.tiles[cell]] = goal_.tileAt(standardCell(cell));
}

PackedBoard StandardForm::standardise(PackedBoard board) const {
  PackedBoard standard = PackedBoard::empty();
  for (int cell = 0; cell < shape_.cells(); ++cell)
    standard.put(standardCell(cell), renumbered_[board[cell]]);
  return standard;
}

Board StandardForm::standardise(const Board& board) const {
  Board standard{goal_.shape, board.tiles};
  for (int cell = 0; cell < shape_.cells(); ++cell)
    standard.tiles[standardCell(cell)] = renumbered_[board.tiles[cell]];
  return standard;
}

Move StandardForm::standardMove(Move original) const { return transposed(flipped(original)); }

Route StandardForm::originalRoute(const Route& standard) const {
  Route route;
  for (const Run run : standard.runs()) route.append(flipped(transposed(run.move())), run.count());
  return route;
}

int StandardForm::standardCell(int cell) const {
  const int row = flipRows_ ? shape_.rows - 1 - shape_.rowOf(cell) : shape_.rowOf(cell);
  const int column = flipColumns_ ? shape_.columns - 1 - shape_.columnOf(cell) : shape_.columnOf(cell);
  return transpose_ ? column * shape_.rows + row : row * shape_.columns + column;
}

Move StandardForm::flipped(Move move) const {
  const bool flips = rowStep(move) != 0 ? flipRows_ : flipColumns_;
  return flips ? opposite(move) : move;
}

// Up trades places with left, and down with right.
Move StandardForm::transposed(Move move) const { return transpose_ ? kDirections[indexOf(move) ^ 2] : move; }

}  // namespace fewest
