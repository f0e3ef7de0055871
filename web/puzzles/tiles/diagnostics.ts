// A sentence for each code that wasm/puzzles/tiles gives.

const english = {
  // Requests
  "tiles-only": "Only the tiles puzzle takes this field.",
  "too-large-for-tables": "Pattern databases cover boards of up to 16 cells. Use linear-conflict.",

  // Boards
  "board-missing": "Give a board, such as “1 2 3/4 5 6/7 0 8”.",
  "board-too-large": "The board is past the limit of 100 rows and 100 columns.",
  "board-too-small": "A board needs at least 2 rows and 2 columns.",
  "board-ragged": "Row {row} has a length of {cells}, but the first row has a length of {expected}.",
  "board-shape-unknown":
    "A list of {cells} does not make a square. Check for a missing cell, or end each row with “/” or a line break.",
  "board-run-together": "“{found}” is not a board. Put spaces between the tiles if there are more than nine.",
  "board-size-differs": "The size line says {rows}×{columns}, but the number of cells after it is {cells}.",
  "tile-unknown": "“{found}” is not a tile. Use numbers, and one of 0 . x _ * for the blank.",
  "tile-too-high": "Tile {found} is too high: this board's tiles run from 1 to {highest}.",
  "tile-repeated": "Tile {tile} appears twice, and tile {missing} is missing.",
  "blank-repeated": "There are two blanks, and tile {missing} is missing.",
  "blank-missing": "Tile {tile} appears twice, and there is no blank.",
  "goal-missing": "This start has no goal after it.",
  "goal-shape-differs": "The goal is {goalRows}×{goalColumns}, but the start is {rows}×{columns}.",
  "goal-given-twice":
    "The start is followed by a goal of its own, and this is a different one. Leave one out.",
  "goal-several": "This is several boards, and a goal is one.",
  "start-is-batch":
    "This is more than two boards. Solve them as a batch, on the page or with “fewest solve”.",
  "boards-too-many": "These boards are past the limit of {most} cells in all.",

  // What was understood
  "read-blank": "Read as {rows}×{columns}, with {blank} as the blank.",
  "read-gap": "Read as {rows}×{columns}, with the gap in row {row}, column {column} as the blank.",
  "read-letters": "Read as {rows}×{columns}, with letters as tiles: A is {first}.",
  "read-numbered": "The {number} in front was not taken as a tile.",
  "read-headings": "The first row was taken as headings.",
  "read-pair": "Read as a start and its goal.",
  "read-tile-numbers": "The numbers were taken as the tiles to move.",
  "read-boards": "The boards were taken as the positions along a route.",

  // Why a move is illegal
  "blank-at-top": "The blank is in the top row, so there is no tile above it.",
  "blank-at-bottom": "The blank is in the bottom row, so there is no tile below it.",
  "blank-at-left": "The blank is in the first column, so there is no tile to its left.",
  "blank-at-right": "The blank is in the last column, so there is no tile to its right.",
  "tile-not-beside-blank": "Tile {tile} is not beside the blank.",
  "board-not-one-move-on": "{board} is not one move from the board before it.",

  // Why a board has no solution
  "parity-odd-swaps":
    "Every move is one swap with the blank, so parity rules it out: reaching the goal takes an odd number of swaps ({swaps} at the fewest), but the blank can only get home in an even number of moves (it is {distance} away).",
  "parity-even-swaps":
    "Every move is one swap with the blank, so parity rules it out: reaching the goal takes an even number of swaps ({swaps} at the fewest), but the blank can only get home in an odd number of moves (it is {distance} away).",

  // Row by row, generating, and contest files
  ...(WITH_TOOLS && {
    "too-large-for-rows": "Row by row is for boards of at most {most} cells.",
    "stage-place": "Bring {tile} home",
    "stage-park": "Park {tile} in the corner where {other} belongs",
    "stage-fetch": "Bring {tile} next to {other}",
    "stage-free": "{tile} is trapped: move {other} aside, get {tile} out, and line them up again",
    "stage-turn": "Turn {tile} and {other} in together",
    "stage-finish": "Turn the last three tiles round",
    "board-length": "“{found}” is not a board of {expected} cells.",
    "board-cut-short": "The input ends after {cells} of this board's {expected} cells.",
    "steps-past-farthest": "The farthest {rows}×{columns} board is {most} steps from this goal.",
    "steps-past-bound": "No {rows}×{columns} board needs more than {most} steps to reach this goal.",
    "steps-past-proof":
      "On a {rows}×{columns} board, the generator can prove an optimum of at most {most} steps.",
  }),
};

