// The installed package's types for React and Vue, and its manifest, against the elements themselves.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PuzzleElement, WorksheetElement } from "../../dist/course.js";
import { installPackage } from "../support/package.js";
import { fewest, root } from "../support/product.js";

const project = installPackage();
mkdirSync(join(project, "node_modules/@types"));
for (const name of ["vue", "@types/react"])
  symlinkSync(join(root, "node_modules", name), join(project, "node_modules", name), "junction");

const { modules } = createRequire(join(project, "game.js"))("fewest/custom-elements.json");
const declared = Object.fromEntries(
  modules.flatMap((each) => each.declarations).map((each) => [each.tagName, each]),
);
const CLASSES = { "fewest-puzzle": PuzzleElement, "fewest-worksheet": WorksheetElement };
const namesOf = (list) => list.map(({ name }) => name).sort();
const union = (names) => names.map((name) => JSON.stringify(name)).join(" | ");

function typeErrors(files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  const flags = "--strict --noEmit --module preserve --target es2022 --jsx react-jsx".split(" ");
  const options = { cwd: project, encoding: "utf8" };
  const { status, stdout } = spawnSync(
    join(root, "node_modules/.bin/tsc"),
    [...flags, ...Object.keys(files)],
    options,
  );
  return status === 0 ? "" : stdout || "tsc did not run";
}

test.each(Object.entries(CLASSES))("the manifest has the attributes and members of %s", (tag, Class) => {
  const unlisted = /^(constructor|addEventListener|script|.*Callback)$/;
  const members = Object.getOwnPropertyNames(Class.prototype).filter((name) => !unlisted.test(name));
  // `remember` is read when it is needed, and not observed.
  const attributes = new Set([...Class.observedAttributes, ...members.filter((name) => name === "remember")]);
  expect(namesOf(declared[tag].attributes)).toEqual([...attributes].sort());
  expect(namesOf(declared[tag].members)).toEqual(members.sort());
});

test("the manifest has the theme's properties, and the engine's choices", () => {
  const { attributes, cssProperties } = declared["fewest-puzzle"];
  const script = readFileSync(`${root}dist/course.js`, "utf8");
  expect(namesOf(cssProperties)).toEqual([...new Set(script.match(/(?<=var\()--fewest-[a-z-]+/g))].sort());
  for (const field of ["puzzle", "algorithm", "heuristic", "mover", "ties"]) {
    const { error } = fewest.solve({ puzzle: "tiles", start: "1230", algorithm: "astar", [field]: "?" });
    const listed = attributes.find(({ name }) => name === field).type.text.match(/[a-z-]+/g);
    const choices = error.message.match(/: ([^:]*)\.$/)[1].split(", ");
    expect(listed.filter((choice) => choice !== "own").sort()).toEqual(choices.sort());
  }
});

test("TSX and Vue take every attribute and event, and refuse wrong ones", () => {
  const agreement = Object.keys(CLASSES).map((tag, at) => {
    const { attributes, events } = declared[tag];
    const props = [...namesOf(attributes), ...namesOf(events).map((name) => `on${name}`)];
    const choices = attributes.filter(({ type }) => type.text.startsWith('"'));
    return `type Props${at} = JSX.IntrinsicElements["${tag}"];
      same<Exclude<keyof Props${at}, Exclude<keyof JSX.IntrinsicElements["span"], "lang"> | "submission">, ${union(props)}>(true);
      ${choices.map(({ name, type }) => `same<NonNullable<Props${at}["${name}"]>, ${type.text}>(true);`).join("\n")}`;
  });
  const manual = readFileSync(`${root}docs/api.md`, "utf8");
  const files = {
    "manual.tsx": manual.match(/```tsx\n(.*?)```/s)[1],
    "react.tsx": `import "fewest/react";
      import type { WorksheetElement } from "fewest/course";
      import { type JSX, useRef } from "react";
      declare function same<A, B>(is: [A, B] extends [B, A] ? true : false): void;
      ${agreement.join("\n")}
      export const all = <>
        <fewest-puzzle key="1" className="wide" editable={false} remember ref={(element) => element?.play()} />
        <fewest-worksheet review ref={useRef<WorksheetElement>(null)} onscore={({ detail }) => detail.total.toFixed()} />
        <fewest-frame />
      </>;
      // @ts-expect-error
      <fewest-puzzle mode="excercise" />;
      // @ts-expect-error
      <fewest-puzzle onmove={({ detail }) => detail.total} />;`,
    "vue.ts": `import "fewest/vue";
      import type { GlobalComponents } from "vue";
      type Props<Tag extends keyof GlobalComponents> = InstanceType<GlobalComponents[Tag]>["$props"];
      export const puzzle: Props<"fewest-puzzle"> = { puzzle: "tiles", maxSeconds: 2, class: "wide", onError: ({ detail }) => detail.code };
      export const sheet: Props<"fewest-worksheet"> = { lms: true, submission: "{}", onScore: ({ detail }) => detail.total };
      // @ts-expect-error
      export const wrong: Props<"fewest-puzzle"> = { puzzle: "chess" };`,
    "game.ts": `import { type Fewest, loadWorker } from "fewest";
      const fewest = await loadWorker();
      const reached = await fewest.positionAfter({ puzzle: "tiles", start: [[1, 2], [0, 3]], moves: ["R"] });
      export const rows: number[][] = reached.status === "reached" ? reached.cells : [];
      await fewest.hint({ puzzle: "plane", start: "U 3 0", moves: "" }, { onProgress: ({ lowerBound }) => lowerBound });
      await fewest.compare({ puzzle: "tiles", entrants: ["bfs", { heuristic: "misplaced" }] });
      await fewest.deal("{}", "s1");
      const [request, heuristic] = [{ puzzle: "tiles", start: Uint8Array.of(1, 2, 0, 3) } as const, () => 0];
      await fewest.solve({ ...request, heuristic: "manhattan" });
      // @ts-expect-error
      await fewest.solve({ ...request, heuristic });
      // @ts-expect-error
      await fewest.drawAsync({ ...request, heuristic });
      // @ts-expect-error
      await fewest.compare({ puzzle: "tiles", entrants: [{ heuristic }] });
      export const either = async (engine: Fewest | typeof fewest) => (await engine.solveAsync(request)).status;
      fewest.close();`,
  };
  expect(typeErrors(files)).toBe("");
});

test("the entries that hold only types can be imported", () => {
  const script = 'import "fewest/react"; import "fewest/vue";';
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd: project }).status).toBe(0);
});
