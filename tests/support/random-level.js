import fc from "fast-check";
import { apart } from "./oracles.js";

const [ROWS, COLUMNS] = [5, 7];
const named = (cell) => `${Math.floor(cell / COLUMNS) + 1},${(cell % COLUMNS) + 1}`;
const cells = Array.from({ length: ROWS * COLUMNS }, (_, cell) => cell);

/** A small, crowded level with these switches and split tiles, and four bridges. */
export const randomLevel = (triggers) =>
  fc
    .record({
      ground: fc.array(fc.constantFrom(..."........E#"), {
        minLength: cells.length,
        maxLength: cells.length,
      }),
      spots: fc.shuffledSubarray(cells, { minLength: cells.length }),
      wires: fc.array(fc.tuple(fc.constantFrom("on", "off", "toggle"), fc.nat(3)), {
        minLength: 12,
        maxLength: 12,
      }),
    })
    .map(({ ground, spots, wires }) => {
      const grid = [...ground];
      for (const [index, tile] of [...`--==XO${triggers}`].entries()) grid[spots[index]] = tile;
      const wiring = [...triggers].map((tile, index) => {
        const [first, ...others] = spots
          .slice(4)
          .filter((cell) => grid[cell] !== "#")
          .reverse()
          .slice(index);
        const switched = wires
          .slice(3 * index, 3 * index + 3)
          .map(([action, bridge]) => `${action} ${named(spots[bridge])}`);
        const split = `split ${named(first)} ${named(others.find((cell) => apart(first, cell, COLUMNS) > 1))}`;
        return `${named(spots[6 + index])}: ${tile === "t" ? split : switched.join(" ")}`;
      });
      return [...grid.join("").match(/.{7}/g), ...wiring].join("\n");
    });
