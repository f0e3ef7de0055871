import { below, lines, measure, report } from "./measure.js";

/** An open square with one cell in twenty void, from one corner to the other. */
function grid(side) {
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, () => (row > 5 && row < side - 5 && below(20) === 0 ? "#" : ".")).join(""),
  );
  return [`X${rows[0].slice(1)}`, ...rows.slice(1, -1), `${rows.at(-1).slice(1)}O`].join("\n");
}

const cases = (count, side) => lines(count, () => `${side} ${side}\n${grid(side)}`);

report("POJ 3322 grids, as whole processes", {
  "100 of 500×500": measure(["judge", "poj3322"], cases(100, 500)),
  "1 of 2,000×2,000": measure(["judge", "poj3322"], cases(1, 2000)),
});
