// The strings that the elements show for any puzzle. The page's are in app/messages, a puzzle's own in its
// folder, and the engine's errors in engine/diagnostics.

import { english as diagnostics } from "../engine/diagnostics/english.js";
import type { CheckReport } from "../engine/reports.js";
import type { Letter } from "../engine/scene.js";
import type { Language } from "./languages.js";
import { count, number, shortNumber } from "./numbers.js";

const directions: Record<Letter, string> = { U: "up", D: "down", L: "left", R: "right", S: "swap cubes" };

function verdictOf({
  verdict,
  steps,
  best = 0,
  lowerBound = 0,
  at,
  move,
  unsolvable,
}: Omit<CheckReport, "reason">): string {
  const wasted = at ? `; move ${number(at)} is the first wasted` : "";
  return {
    optimal: unsolvable ? "Right: there is no solution." : `Optimal: ${count(steps, "move")}.`,
    longer: `Not the fewest: ${number(steps)} against ${number(best)}${wasted}.`,
    unproven: `Not proven either way: at least ${number(lowerBound)} are needed.`,
    unfinished: `Not at the goal after ${count(steps, "move")}.`,
    illegal: `Illegal at move ${number(at ?? 0)}${move?.match(/^[A-Z]$/) ? ` (${move})` : ""}.`,
    wrong: unsolvable
      ? "Wrong: there is no solution."
      : `Wrong: it takes ${best ? "" : "at least "}${count(best || lowerBound, "move")}.`,
  }[verdict];
}

