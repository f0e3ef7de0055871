// A sentence for each code that wasm/puzzles/level gives.

const english = {
  // Levels
  "level-missing": "Give a level, such as “X..O”.",
  "level-too-large": "The level is past the limit of 2,000 rows and 2,000 columns.",
  "level-tile-unknown": "“{found}” at {row},{column} is not a tile. Use # . E O X s h t - and =.",
  "terrain-tile-unknown": "“{found}” at {row},{column} is not a tile of this terrain. Use o - . S and T.",
  "level-in-digits":
    "Digits mean different tiles in different courses, so they are not read. Replace each with # for void (often 0), . for floor (often 1), E for fragile, X for the start or O for the goal, and leave out any coordinates: “X..E/..../#..O”. Terrain of o - . S and T is read too.",
  "read-fragile-terrain": "Read as the Scala course's terrain, with “.” as a fragile tile.",
  "level-ragged":
    "Row {row} has a length of {cells}, but the first row has a length of {expected}. Fill gaps with void.",
  "level-width-differs": "The size line gives a width of {stated}, but this row has a length of {found}.",
  "level-height-differs": "The size line gives a height of {stated}, but the number of rows is {found}.",
  "size-expected": "“{found}” is not a size. Write the rows, then the columns, such as “7 7”.",
  "second-level": "A second level begins here. Give one at a time, or use the poj3322 format.",
  "cell-expected": "“{found}” is not a cell. Write its row and column, such as “2,5”.",
  "colon-expected": "A colon must follow the switch's cell, as in “1,4: toggle 2,5”.",
  "action-unknown": "“{found}” is not an action. Use toggle, on, off or split.",
  "action-without-cell": "“{found}” needs a cell after it, such as “2,5”.",
  "start-missing": "The level has no start (X).",
  "level-goal-missing": "The level has no goal (O).",
  "goal-repeated": "There is a second goal at {row},{column}.",
  "starts-apart":
    "The start at {row},{column} is not beside the first. A lying block needs two cells that touch.",
  "starts-too-many": "There is a third start cell at {row},{column}. The block covers one or two.",
  "switch-unwired": "The switch at {row},{column} has no wiring.",
  "switch-cannot-split": "The switch at {row},{column} cannot split the block. Only a split tile (t) can.",
  "wiring-not-switch": "{row},{column} has wiring, but is not a switch or a split tile.",
  "wiring-repeated": "{row},{column} has a second wiring line. Put all its wires on one.",
  "wire-not-bridge": "A wire goes to {row},{column}, which is not a bridge.",
  "split-needs-two-cells": "The split tile at {row},{column} needs a split wire to each of two cells.",
  "split-onto-nothing": "A cube cannot be put on {row},{column}: it is void or a bridge.",
  "split-cells-touch": "The cube at {row},{column} would touch the other. Pick two cells that are apart.",
  "too-many-groups": "The bridge at {row},{column} is past the limit of 64 independently switched groups.",
  "too-many-wires": "The wiring is past the limit of 100,000 switches and wires.",

  // Why a move is illegal
  "block-is-whole": "The block is whole, so there are no cubes to swap.",
  "falls-off-edge": "The block falls off the edge.",
  "falls-into-void": "The block falls: there is no floor at {row},{column}.",
  "falls-through-bridge": "The block falls: the bridge at {row},{column} is not there at this point.",
  "falls-through-fragile": "The fragile tile at {row},{column} gives way under the standing block.",

  // Searching
  "not-reversible":
    "Bidirectional search cannot run here: a move onto a switch or a split tile cannot be undone, and the bridges could be in any state at the goal.",

  // Generating
  ...(WITH_TOOLS && {
    "level-size-too-large": "A generated level has at most {most} rows and {most} columns.",
    "level-needs-steps": "A level takes at least one step.",
    "steps-past-level": "The generator fits at most {most} steps into a {rows}×{columns} level.",
    "level-not-found":
      "No {rows}×{columns} level with exactly these steps was found. Try a larger size or another seed.",
  }),
};

