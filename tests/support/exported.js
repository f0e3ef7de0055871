import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { cli } from "./product.js";
import { scratch } from "./scratch.js";

/** Markup, the ends of scripts, Moodle's own signs, and characters that XML cannot hold. */
export const AWKWARD = `</script><!--<script> <b>&amp;</b> "]]> a/b $$x$$ \\(y\\) _____ {mlang} @@PLUGINFILE@@ 搜索😀`;
export const UNWRITABLE = "\0\x0b\ud800\uffff";

const { folder, file } = scratch();
let made = 0;

/** What `fewest worksheet export` makes of a sheet's fields. */
export function exported(fields, as, ...flags) {
  const sheet = file("sheet.json", JSON.stringify({ fewest: 1, seed: 7, ...fields }));
  const path = join(folder, `${++made}.${{ scorm: "zip", moodle: "xml" }[as] ?? "html"}`);
  const { status, stderr } = cli(["worksheet", "export", sheet, "--as", as, "--output", path, ...flags]);
  expect(status, stderr).toBe(0);
  return { path, bytes: readFileSync(path), stderr };
}
