import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installPackage, npm } from "../support/package.js";
import { root } from "../support/product.js";

const project = installPackage();

test("the installed command runs", () => {
  expect(npm(project, "exec", "--offline", "--", "fewest", "solve", "tiles", "867254301")).toMatch(
    /^31 moves/,
  );
});

test("the installed module loads", () => {
  const script =
    'import { load } from "fewest"; console.log((await load()).solve({ puzzle: "plane", start: "U -3 0" }).moves)';
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd: project });
  expect(String(stdout)).toBe("DD\n");
});

test("its types narrow by status and refuse a wrong request", () => {
  writeFileSync(
    join(project, "use.ts"),
    `import { load, type Result } from "fewest";
     import "fewest/elements";
     const element = document.createElement("fewest-puzzle");
     element.maxSeconds = 2;
     element.addEventListener("move", ({ detail }) => element.seek(detail.steps));
     element.addEventListener("error", ({ detail }) => detail.code.length);
     const fewest = await load();
     const result: Result = fewest.solve({ puzzle: "plane", start: "U 0 0" });
     export const steps: number = result.status === "solved" ? result.steps : 0;
     // @ts-expect-error
     fewest.solve({ puzzle: "chess", start: "" });`,
  );
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "use.ts"];
  const { status, stdout } = spawnSync(join(root, "node_modules/.bin/tsc"), flags, { cwd: project });
  expect([status, String(stdout)]).toEqual([0, ""]);
});
