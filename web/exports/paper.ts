// Pages to print: each copy begins a page, and so does the key.
import { questionRules, questionText } from "../course/worksheet/wording.js";
import { type Diagnostic, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import type { Errands } from "../engine/errands.js";
import { readScene } from "../engine/replay.js";
import type { Scene } from "../engine/scene.js";
import { displayOf } from "../puzzles/displays.js";
import type { Dealt } from "../state/worksheet/deal.js";
import { sumOf } from "../state/worksheet/sheet.js";
import { escapedHtml, htmlPage } from "./page.js";
import styles from "./paper.css";
import { estimatesFor, searchRules } from "./paper-search.js";
import { answerTo, countRule, lettersOf, pictureOf } from "./puzzle.js";
import { type Source, variantName } from "./source.js";

export const [USUAL_VARIANTS, MOST_VARIANTS] = [4, 500];

/** For `paper`. */
export interface Copies {
  /** How many numbered copies to deal. */
  variants?: number;
  /** In their place, a copy for each of these, with the puzzles that they would get on screen. */
  students?: string[];
}

/** A wider picture goes above the room for the answer, and not beside it. */
const WIDEST_BESIDE = 620;

const element = (name: string, content: string, className?: string) =>
  `<${name}${className ? ` class="${className}"` : ""}>${content}</${name}>`;
const worded = (name: string, text = "", className?: string) =>
  text && element(name, escapedHtml(text), className);
const blank = (label: string, filled = "") =>
  element("p", worded("span", label) + element("b", escapedHtml(filled)), "blank");

function rulesOf(source: Source, dealt: Dealt, index: number): string[] {
  const { core, text, words } = source;
  if (dealt.ask === "expansions") return searchRules(source, dealt);
  if (dealt.ask !== "route") return [questionRules(dealt, text.language), countRule(source, dealt, index)];
  const scene = readScene(core, dealt.request) as Scene;
  const swaps = displayOf(scene.puzzle).hasSwap?.(scene);
  return [lettersOf(source, dealt), swaps ? words.paper.swap : "", words.paper.halfMarks];
}

/** Its size must not tell how long the answer is. */
function roomFor({ words: { paper } }: Source, { ask, key }: Dealt, start: string): string {
  if (ask === "route") return blank(paper.moves) + blank("").repeat(3);
  if (ask === "solvable")
    return element("p", paper.choices.map((choice) => worded("span", choice)).join(""), "choices");
  if (ask !== "expansions") return blank(paper.answer);
  return element(
    "ol",
    element("li", worded("p", start)) + "<li></li>".repeat(key.turns?.length ?? 0),
    "turns",
  );
}

/** It names its copy, as pages come apart. */
function* questionOn(source: Source, dealt: Dealt, index: number, copy: string): Errands<string> {
  const { text, words } = source;
  const { svg, width, description, position } = pictureOf(source, dealt, true);
  const estimates = dealt.ask === "expansions" ? yield* estimatesFor(source, dealt) : [];
  const figure = `<figure style="--width: ${width}" aria-label="${escapedHtml(description)}"><div aria-hidden="true">${svg}</div></figure>`;
  const room = element("div", roomFor(source, dealt, position), "room");
  const parts = [
    element(
      "h2",
      worded("span", words.question(`${index + 1}`)) +
        worded("small", `${copy} · ${words.points(dealt.points)}`),
    ),
    worded("p", dealt.text, "wording"),
    worded("p", questionText(dealt, text.language), "task"),
    worded("p", rulesOf(source, dealt, index).filter(Boolean).join(words.paper.space), "rules"),
    estimates.length > 0 && worded("p", words.paper.estimates, "rules"),
    estimates.length > 0 && element("ul", estimates.map((each) => worded("li", each)).join(""), "estimates"),
    element("div", figure + room, width > WIDEST_BESIDE ? "above" : "beside"),
  ];
  return element("section", parts.filter(Boolean).join("\n"));
}

function* keyTo(source: Source, hand: Dealt[]): Errands<string> {
  const rows: string[] = [];
  for (const [index, dealt] of hand.entries()) {
    const turns = dealt.key.turns?.map(({ taken }) => worded("li", taken)).join("");
    const answer = turns ? `<ol start="2">${turns}</ol>` : escapedHtml(yield* answerTo(source, dealt));
    const cells = [
      worded("th", `${index + 1}`),
      element("td", answer),
      worded("td", source.words.points(dealt.points)),
    ];
    rows.push(element("tr", cells.join("")));
  }
  return element("table", rows.join("\n"));
}

export function* paperPage(source: Source, copies: Copies): Errands<string | Diagnostic> {
  const { dealer, title, text, words } = source;
  const { students = [], variants = USUAL_VARIANTS } = copies;
  const count = students.length || variants;
  const values = { least: 1, most: MOST_VARIANTS };
  if (!Number.isInteger(count) || count < 1 || count > MOST_VARIANTS)
    return students.length > 0
      ? { code: "list-length", values, field: "students" }
      : { code: "whole-number-range", values, field: "variants" };
  const [pages, keys]: [string[], string[]] = [[], []];
  for (let number = 1; number <= count; number++) {
    source.onProgress?.(number - 1, count);
    const student = students[number - 1]?.trim();
    const hand = yield* dealer.deal(student ?? variantName(number));
    if (isDiagnostic(hand)) return hand;
    const label = student ?? words.variant(`${number}`);
    const mark = words.paper.mark(sumOf(hand.map(({ points }) => points)));
    const parts = [
      element("h1", worded("span", title) + worded("small", student ? "" : label)),
      element("header", blank(words.paper.name, student) + blank(mark)),
    ];
    for (const [index, dealt] of hand.entries()) parts.push(yield* questionOn(source, dealt, index, label));
    pages.push(element("article", parts.join("\n"), "copy"));
    keys.push(element("section", worded("h2", label) + (yield* keyTo(source, hand))));
    yield;
  }
  const heading = element("h1", worded("span", title) + worded("small", words.paper.key));
  const key = element(
    "article",
    [heading, worded("p", words.paper.marking, "rules"), ...keys].join("\n"),
    "key",
  );
  return htmlPage({
    title,
    language: text.language,
    style: styles,
    body: element("main", [...pages, key].join("\n")),
  });
}
