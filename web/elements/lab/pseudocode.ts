import { EVENTS, type SearchEvent, type Trace } from "../../engine/trace.js";
import type { Messages } from "../../messages/english.js";
import { h, setChildren } from "../dom.js";

type LineName = keyof Messages["lab"]["code"];

/** A line's indent, and the event that shows that it ran. */
const LINES: Record<LineName, [indent: number, event?: SearchEvent]> = {
  begin: [0],
  beginBoth: [0],
  repeat: [0],
  round: [0, "newRound"],
  roundByEstimate: [0, "newRound"],
  takeOldest: [1, "expanded"],
  takeNewest: [1, "expanded"],
  takeFromSmaller: [1, "expanded"],
  takeLowestH: [1, "expanded"],
  takeLowestF: [1, "expanded"],
  cutOff: [1, "cutOff"],
  cutOffByEstimate: [1, "cutOff"],
  stopAtGoal: [1, "arrived"],
  eachNeighbour: [1, "expanded"],
  skipSeen: [2, "repeated"],
  skipOnPath: [2, "repeated"],
  improve: [2, "improved"],
  add: [2, "reached"],
  stopAtNeighbour: [2, "arrived"],
  meet: [2, "arrived"],
};

const PROGRAMS: Record<string, LineName[]> = {
  bfs: ["begin", "repeat", "takeOldest", "eachNeighbour", "skipSeen", "add", "stopAtNeighbour"],
  dfs: ["begin", "repeat", "takeNewest", "eachNeighbour", "skipSeen", "add", "stopAtNeighbour"],
  bidirectional: ["beginBoth", "repeat", "takeFromSmaller", "eachNeighbour", "meet", "skipSeen", "add"],
  greedy: ["begin", "repeat", "takeLowestH", "stopAtGoal", "eachNeighbour", "skipSeen", "add"],
  astar: ["begin", "repeat", "takeLowestF", "stopAtGoal", "eachNeighbour", "improve", "skipSeen", "add"],
  iddfs: ["round", "takeNewest", "cutOff", "stopAtGoal", "eachNeighbour", "skipOnPath", "add"],
  idastar: [
    "roundByEstimate",
    "takeNewest",
    "cutOffByEstimate",
    "stopAtGoal",
    "eachNeighbour",
    "skipOnPath",
    "add",
  ],
};

/** An algorithm in words. The lines that the last step ran are marked, and the one it stopped on is current. */
export class Pseudocode {
  readonly element = h("ol", { class: "code" });
  readonly #text: Messages;
  #lines: LineName[] = [];

  constructor(text: Messages) {
    this.#text = text;
  }

  open(algorithm: string): void {
    this.#lines = (Object.hasOwn(PROGRAMS, algorithm) && PROGRAMS[algorithm]) || [];
    setChildren(
      this.element,
      ...this.#lines.map((name) => h("li", { "data-indent": LINES[name][0] }, this.#text.lab.code[name])),
    );
  }

  show(trace?: Trace): void {
    const happened = (event?: SearchEvent) =>
      !!event && ((trace?.events ?? 0) >> EVENTS.indexOf(event)) % 2 === 1;
    const ran = this.#lines.map((name, index) => (trace?.current ? happened(LINES[name][1]) : index === 0));
    const arrival = happened("arrived") ? this.#lines.findIndex((name) => LINES[name][1] === "arrived") : -1;
    for (const [index, item] of [...this.element.children].entries()) {
      item.classList.toggle("ran", ran[index]);
      item.ariaCurrent = index === (arrival >= 0 ? arrival : ran.lastIndexOf(true)) ? "step" : null;
    }
  }
}
