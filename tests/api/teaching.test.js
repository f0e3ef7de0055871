import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { root } from "../support/product.js";

const source = readdirSync(`${root}web`, { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => readFileSync(`${root}web/${name}`, "utf8"))
  .join("\n");

test.each(["teaching.md", "teaching.zh-CN.md"])("each label in bold in %s is one of the page's", (guide) => {
  const labels = [...readFileSync(`${root}docs/${guide}`, "utf8").matchAll(/\*\*([^*]+)\*\*/g)].map(
    ([, label]) => label.replace(/\s+/g, " "),
  );
  expect(labels.length).toBeGreaterThan(20);
  expect(labels.filter((label) => !source.includes(`"${label}"`))).toEqual([]);
});
