/** What the puzzles add to the help, already laid out. */
type Listings = Record<"summaries" | "options" | "formats" | "traits" | "examples", string>;

export const searchOptions = {
  "--algorithm NAME": "auto (default), bfs, bidirectional, dfs, iddfs, greedy, astar, idastar or row-by-row",
  "--weight N": "Weighted A*: g + N × h (default: 1)",
  "--order LETTERS": "The order in which neighbours are listed (default: UDLR)",
  "--ties RULE": "Among equal priorities: deepest (default), newest or oldest",
};

export const commonOptions = {
  "--max-seconds N": "Time budget (default: 10)",
  "--max-megabytes N": "Memory budget (default: 256)",
  "--threads N": "The most threads for a search or a batch (default: one a core)",
  "-f, --file FILE": "Read the input from a file",
  "--json": "Print the result as JSON",
  "-h, --help": "Show this help",
  "-v, --version": "Show the version",
};

export const help = ({ summaries, options, formats, traits, examples }: Listings) =>
  `Fewest: the fewest moves for sliding-tile and rolling-block puzzles.

Examples
  ${examples}

Solving
  fewest solve PUZZLE [START [GOAL]]   Find a shortest route. With no START, read --file or
                                       standard input.
  fewest check PUZZLE START --moves M  Judge moves, or a claimed count.
  fewest hint PUZZLE START --moves M   Solve from the position after the moves.
  fewest routes PUZZLE START           Count the shortest routes, and list some. Takes --list (10).
  fewest solve --jsonl [FILE]          Read a JSON request a line, and print a result a line.
                                       check, hint, routes, generate and trace take --jsonl too.

Making puzzles
  fewest generate PUZZLE --steps N     Make a puzzle whose fewest moves are N.
                                       Takes --size, --goal, --seed and --count.
  fewest scramble tiles                Print a random solvable board.
                                       Takes --size (3x3), --goal, --seed and --count.

Studying searches
  fewest trace PUZZLE START            List a textbook search's first expansions.
                                       Takes --count (100) and --as csv.
  fewest compare PUZZLE [ENTRANT…]     Tabulate the mean effort of searches, by depth.
                                       An entrant is ALGORITHM[:HEURISTIC[:WEIGHT]].
                                       Takes --depths (2-20/2), --sample (30), --seed, --size,
                                       --max-expanded (1000000) and --as text|csv|markdown|latex.
  fewest audit PUZZLE -- COMMAND       Judge a heuristic: a program that reads a position a line,
                                       and prints a number a line.
                                       Takes --size or a START, and --time-limit (120 seconds).
  fewest draw PUZZLE START             Print a figure as SVG. --figure is board (default), strip,
                                       animation, tree, search, race, heuristics, experiments,
                                       or on the plane distances or lattice.
                                       Takes --black-and-white, --hide-answers, --lang zh, --moves,
                                       --algorithms, --expanded and --scale.

Worksheets
  fewest worksheet deal SHEET          Print one student's questions as JSON. Needs --student NAME.
  fewest worksheet mark SHEET FILE…    Mark submissions, folders of them, or text files of codes.
                                       Prints CSV. Takes --json and --output FILE.
  fewest worksheet export SHEET        Needs --as html|scorm|moodle|paper and --output FILE.
                                       Takes --lang zh. Paper takes --variants (4), --student NAME,
                                       or --students FILE with a name a line.

Contests
  fewest judge FORMAT [FILE]           Read a contest's input, and print its answers.
  fewest cases FORMAT                  Write a test file, edge cases first.
                                       Takes --seed and --count (100). --output FOLDER writes
                                       a file for each case, with its answer.
  fewest grade FORMAT INPUT [OUTPUT]   List the cases on which a program's output is wrong.
  fewest stress FORMAT -- COMMAND      Run your program on those cases, group its failures, and
                                       show the smallest of each.
                                       Takes --seed, --count and --time-limit (2 seconds).

Puzzles
${summaries}

Options
${options}

Formats
${formats}

Traits, to narrow cases and stress, as in: --only solvable,steps=..20 or --without negative
${traits}

Exit status: 0 answered, 1 a budget ran out or a check failed, 2 bad input.
`;
