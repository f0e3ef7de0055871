// What would make a sound sheet easy to copy.
import type { Core } from "../../engine/core.js";
import { withReplay } from "../../engine/replay.js";
import type { Dealt } from "../../state/worksheet/deal.js";
import { rangeOf } from "../../state/worksheet/sheet.js";
import { sharingIn, TOO_MUCH_SHARING, type Variety } from "../../state/worksheet/variety.js";
import type { Findings } from "./checker.js";
import type { Words } from "./messages/english.js";

const identities = new WeakMap<Dealt, unknown>();

/** The same for a puzzle however it is spelled. */
function identityOf(core: Core, sample: Dealt): unknown {
  const { puzzle, start, goal } = sample.request;
  if (!identities.has(sample)) {
    const read = withReplay(core, { puzzle, start, goal }, (replay) => [replay.scene, replay.position(0)]);
    identities.set(sample, JSON.stringify(read));
  }
  return identities.get(sample);
}

/** What a question is about, and so what its worked answer tells. A search's tree shows its heuristic's values. */
function topicOf({ ask, request: { algorithm, heuristic } }: Dealt): string | undefined {
  if (ask === "estimate") return heuristic;
  return ask === "expansions" ? (heuristic ?? algorithm) : "solution";
}

function givesAway(core: Core, a: Findings, b: Findings): boolean {
  if (!a.sample || !b.sample || !a.question?.start || !b.question?.start) return false;
  return topicOf(a.sample) === topicOf(b.sample) && identityOf(core, a.sample) === identityOf(core, b.sample);
}

/** Whether the number of puzzles is the trouble. A range may have thousands, and only two at one of its distances. */
const isEven = ({ puzzles, exact, collision }: Variety, range?: [number, number]) =>
  !range || range[0] === range[1] || (exact && puzzles * collision < 2);

/** A list for each question. */
export function warningsOn(core: Core, all: Findings[], classSize: number, { warnings }: Words): string[][] {
  return all.map((findings, index) => {
    const { question, variety, fault } = findings;
    if (!question || fault) return [];
    const range = rangeOf(question);
    const sharing = variety ? sharingIn(classSize, variety) : 0;
    const twin = all.findIndex((other, at) => at !== index && givesAway(core, findings, other));
    const sameCount = question.ask === "count" && classSize > 1 && (!range || range[0] === range[1]);
    return [
      variety &&
        sharing > TOO_MUCH_SHARING &&
        (isEven(variety, range) ? warnings.few(variety, range) : warnings.fewSomewhere) +
          warnings.sharing(Math.max(Math.round(sharing * classSize), 2), classSize, !!range),
      sameCount && (range ? warnings.sameCount(range[0]) : warnings.samePuzzle),
      twin >= 0 && warnings.givesAway(twin + 1),
    ].filter((warning) => typeof warning === "string");
  });
}