export const english = {
  language: "en" as Language,
  diagnostics,
  number,
  directions,

  verdict: {
    unit: (steps: number): string => (steps === 1 ? "move" : "moves"),
    optimal: "The fewest possible",
    byMethod: "Easy to learn; there may be a shorter way",
    alreadySolved: "Already at the goal",
    atLeast: (steps: number) => `At least ${number(steps)} ${steps === 1 ? "is" : "are"} needed`,
    unproven: (steps: number) =>
      `Not proven shortest: at least ${number(steps)} ${steps === 1 ? "is" : "are"} needed`,
    showShorter: (steps: number) => `Show a shorter route: ${count(steps, "move")}`,
    states: {
      running: "Still searching…",
      stopped: "Stopped.",
      "out-of-time": "Out of time.",
      done: "The search can go no further.",
    },
    chosen: (algorithm: string) => `The algorithm is set to ${algorithm}.`,
    searching: "Searching…",
    building: "Building tables…",
    unsolvable: "No solution",
    invalid: "Check the input",
    unfinished: "Not playable yet",
    limit: { time: "Out of time", memory: "Out of memory" },
    stopped: "Stopped",
    atLeastMoves: (steps: number) => `At least ${count(steps, "move")}`,
    effort: (expanded: number, milliseconds: number) =>
      `${count(expanded, "state")} expanded in ${milliseconds < 1 ? "under\u00a01" : number(Math.round(milliseconds))}\u00a0ms`,
    stop: "Stop",
    improve: "Keep improving",
    resume: "Keep searching",
    allowWasm:
      "It needs WebAssembly. If this site has a content security policy, add 'wasm-unsafe-eval' to its script-src.",
    linkBroken: "This link is damaged, too large, or from a later version of Fewest.",
    engineFailed: "The solver could not start",
  },

  goal: {
    used: (name = "as shown") => `Goal: ${name.toLowerCase()}. `,
    inReach: (name: string) => `The ${name.toLowerCase()} goal can be reached.`,
    endsAt: (name: string) => `The moves end at the ${name.toLowerCase()} goal.`,
    use: (name: string) => `Use the ${name.toLowerCase()} goal`,
    checkAgainst: (name: string) => `They end at the ${name.toLowerCase()} goal: use it`,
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
    rate: (moves: number) => `${shortNumber(moves)}/s`,
    moves: "Moves",
    copy: "Copy the moves",
    copied: "Copied",
    swapLetter: " S (⇄): swap to the other cube, which is not counted.",
    earlier: "Earlier moves",
    later: "Later moves",
    move: (letter: Letter, step: number) => `Move ${number(step)}: ${directions[letter]}`,
    run: (letter: Letter, first: number, last: number) =>
      `Moves ${number(first)} to ${number(last)}: ${directions[letter]}`,
  },

  check: {
    label: "Your answer: moves, or a count",
    placeholder: "Moves or count",
    /** In their place, by what an exercise asks for. */
    asked: {
      route: { label: "Your answer: moves", placeholder: "Moves" },
      count: { label: "Your answer: a count", placeholder: "Count" },
    } as Record<string, { label: string; placeholder: string }>,
    button: "Check",
    yes: "Yes",
    no: "No",
    verdict: verdictOf,
    show: "Show that move",
  },

  play: {
    made: (steps: number): string => (steps === 1 ? "move made" : "moves made"),
    fewest: (steps: number) => `The fewest possible is ${number(steps)}`,
    task: "Reach the goal in the fewest moves",
    tasks: {
      count: "What is the fewest number of moves?",
      solvable: "Can the goal be reached?",
    } as Record<string, string>,
    left: (attempts: number) => `${attempts ? count(attempts, "attempt") : "No attempts"} left`,
    giveMoves: "Make or type the moves. That used no attempt.",
    giveCount: "Type the number of moves. That used no attempt.",
    longer: (steps: number) => `At the goal in ${count(steps, "move")}, but there is a shorter way.`,
    unjudged: "Not proven either way: the solver gave out first.",
    decided: (right: boolean, solvable: boolean) =>
      `${right ? "Right" : "Wrong"}: there is ${solvable ? "a" : "no"} solution.`,
    won: "Solved! ",
    wonWithHelp: "Solved, with help. ",
    loading: "Making the moves… Restart stops this.",
    bringBack: "Bring back your earlier moves",
    demonstration: "This is the solver's route.",
    rightGuess: (steps: number) => `Right: it takes ${count(steps, "move")}.`,
    wrongGuess: "That is not the fewest. Try again.",
    directions: { U: "Up", D: "Down", L: "Left", R: "Right", S: "Swap cubes" },
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    hint: "Hint",
    advice: (move: string, left: number, proven: boolean) =>
      `Next: ${move}. ${proven ? "" : "At most "}${count(left, "move")} to go.`,
    stuck: "There is no way to the goal from here.",
    solve: "Solve from here",
    giveUp: "Give up",
    solution: "Show the solution",
    mark: "Mark each move",
    onRoute: "That move is on a shortest route.",
    offRoute: "That move is off every shortest route.",
  },

  board: {
    label: "Puzzle board",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    showAll: "Show everything",
    fullScreen: "Full screen",
    leaveFullScreen: "Leave full screen",
  },

  lab: {
    picture: "The search so far",
    notes: "Details",
    algorithms: {
      bfs: "Breadth-first",
      bidirectional: "Bidirectional BFS",
      dfs: "Depth-first",
      iddfs: "Iterative deepening",
      greedy: "Greedy",
      astar: "A*",
      idastar: "IDA*",
    },
    algorithm: "Algorithm",
    heuristic: "Heuristic",
    own: "Your own",
    builtIn: "Built-in",
    weight: "Weight",
    nobody: "No one",
    risingSpeed: "Rising",
    fullSpeed: "Full speed",
    clock: (expanded: number) => `${number(expanded)} expanded`,
    expanded: "Expanded",
    generated: "Generated",
    stored: "Peak stored",
    frontier: "Frontier",
    bound: "Threshold",
    threshold: (value: number) => `Threshold ${number(value)}`,
    bars: "Bars",
    logScale: "Log scale",
    ties: "Ties go to",
    tieRules: { deepest: "greatest g, then newest", newest: "the newest node", oldest: "the oldest node" },
    order: "Neighbours",
    inOrder: (letters: Letter[]) => letters.map((letter) => directions[letter]).join(", "),
    fromGoal: "from goal",
    lists: {
      code: "Code",
      frontier: "Frontier",
      reached: "Reached",
      path: "Path",
      takes: (key: string): Record<string, string> => ({
        bfs: "The oldest is taken first.",
        bidirectional: "One wave's layer is finished, oldest first; then the smaller layer is next.",
        dfs: "The newest is taken first.",
        iddfs: "The newest is taken first. One whose g is past the threshold is cut off.",
        greedy: "The least h is taken first.",
        astar: `The least ${key} is taken first.`,
        idastar: `The newest is taken first. One whose ${key} is past the threshold is cut off.`,
      }),
      more: (nodes: number) => `And ${number(nodes)} more.`,
      empty: "The frontier is empty.",
      aboutReached: "Every node so far, oldest first. Those with a turn (#) have been expanded.",
      aboutPath: "This search keeps no reached set, only the path to the current node.",
      tooLarge: "It is listed only for up to 300 nodes, of up to 36 cells.",
    },
    depth: "Moves from the start",
    bothWays: "Start →   moves   ← Goal",
    current: "Current node",
    meeting: "The waves meet here",
    solved: (steps: number, optimal: boolean) =>
      `${count(steps, "move")}, ${optimal ? "proven shortest" : "not proven shortest"}`,
    limit: (cause: string, steps: number) => `${cause}: at least ${count(steps, "move")}`,
    legends: {
      tree: (key: string) =>
        `Under each board is its ${key}; beside it, its name and its turn to be expanded (#). Dashed boards are the frontier, and faded ones were cut off. Drag to pan.`,
      bars: "Nodes by depth. The solid part of a bar is done with; the hollow part is the frontier.",
      wave: "Tinted cells have been reached, and dotted ones are on the frontier. A number is the depth at which a cell was last reached.",
    },
    counting: "How it counts",
    countingRules:
      "Expanded: nodes whose neighbours were listed, again in each round of iterative deepening. Generated: neighbours listed, repeats included. Peak stored: the most nodes held at once. Breadth-first, depth-first and bidirectional search stop when they generate the goal or a meeting; the others, when they pick the goal. Time includes recording the search and building any tables.",
    code: {
      begin: "frontier ← the start",
      beginBoth: "frontiers ← the start, and the goal",
      repeat: "while there is a frontier:",
      round: "for threshold ← 0, 1, 2, …:",
      roundByEstimate: "for threshold ← the least f cut off:",
      takeOldest: "take its oldest node",
      takeNewest: "take the newest node",
      takeFromSmaller: "take a node of the smaller layer",
      takeLowestH: "take the node of least h",
      takeLowestF: "take the node of least f = g + w·h",
      cutOff: "if g > threshold: cut it off",
      cutOffByEstimate: "if g + h > threshold: cut it off",
      stopAtGoal: "if it is the goal: stop",
      eachNeighbour: "for each neighbour:",
      skipSeen: "if seen before: skip it",
      skipOwn: "if this wave has it: skip it",
      skipOnPath: "if on the path here: skip it",
      improve: "if this way is shorter: requeue it",
      add: "add it to the frontier",
      addNew: "if it is new: add it to the frontier",
      stopAtNeighbour: "if it is the goal: stop",
      meet: "if the other wave has it: stop",
    },
  },

  race: {
    picture: "The searches side by side. The table has their figures.",
    steps: "Moves",
    none: "none",
    proven: "Proven",
    yes: "yes",
    no: "no",
    milliseconds: "Time (ms)",
    failure: "Why it stopped",
    exhausted: "No states left",
    refused: "Cannot run",
    more: "Entrants, export and counting rules",
    saveTable: "Save CSV",
    savePicture: "Save PNG",
  },

  census: {
    picture: "The heuristic's estimate against the true distance",
    counting: "Measuring every board…",
    all: (boards: number) => `Mean estimate over all ${number(boards)} boards`,
    summary: (facts: { meanDistance: number; exact: number; over: number }) =>
      `The true mean is ${facts.meanDistance.toFixed(1)}. This heuristic is exact on ${count(facts.exact, "board")}, and too high on ${number(facts.over)}.`,
    legend:
      "A disc grows with its number of boards, and the solid line is the mean. Nothing above the dashed line means the heuristic is admissible; the nearer to it, the less A* has to search.",
    trueDistance: "True distance",
    estimate: "Estimate h",
    perfect: "h = true distance",
  },
};

export type Messages = typeof english;
