// On paper there is no tree to pick from, so a student runs the search by hand, and needs every rule of it.
import { questionRules } from "../course/worksheet/wording.js";
import { USUAL_RULES } from "../elements/mode.js";
import { isInformed } from "../engine/entrants.js";
import { type Errands, watch } from "../engine/errands.js";
import type { Letter } from "../engine/scene.js";
import { tutorOf } from "../puzzles/tutors.js";
import type { Dealt } from "../state/worksheet/deal.js";
import { costText, labelKey } from "../views/lab/node-text.js";
import { lettersOf } from "./puzzle.js";
import type { Source } from "./source.js";

/** The list of estimates runs on for this many, or it would show which nodes are expanded. */
const SPARE_EXPANSIONS = 3;

const heuristicInWords = ({ text }: Source, { request }: Dealt) =>
  questionRules({ ask: "estimate", request }, text.language);

export function searchRules(source: Source, dealt: Dealt): string[] {
  const { lab, language } = source.text;
  const { paper } = source.words;
  const { puzzle, algorithm = "", weight, ties, order } = dealt.request;
  const informed = isInformed(algorithm);
  const tieRules: Record<string, string> = lab.tieRules;
  const tutor = tutorOf(puzzle);
  const heuristic = informed && heuristicInWords(source, dealt);
  return [
    paper.turns(dealt.attempts),
    lab.lists.takes(labelKey({ algorithm, weight }))[algorithm],
    algorithm === "bidirectional" && paper.waves,
    informed && paper.ties(tieRules[ties || USUAL_RULES.ties] ?? ""),
    algorithm === "astar" ? paper.shorter : paper.seen,
    paper.order(lab.inOrder([...(order || USUAL_RULES.order)] as Letter[])),
    lettersOf(source, dealt),
    heuristic && paper.heuristic(heuristic),
    // A position that is a picture needs no explaining.
    !tutor?.goalPicture && tutor?.messages[language].positions,
  ].filter((rule) => typeof rule === "string");
}

/** For a heuristic that cannot be worked out by hand: its value at each position that the student could meet. */
export function* estimatesFor(source: Source, dealt: Dealt): Errands<string[]> {
  const { request, attempts } = dealt;
  if (!isInformed(request.algorithm ?? "") || heuristicInWords(source, dealt)) return [];
  let nodes = (yield* watch(request, attempts + SPARE_EXPANSIONS)).trace?.tree;
  nodes ??= (yield* watch(request, attempts)).trace?.tree ?? [];
  return [...new Set(nodes.map(({ position, h = 0 }) => `${position} → ${costText(h)}`))].sort();
}
