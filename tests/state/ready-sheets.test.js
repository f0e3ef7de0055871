import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSheet } from "../../web/state/worksheet/read-sheet.ts";
import { fingerprint } from "../../web/state/worksheet/sheet.ts";
import { core } from "../support/game.js";
import { CLI, root } from "../support/product.js";

const names = readdirSync(`${root}worksheets`).filter((name) => !name.includes(".zh."));
const read = (name) => readSheet(core, readFileSync(`${root}worksheets/${name}`, "utf8"));
const unworded = ({ questions }) => questions.map(({ text: _, ...question }) => question);

test.each(names)("%s is the same sheet in Chinese, with every question worded", (name) => {
  const [english, chinese] = [read(name), read(name.replace(".", ".zh."))];
  expect(fingerprint(chinese)).toBe(fingerprint(english));
  expect(unworded(chinese)).toEqual(unworded(english));
  for (const { text } of chinese.questions) expect(text).toMatch(/\p{Script=Han}/u);
});

test.each(names)("the command deals %s", (name) => {
  const words = [CLI, "worksheet", "deal", `${root}worksheets/${name}`, "--student", "s1"];
  const hand = JSON.parse(execFileSync(process.execPath, words));
  expect(hand.map(({ ask }) => ask)).toEqual(read(name).questions.map(({ ask }) => ask));
});
