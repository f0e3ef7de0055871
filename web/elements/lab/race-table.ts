import type { Snapshot } from "../../engine/trace.js";
import type { Messages } from "../../messages/english.js";
import { h } from "../dom.js";
import { failureText, outcomeText } from "./outcome.js";

type Value = string | number;

/** What the picture says of each entrant. */
export const raceLanes = (names: string[], snapshots: Snapshot[], text: Messages) =>
  snapshots.map((snapshot, lane) => ({
    snapshot,
    name: names[lane] ?? "",
    outcome: snapshot.result && outcomeText(snapshot, text),
    failure: failureText(snapshot, text),
  }));

/** The heading, then a row for each entrant. The last column is why it stopped, if it found no route. */
export function raceRows(names: string[], snapshots: Snapshot[], text: Messages): Value[][] {
  const { lab, race } = text;
  const rows = snapshots.map((snapshot, lane) => {
    const { result, stats, lowerBound } = snapshot;
    const solved = result?.status === "solved" ? result : undefined;
    const steps =
      solved?.steps ?? (result?.status === "unsolvable" ? race.none : lowerBound ? `≥ ${lowerBound}` : "");
    const counts = stats
      ? [stats.expanded, stats.generated, stats.peakStored, Math.round(stats.milliseconds)]
      : ["", "", "", ""];
    const proven = solved ? (solved.optimal ? race.yes : race.no) : "";
    return [names[lane] ?? "", steps, proven, ...counts, failureText(snapshot, text) ?? ""];
  });
  const counters = [lab.expanded, lab.generated, lab.stored, race.milliseconds];
  return [[lab.algorithm, race.steps, race.proven, ...counters, race.failure], ...rows];
}

export function raceTable([heading = [], ...rows]: Value[][], text: Messages): HTMLElement {
  const cell = (value: Value) => h("td", {}, typeof value === "number" ? text.number(value) : value);
  // Few lanes fail, so the reason goes beside the name and not in a column.
  const line = ([name, ...figures]: Value[]) => {
    const failure = figures.pop();
    const reason = !!failure && h("span", { class: "failed" }, ` ✗ ${failure}`);
    return h("tr", {}, h("th", { scope: "row" }, String(name), reason), ...figures.map(cell));
  };
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h("tr", {}, ...heading.slice(0, -1).map((name) => h("th", { scope: "col" }, String(name)))),
    ),
    h("tbody", {}, ...rows.map(line)),
  );
}
