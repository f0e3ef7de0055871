export const HELP = `Fewest: the fewest moves for sliding-tile and rolling-block puzzles.

Usage
  fewest solve PUZZLE [START [GOAL]]  Solve one puzzle. With no START, read --file or standard input.
  fewest check PUZZLE START --moves M Judge moves, or a claimed count.
  fewest hint PUZZLE START --moves M  Solve from the position after the moves.
  fewest generate PUZZLE --steps N    Make a puzzle whose optimum is N. Takes --seed and --size.
  fewest solve --jsonl [FILE]         A JSON request a line in, a result a line out. So too the other three.
  fewest judge FORMAT [FILE]          A contest's own input and output.
  fewest cases FORMAT                 Write a test file, edge cases first. Takes --seed and --count (100).
  fewest grade FORMAT INPUT [OUTPUT]  List the cases on which a program's output is wrong.
  fewest stress FORMAT -- COMMAND     Run your program on those cases, and show a small one that fails.
                                      Takes --seed, --count and --time-limit (2 seconds).

Puzzles
  tiles   A sliding puzzle: 283104765, or "1 2 3/4 5 6/7 0 8"
  plane   Bloxorz II: a pose (U, H or V), then x and y
  level   Bloxorz: a grid such as "X..E/..../#..O", then its wiring

Options
  --goal GOAL          A board, blank-last (default), blank-first or snail
  --algorithm NAME     auto (default), bfs, bidirectional, dfs, iddfs, greedy, astar or idastar
  --heuristic NAME     misplaced, manhattan (default), linear-conflict or pattern-database
  --weight N           Weighted A*: g + N × h (default: 1)
  --mover blank|tile   Whose direction the letters name (default: blank)
  --max-seconds N      Time budget (default: 10)
  --max-megabytes N    Memory budget (default: 256)
  -f, --file FILE      Read the input from a file
  --json               Print the result as JSON
  -h, --help           Show this help
  -v, --version        Show the version

Formats
  poj3323, p10493      Bloxorz II: "C x y" on each line
  poj3322              Bloxorz I: "R C", then a grid; "0 0" ends
  lanqiao              The 8-puzzle: a start and a goal, with "." for the blank
  poj1077, hdu1043     The 8-puzzle: nine tokens with "x"; prints a route
  p1379                The 8-puzzle: nine digits, to the goal 123804765
  hdu3567              The 8-puzzle: a count, then starts and goals with "X"
  uva10181             The 15-puzzle: a count, then boards

Examples
  fewest solve tiles 12345678. 123.46758
  fewest solve plane H -1000000000 7
  echo "U -3 0" | fewest judge poj3323

Exit status: 0 answered, 1 a budget ran out or a check failed, 2 bad input.
`;
