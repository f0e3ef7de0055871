import { ordered } from "../support/oracles.js";
import { below, lines, measure, report, shuffled } from "./measure.js";

const block = () => `${"UHV"[below(3)]} ${below(2e9) - 1e9} ${below(2e9) - 1e9}`;
const board = () => shuffled(ordered(9)).join("");
const pair = (algorithm) => () =>
  JSON.stringify({ puzzle: "tiles", start: board(), goal: board(), algorithm });
const jsonl = ["solve", "--jsonl"];

report("Bloxorz II and the 8-puzzle, as whole processes (half of the random pairs are solvable)", {
  "start-up alone": measure(["judge", "poj3323"], ""),
  "1,000,000 × poj3323": measure(["judge", "poj3323"], lines(1e6, block)),
  "1,000,000 × lanqiao": measure(["judge", "lanqiao"], lines(2e6, board), 1),
  "1,000,000 × plane, JSONL": measure(
    jsonl,
    lines(1e6, () => `{"puzzle":"plane","start":"${block()}"}`),
    1,
  ),
  "6,000 × bidirectional": measure(jsonl, lines(6000, pair("bidirectional"))),
  "200 × bfs": measure(jsonl, lines(200, pair("bfs"))),
});
