// Every string that the elements and the page show. Errors from the engine are in engine/notes.
import { english as notes } from "../engine/notes/english.js";
import type { Letter } from "../engine/scene.js";

const number = (value: number) => value.toLocaleString("en-US");
const count = (value: number, noun: string) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const directions: Record<Letter, string> = { U: "up", D: "down", L: "left", R: "right", S: "swap cubes" };

export const english = {
  notes,
  number,

  verdict: {
    unit: (steps: number): string => (steps === 1 ? "move" : "moves"),
    optimal: "The fewest possible",
    alreadySolved: "Already at the goal",
    atLeast: (steps: number) => `At least ${number(steps)} ${steps === 1 ? "is" : "are"} needed`,
    searching: "Searching…",
    building: "Building tables…",
    unsolvable: "No solution",
    invalid: "Check the input",
    limit: { time: "Out of time", memory: "Out of memory" },
    stopped: "Stopped",
    atLeastMoves: (steps: number) => `At least ${count(steps, "move")}`,
    effort: (expanded: number, milliseconds: number) =>
      `${count(expanded, "state")} expanded in ${milliseconds < 1 ? "under 1" : number(Math.round(milliseconds))} ms`,
    stop: "Stop",
    improve: "Keep improving",
    resume: "Keep searching",
    engineFailed: "The solver could not start",
  },

  player: {
    label: "Playback",
    first: "Go to the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    last: "Go to the end",
    scrubber: "Position in the route",
    moveNumber: "Move number",
    position: (step: number, steps: number) => `Move ${number(step)} of ${number(steps)}`,
    speed: "Speed",
    rate: (moves: number) =>
      `${moves.toLocaleString("en-US", { notation: moves < 1e15 ? "compact" : "scientific" })}/s`,
    moves: "Moves",
    copy: "Copy the moves",
    copied: "Copied",
    swap: "Swap cubes",
    earlier: "Earlier moves",
    later: "Later moves",
    move: (letter: Letter, step: number) => `Move ${number(step)}: ${directions[letter]}`,
    run: (letter: Letter, first: number, last: number) =>
      `Moves ${number(first)} to ${number(last)}: ${directions[letter]}`,
  },

  board: {
    label: "Puzzle board",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    showAll: "Show everything",
    findBlank: "Go to the blank",
    goal: "Goal",
    tiles: (rows: string) => `Tiles by row, with 0 for the blank: ${rows}`,
    bigTiles: (rows: number, columns: number, home: number) =>
      `${rows} by ${columns} board with ${count(home, "tile")} in place`,
  },

  plane: {
    findBlock: "Go to the block",
    distances: "Distances",
    lattice: "Lattice",
    poses: { U: "Upright", H: "Horizontal", V: "Vertical" },
    block: (position: string) => `The block is at ${position}. The goal is U 0 0.`,
    cells: (cells: number) => count(cells, "cell"),
    split: (toLattice: number, along: number) =>
      `${count(toLattice, "step")} to the lattice + 2 for every 3 of ${count(along * 1.5, "cell")} = ${number(toLattice + along)}`,
    distancesFor: (pose: string) => `Fewest moves from each cell: ${pose.toLowerCase()}`,
    distancesFrom: (pose: string, base: number) =>
      `Fewest moves from each cell: ${pose.toLowerCase()}; add ${number(base)}`,
    zoomForDistances: "Zoom in to see the distances",
  },

  level: {
    block: (cells: string[]) =>
      cells.length === 1 ? `The block stands on ${cells[0]}.` : `The block lies on ${cells.join(" and ")}.`,
    cubes: ([active, idle]: string[]) => `The moving cube is on ${active}, and the other on ${idle}.`,
    layout: (rows: number, columns: number, goal: string) =>
      `The goal is at ${goal} of ${count(rows, "row")} and ${count(columns, "column")}.`,
    won: "The block dropped into the goal.",
    fell: "The block fell.",
    reach: "The block can reach only the shaded cells.",
  },

  editor: {
    board: "Level editor. Arrow keys move the cursor, Space uses the tool, and a tile's letter paints it.",
    palette: "Tools",
    tools: {
      floor: "Floor",
      void: "Void",
      fragile: "Fragile",
      start: "Start",
      goal: "Goal",
      soft: "Soft switch",
      heavy: "Heavy switch",
      split: "Split tile",
      absent: "Bridge, down",
      present: "Bridge, up",
      wire: "Wire",
      pan: "Pan",
    },
    hints: {
      paint: "Click or drag to paint.",
      start: "Click to stand the block. Drag over two cells to lay it down.",
      wire: "Pick a switch or a split tile.",
      bridges: "Pick its bridges. Each pick goes on: toggle (±), on (+), off (−), none.",
      cubes: "Pick the two cells where its cubes land.",
      pan: "Drag to move the view.",
    },
    undo: "Undo",
    redo: "Redo",
    cell: (row: number, column: number, tile: string) => `${row},${column}: ${tile}`,
  },

  app: {
    name: "Fewest",
    tagline: "The shortest way, shown",
    puzzles: "Puzzles",
    puzzleNames: { tiles: "Sliding tiles", plane: "Endless plane", level: "Bloxorz" },
    views: "View",
    modes: { solution: "Solution", edit: "Edit" },
    level: "Level",
    levelText: "Level text",
    levelHint: "Paste our own text, a POJ 3322 grid, or o - S T terrain.",
    ownLevel: "My level",
    levelName: (level: { name: string; nameZh: string }) => level.name,
    open: "Open…",
    save: "Save",
    fileTooLarge: "The file is past the limit of 32 MB.",
    linkBroken: "This link is damaged or too large, so an example is shown.",
    setUp: "Set up the puzzle",
    start: "Start",
    goal: "Goal",
    shuffle: "Shuffle",
    rows: "Rows",
    columns: "Columns",
    usualGoals: "Usual goal",
    goals: { "blank-last": "Blank last", "blank-first": "Blank first", snail: "Snail", custom: "Custom" },
    tilesHint: "Type a board, or pick two tiles on either board to swap them.",
    planeStart: "Start (pose, x, y)",
    planeHint: "Drag the block to move it; click it to change its pose. x runs down and y runs right.",
    examples: "Examples",
    planeExamples: {
      near: "Near",
      negative: "Negative",
      billion: "A billion away",
      farthest: "The far edge",
    },
    options: "Search options",
    algorithm: "Algorithm",
    algorithms: { auto: "Fastest", bfs: "Breadth-first", bidirectional: "Bidirectional BFS" },
    mover: "Letters follow",
    movers: { blank: "the blank", tile: "the tile" },
    maxSeconds: "Time limit (s)",
    maxMegabytes: "Memory limit (MB)",
    comparison: "States expanded",
    comparisonRatio: (times: number) =>
      times >= 1.5 ? `Meeting in the middle takes ${number(Math.round(times))}× less work.` : "",
  },

  cases: {
    title: "Contest input",
    placeholder: "Paste one case or many, as the judge gives them",
    formats: {
      poj3323: "Bloxorz II (POJ 3323)",
      lanqiao: "8-puzzle (Lanqiao Cup)",
      poj3322: "Bloxorz I (POJ 3322)",
    },
    summary: (cases: number, format: string) => `${count(cases, "case")}: ${format}`,
    index: "#",
    puzzle: "Puzzle",
    steps: "Moves",
    none: "none",
    previous: "Previous",
    next: "Next",
    range: (first: number, last: number) => `${number(first)}–${number(last)}`,
  },
};

export type Messages = typeof english;
