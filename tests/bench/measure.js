import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI } from "../support/product.js";

const scratch = mkdtempSync(join(tmpdir(), "fewest-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function scratchFile(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

// Linux's maxRSS starts from the parent's size at the fork, so its own high-water mark is preferred.
const REPORT_MEMORY = scratchFile(
  "memory.cjs",
  `const fs = require("fs");
   const status = () => fs.existsSync("/proc/self/status") && /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status"));
   process.on("exit", () => fs.writeSync(2, String(status()?.[1] ?? process.resourceUsage().maxRSS)));`,
);

/** Runs a program that prints its peak kilobytes on standard error, and gives the median of the rounds. */
export function measureProgram(program, args, input, rounds = 3) {
  const runs = Array.from({ length: rounds }, () => {
    const began = performance.now();
    const { stdout, stderr, status } = spawnSync(program, args, { input, maxBuffer: 2 ** 30 });
    const seconds = (performance.now() - began) / 1000;
    if (status !== 0) throw new Error(String(stderr));
    return { seconds, megabytes: Math.round(Number(/\d+$/.exec(stderr)) / 1024), output: String(stdout) };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[rounds >> 1];
}

/** The whole `fewest` process, start-up and tables included. */
export const measure = (args, input, rounds) =>
  measureProgram(process.execPath, ["-r", REPORT_MEMORY, CLI, ...args], input, rounds);

export const lines = (count, line) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

let state = 1;

/** A fixed sequence, so that every run measures the same work. */
export function below(count) {
  state = (state * 48271) % 2147483647;
  return state % count;
}

export function shuffled(items) {
  const result = [...items];
  for (let left = result.length; left > 1; left--) result.push(...result.splice(below(left), 1));
  return result;
}

export function report(title, rows) {
  console.log(`\n${title}`);
  const rounded = (value) =>
    typeof value === "number" ? Number(value.toPrecision(Number.isInteger(value) ? 16 : 3)) : value;
  const tidy = ({ output: _, ...row }) =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [key, rounded(value)]));
  console.table(Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, tidy(row)])));
}
