/** What the puzzles add to the help, already laid out. */
export type Listings = Record<"summaries" | "options" | "formats" | "traits" | "examples", string>;

export const help = ({ summaries, options, formats, traits, examples }: Listings) =>
  `Fewest: the fewest moves for sliding-tile and rolling-block puzzles.

Usage
  fewest solve PUZZLE [START [GOAL]]  Solve one puzzle. With no START, read --file or standard input.
  fewest check PUZZLE START --moves M Judge moves, or a claimed count.
  fewest hint PUZZLE START --moves M  Solve from the position after the moves.
  fewest generate PUZZLE --steps N    Make a puzzle whose optimum is N. Takes --seed, --size and --count.
  fewest solve --jsonl [FILE]         A JSON request a line in, a result a line out. So too the other three, and trace.
  fewest scramble tiles               Print a random solvable board. Takes --size (3x3), --goal, --seed and --count.
  fewest routes PUZZLE START          Count the shortest routes, and list the first. Takes --list (10) and --jsonl.
  fewest trace PUZZLE START           List a textbook search's first expansions. Takes --count (100) and --as csv.
  fewest audit PUZZLE -- COMMAND      Judge a heuristic that reads a position a line, and prints a number a line.
                                      Takes --size or a START, and --time-limit (120 seconds).
  fewest compare PUZZLE [ENTRANT…]    Mean effort by depth. An entrant is ALGORITHM[:HEURISTIC[:WEIGHT]]. Takes
                                      --depths (2-20/2), --sample (30), --seed, --size, --max-expanded (1000000)
                                      and --as text|csv|markdown|latex.
  fewest draw PUZZLE START            Print a figure as SVG. --figure is board (default), strip, animation, tree,
                                      search, race, heuristics, experiments, or on the plane distances or lattice.
                                      Takes --black-and-white, --hide-answers, --lang zh, --moves, --algorithms,
                                      --expanded and --scale.
  fewest worksheet deal SHEET         One student's questions, as JSON. Takes --student NAME.
  fewest worksheet mark SHEET FILE…   Mark submissions, folders of them, or text files of codes. Prints CSV, or
                                      takes --json. --output FILE saves it for a spreadsheet.
  fewest worksheet export SHEET       Takes --as html|scorm|moodle|paper, --output FILE and --lang zh. Paper takes
                                      --variants (4), or --student NAME, or --students FILE with a name a line.
  fewest judge FORMAT [FILE]          A contest's own input and output.
  fewest cases FORMAT                 Write a test file, edge cases first. Takes --seed and --count (100).
                                      --output FOLDER writes a file for each case, with its answer.
  fewest grade FORMAT INPUT [OUTPUT]  List the cases on which a program's output is wrong.
  fewest stress FORMAT -- COMMAND     Run your program on those cases, group its failures, and show the
                                      smallest of each. Takes --seed, --count and --time-limit (2 seconds).

Puzzles
${summaries}

Options
  --algorithm NAME     auto (default), bfs, bidirectional, dfs, iddfs, greedy, astar, idastar or row-by-row
  --weight N           Weighted A*: g + N × h (default: 1)
  --order LETTERS      The order in which neighbours are listed (default: UDLR)
  --ties RULE          Among equal priorities: deepest (default), newest or oldest
${options}
  --max-seconds N      Time budget (default: 10)
  --max-megabytes N    Memory budget (default: 256)
  --threads N          The most threads for a search or a batch (default: one a core)
  -f, --file FILE      Read the input from a file
  --json               Print the result as JSON
  -h, --help           Show this help
  -v, --version        Show the version

Formats
${formats}

Traits, to narrow cases and stress, as in: --only solvable,steps=..20 or --without negative
${traits}

Examples
  ${examples}

Exit status: 0 answered, 1 a budget ran out or a check failed, 2 bad input.
`;
