// The manual's examples, run as they are written. tests/browser/embedding.test.js runs those in HTML.
import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWorker } from "../../dist/index.js";
import { CLI, fewest, root } from "../support/product.js";

const pages = [
  "README.md",
  "README.zh-CN.md",
  ...readdirSync(`${root}docs`)
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const manual = pages.map((page) => readFileSync(root + page, "utf8")).join("\n");
const blocks = (language) =>
  [...manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

test.each(blocks("js"))("script %# gives the values in its comments", (code) => {
  const checked = code
    .replace(/^(import .*|const fewest .*)$/gm, "")
    .replace(/^(.+); \/\/ (.+)$/gm, "expect($1).toEqual($2);");
  expect.hasAssertions();
  return new Function("fewest", "loadWorker", "expect", `return (async () => {${checked}\n})()`)(
    fewest,
    loadWorker,
    expect,
  );
});

test.each(blocks("console"))("command %# prints what is shown", (transcript) => {
  const [command, ...output] = transcript.split("\n");
  const printed = execSync(command.slice(2).replace("fewest", `"${process.execPath}" "${CLI}"`), {
    encoding: "utf8",
  });
  expect(printed.slice(0, output.join("\n").length)).toBe(output.join("\n"));
});

test("the example level can be read", () => {
  expect(fewest.solve({ puzzle: "level", start: blocks("text")[0] }).error).toBeUndefined();
});