const chinese: typeof english = {
  // Requests
  "tiles-only": "这一项只适用于数字华容道。",
  "too-large-for-tables": "模式数据库只支持不超过 16 格的棋盘。请改用线性冲突。",

  // Boards
  "board-missing": "请输入棋盘状态，例如“1 2 3/4 5 6/7 0 8”。",
  "board-too-large": "棋盘超过了 100 行、100 列的上限。",
  "board-too-small": "棋盘至少要有 2 行 2 列。",
  "board-ragged": "第 {row} 行有 {cells} 格，而第一行有 {expected} 格。",
  "board-shape-unknown": "{cells} 格排不成正方形。请检查是否有遗漏，或用“/”或换行结束每一行。",
  "board-run-together": "“{found}”不是合法的状态。方块多于九个时，请用空格隔开。",
  "board-size-differs": "尺寸行写的是 {rows}×{columns}，但其后有 {cells} 格。",
  "tile-unknown": "“{found}”不是方块。方块请用数字，空格请用 0 . x _ * 之一。",
  "tile-too-high": "方块 {found} 太大：此棋盘的方块编号为 1 到 {highest}。",
  "tile-repeated": "方块 {tile} 出现了两次，且缺少方块 {missing}。",
  "blank-repeated": "有两个空格，且缺少方块 {missing}。",
  "blank-missing": "方块 {tile} 出现了两次，且没有空格。",
  "goal-missing": "这个初始状态之后缺少目标状态。",
  "goal-shape-differs": "目标状态是 {goalRows}×{goalColumns}，而初始状态是 {rows}×{columns}。",
  "goal-given-twice": "初始状态后面已经给出了目标状态，与这里的不同。请去掉其中一个。",
  "goal-several": "这里有多个状态，而目标状态只能有一个。",
  "start-is-batch": "这里的状态多于两个。请在网页上或用“fewest solve”批量求解。",
  "boards-too-many": "这些状态的总格数超过了 {most} 的上限。",

  // What was understood
  "read-blank": "已识别为 {rows}×{columns}，{blank} 表示空格。",
  "read-gap": "已识别为 {rows}×{columns}，第 {row} 行第 {column} 列的空位是空格。",
  "read-letters": "已识别为 {rows}×{columns}，字母表示方块：A 是 {first}。",
  "read-numbered": "开头的 {number} 未算作方块。",
  "read-headings": "第一行已作为表头略去。",
  "read-pair": "已识别为初始状态和目标状态。",
  "read-tile-numbers": "数字已识别为依次移动的方块。",
  "read-boards": "已识别为路径上依次经过的各个状态。",

  // Why a move is illegal
  "blank-at-top": "空格在第一行，上方没有方块。",
  "blank-at-bottom": "空格在最后一行，下方没有方块。",
  "blank-at-left": "空格在第一列，左侧没有方块。",
  "blank-at-right": "空格在最后一列，右侧没有方块。",
  "tile-not-beside-blank": "方块 {tile} 与空格不相邻。",
  "board-not-one-move-on": "{board} 不能由上一个状态走一步得到。",

  // Why a board has no solution
  "parity-odd-swaps":
    "每一步都是与空格的一次交换，由奇偶性可知无解：到达目标需要奇数次交换（最少 {swaps} 次），而空格只能用偶数步归位（相距 {distance} 格）。",
  "parity-even-swaps":
    "每一步都是与空格的一次交换，由奇偶性可知无解：到达目标需要偶数次交换（最少 {swaps} 次），而空格只能用奇数步归位（相距 {distance} 格）。",

  // Row by row, generating, and contest files
  ...(WITH_TOOLS && {
    "too-large-for-rows": "逐行还原最多适用于 {most} 格的棋盘。",
    "stage-place": "把 {tile} 移到目标位置",
    "stage-park": "把 {tile} 暂放到 {other} 该在的角上",
    "stage-fetch": "把 {tile} 移到 {other} 旁边",
    "stage-free": "{tile} 被卡住了：先让开 {other}，把 {tile} 移出来，再重新排好",
    "stage-turn": "把 {tile} 和 {other} 一起转进去",
    "stage-finish": "转动最后三块",
    "board-length": "“{found}”不是 {expected} 格的状态。",
    "board-cut-short": "此状态应有 {expected} 格，但输入在 {cells} 格后就结束了。",
    "steps-past-farthest": "{rows}×{columns} 棋盘上离此目标最远的状态也只需 {most} 步。",
    "steps-past-bound": "任何 {rows}×{columns} 棋盘到达此目标都不超过 {most} 步。",
    "steps-past-proof": "在 {rows}×{columns} 棋盘上，生成器最多能证明 {most} 步的最优解。",
  }),
};

export const DIAGNOSTICS = { english, chinese };
