import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/product.js";

const manual = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const prose = (path) => readFileSync(path, "utf8").replace(/^```[\s\S]*?^```/gm, "");

/** As GitHub makes them. */
const anchorsIn = (path) =>
  [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(["README.md", "README.zh-CN.md", ...manual.map((name) => `docs/${name}`)])(
  "each link in %s leads to a file and a heading that exist",
  (page) => {
    const path = join(root, page);
    const dead = [...prose(path).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
      ([, file, anchor]) => {
        const target = file ? join(dirname(path), file) : path;
        return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
      },
    );
    expect(dead.map(([link]) => link)).toEqual([]);
  },
);
