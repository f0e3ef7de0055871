// What the release files hold. package.test.js uses the installed package.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { packSite } from "../../scripts/pack.js";
import { installPackage } from "../support/package.js";
import { root } from "../support/product.js";
import { scratch } from "../support/scratch.js";

const installed = join(installPackage(), "node_modules", "fewest");
const site = unzipSync(readFileSync(packSite(scratch().folder)));

test("the package holds no sources, and installing it runs and fetches nothing", () => {
  const { scripts, dependencies } = JSON.parse(readFileSync(join(installed, "package.json")));
  expect([scripts, dependencies]).toEqual([undefined, undefined]);
  expect(readdirSync(installed).filter((name) => /^(wasm|web|scripts|tests)$/.test(name))).toEqual([]);
});

test("the package holds every file that its manifest names", () => {
  const { bin, exports } = JSON.parse(readFileSync(join(installed, "package.json")));
  const paths = JSON.stringify([bin, exports]).match(/dist\/[^"*]+/g);
  expect(paths).toContain("dist/index.js");
  expect(paths.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test.each(["README.md", "README.zh-CN.md"])("the links of the packed %s lead to packed files", (page) => {
  const links = readFileSync(join(installed, page), "utf8").match(/(?<=\]\()(?!https?:)[^)#]+/g);
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test.each(["index.html", "embed.html", "embed-course.html"])("the site has %s, and what it loads", (page) => {
  const scripts = strFromU8(site[page]).match(/(?<=<script[^>]* src=")[^"]+/g);
  expect(scripts.length).toBeGreaterThan(0);
  for (const name of scripts) expect(readFileSync(`${root}dist/${name}`).equals(site[name]), name).toBe(true);
});

test("the site has the licence, and nothing of the command line or the types", () => {
  expect(strFromU8(site.LICENSE)).toContain("MIT");
  expect(Object.keys(site).filter((name) => /\.(cjs|ts|wasm)$/.test(name))).toEqual([]);
});