const chinese: typeof english = {
  // Levels
  "level-missing": "请给出关卡，例如“X..O”。",
  "level-too-large": "关卡超过了 2,000 行、2,000 列的上限。",
  "level-tile-unknown": "{row},{column} 处的“{found}”不是地砖。请用 # . E O X s h t - 和 =。",
  "terrain-tile-unknown": "{row},{column} 处的“{found}”不是这种地形的地砖。请用 o - . S 和 T。",
  "level-in-digits":
    "各门课程里数字代表的地砖不同，因此无法识别。请把数字换成 #（空洞，通常是 0）、.（地面，通常是 1）、E（易碎地面）、X（起点）或 O（目标），并删去坐标，例如“X..E/..../#..O”。也可以用 o - . S 和 T 写成的地形。",
  "read-fragile-terrain": "已识别为 Scala 课程的地形，“.”表示易碎地面。",
  "level-ragged": "第 {row} 行有 {cells} 格，而第一行有 {expected} 格。请用空洞补齐。",
  "level-width-differs": "尺寸行写的宽度是 {stated}，但这一行有 {found} 格。",
  "level-height-differs": "尺寸行写的高度是 {stated}，但实际有 {found} 行。",
  "size-expected": "“{found}”不是尺寸。请先写行数，再写列数，例如“7 7”。",
  "second-level": "此处开始了第二个关卡。请每次只给一个，或使用 poj3322 格式。",
  "cell-expected": "“{found}”不是格子。请写出行号和列号，例如“2,5”。",
  "colon-expected": "开关的位置后面必须有半角冒号，例如“1,4: toggle 2,5”。",
  "action-unknown": "“{found}”不是动作。请用 toggle、on、off 或 split。",
  "action-without-cell": "“{found}”后面需要一个格子，例如“2,5”。",
  "start-missing": "关卡没有起点（X）。",
  "level-goal-missing": "关卡没有目标（O）。",
  "goal-repeated": "{row},{column} 处有第二个目标。",
  "starts-apart": "{row},{column} 处的起点与第一个不相邻。躺着的长方体要占相邻的两格。",
  "starts-too-many": "{row},{column} 处有第三个起点格。长方体只占一格或两格。",
  "switch-unwired": "{row},{column} 处的开关没有连线。",
  "switch-cannot-split": "{row},{column} 处的开关不能分裂长方体，只有分裂砖（t）可以。",
  "wiring-not-switch": "{row},{column} 处有连线，但它不是开关或分裂砖。",
  "wiring-repeated": "{row},{column} 处的连线写了两行。请合写在一行。",
  "wire-not-bridge": "有连线接到 {row},{column}，但那里不是桥。",
  "split-needs-two-cells": "{row},{column} 处的分裂砖必须用“split”连到两个格子。",
  "split-onto-nothing": "立方体不能放在 {row},{column}：那里是空洞或桥。",
  "split-cells-touch": "{row},{column} 处的立方体会碰到另一个。请选择不相邻的两格。",
  "too-many-groups": "独立控制的桥最多 64 组，{row},{column} 处的桥超过了上限。",
  "too-many-wires": "连线超出上限：开关和连线合计最多 100,000 个。",

  // Why a move is illegal
  "block-is-whole": "长方体没有分裂，无法切换立方体。",
  "falls-off-edge": "长方体会从边缘掉下去。",
  "falls-into-void": "长方体会掉下去：{row},{column} 处没有地面。",
  "falls-through-bridge": "长方体会掉下去：{row},{column} 处的桥此时没有架起。",
  "falls-through-fragile": "{row},{column} 处的易碎地面承受不了直立的长方体。",

  // Searching
  "not-reversible": "此处无法使用双向广搜：走上开关或分裂砖的一步不可逆，而且到达目标时桥可能处于任何状态。",

  // Generating
  ...(WITH_TOOLS && {
    "level-size-too-large": "生成的关卡最多 {most} 行、{most} 列。",
    "level-needs-steps": "关卡至少需要一步。",
    "steps-past-level": "生成器在 {rows}×{columns} 的关卡中最多能安排 {most} 步。",
    "level-not-found": "未找到恰好为该步数的 {rows}×{columns} 关卡。请增大尺寸或更换随机种子。",
  }),
};

export const DIAGNOSTICS = { english, chinese };
