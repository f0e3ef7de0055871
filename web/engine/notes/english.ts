const sentences = {
  // Requests
  "request-not-object": 'A request must be an object, such as {"puzzle": "plane", "start": "U 3 0"}.',
  "request-not-json": "This is not JSON. Each line must hold one whole request.",
  "field-missing": "This field is required.",
  "field-misspelt": "There is no such field. Did you mean “{meant}”?",
  "text-expected": "This must be text.",
  "text-too-long": "The text is longer than the limit of {most} characters.",
  "number-too-low": "This must be a number above {above}.",
  "whole-number-range": "This must be a whole number from {least} to {most}.",
  "choice-unknown": "“{found}” is not one of: {choices}.",
  "tiles-only": "Only the tiles puzzle takes this field.",

  // Any text
  "number-expected": "“{found}” is not a whole number.",
  "text-after-end": "“{found}” was not expected: the puzzle is complete before it.",

  // Moves
  "move-unknown": "“{found}” is not a move. Use U, D, L and R, each with an optional count.",
  "move-count-zero": "A repeat count must be at least 1.",
  "too-many-moves": "There are more moves than the limit of 4×10^15.",
  "move-illegal": "Move {at} ({move}) cannot be made.",

  // The plane
  "block-missing": "Give a pose and a cell, such as “U 3 -6”.",
  "pose-unknown": "“{found}” is not a pose. Write U (upright), H (horizontal) or V (vertical), then x and y.",
  "coordinate-missing": "The {axis} coordinate is missing. Write a pose, x and y, such as “U 3 -6”.",
  "coordinate-too-far": "{found} is past the limit of 10^15 cells from the origin.",

  // Tiles
  "board-missing": "Give a board, such as “1 2 3/4 5 6/7 0 8”.",
  "board-too-large": "The board is past the limit of 100 rows and 100 columns.",
  "board-too-small": "A board needs at least 2 rows and 2 columns.",
  "board-ragged": "Row {row} has a length of {cells}, but the first row has a length of {expected}.",
  "board-shape-unknown":
    "A list of {cells} does not make a square. Check for a missing cell, or end each row with “/” or a line break.",
  "board-run-together": "“{found}” is not a board. Put spaces between the tiles if there are more than nine.",
  "board-size-differs": "The size line says {rows}×{columns}, but the number of cells after it is {cells}.",
  "board-length": "“{found}” is not a board of {expected} cells.",
  "board-cut-short": "The input ends after {cells} of this board's {expected} cells.",
  "tile-unknown": "“{found}” is not a tile. Use numbers, and one of 0 . x _ * for the blank.",
  "tile-too-high": "Tile {found} is too high: this board's tiles run from 1 to {highest}.",
  "tile-repeated": "Tile {tile} appears twice, and tile {missing} is missing.",
  "blank-repeated": "There are two blanks, and tile {missing} is missing.",
  "blank-missing": "Tile {tile} appears twice, and there is no blank.",
  "goal-missing": "This start has no goal after it.",
  "goal-shape-differs": "The goal is {goalRows}×{goalColumns}, but the start is {rows}×{columns}.",

  // Why a puzzle has no solution
  "parity-odd-swaps":
    "Every move is one swap with the blank, so parity rules it out: reaching the goal takes an odd number of swaps ({swaps} at the fewest), but the blank can only get home in an even number of moves (it is {distance} away).",
  "parity-even-swaps":
    "Every move is one swap with the blank, so parity rules it out: reaching the goal takes an even number of swaps ({swaps} at the fewest), but the blank can only get home in an odd number of moves (it is {distance} away).",
  "goal-unreachable": "Every position that can be reached was tried ({states} in all), and none is the goal.",
};

export const english = {
  sentences,
  placed(
    { field, line, column }: { field?: string; line?: number; column?: number },
    sentence: string,
  ): string {
    const place = [field, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
    return place ? `${place}: ${sentence}` : sentence;
  },
};
