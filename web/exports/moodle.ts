// Moodle XML, as question/format/xml/format.php reads it. Moodle can mark a number, or true and false.
import { strFromU8, strToU8 } from "fflate";
import { questionRules, questionText } from "../course/worksheet/wording.js";
import { type Diagnostic, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import type { Errands } from "../engine/errands.js";
import { escaped, tag } from "../figures/markup.js";
import { type Dealt, faultInRanges } from "../state/worksheet/deal.js";
import { NO_SOLUTION } from "../state/worksheet/key.js";
import type { Ask, Sheet } from "../state/worksheet/sheet.js";
import { answerTo, countRule, lettersOf, pictureOf } from "./puzzle.js";
import { type Source, variantName } from "./source.js";

const VARIANTS = 20;
/** So many names in a row, each with its redraws, that bring nothing new: few other puzzles can be left. */
const MOST_MISSES = 20;

const TYPES: Partial<Record<Ask, string>> = {
  count: "numerical",
  estimate: "numerical",
  solvable: "truefalse",
};

/** From 1. */
export const leftOutOfMoodle = ({ questions }: Sheet) =>
  questions.flatMap(({ ask }, index) => (TYPES[ask] ? [] : [index + 1]));

/**
 * Moodle looks through a question's HTML for `_____` (the answer box), `@@PLUGINFILE@@`, and its filters' `$$`, `\(`,
 * `{…}`, `[[…]]` and smileys. It finds none of them among character references.
 */
const literal = (text: string) =>
  text.replace(/\r\n?/g, "\n").replace(/[^\w\s.,]|[_\t]/gu, (sign) => {
    if (/[\p{Cc}\p{Cs}]/u.test(sign)) return " ";
    return sign < "\x80" ? `&#${sign.charCodeAt(0)};` : sign;
  });

const paragraph = (text = "") => text && `<p>${literal(text).replaceAll("\n", "<br>")}</p>`;

/** Moodle strips from a name whatever looks like a tag. */
const plainName = (text: string) => text.replace(/\s+/g, " ").replaceAll("<", "＜").replaceAll(">", "＞");

const textTag = (text: string) => tag("text", {}, escaped(text));
const html = (name: string, markup: string, files = "") =>
  tag(name, { format: "html" }, textTag(markup) + files);
const question = (type: string | undefined, parts: string[]) =>
  tag("question", { type }, `\n${parts.join("\n")}\n`);

/** A slash in a name is doubled, and the spaces, which Moodle trims, keep it from those between names. */
function category(...names: string[]): string {
  const path = ["top", ...names.map((name) => plainName(name).replaceAll("/", "//"))].join(" / ");
  return question("category", [tag("category", {}, textTag(path))]);
}

function* variantsOf({ sheet, dealer }: Source, index: number): Errands<Dealt[] | Diagnostic> {
  const wanted = sheet.questions[index]?.start === undefined ? VARIANTS : 1;
  const found: Dealt[] = [];
  for (let number = 1, misses = 0; found.length < wanted && misses < MOST_MISSES; number++) {
    const dealt = yield* dealer.dealOne(variantName(number), index, found);
    if (isDiagnostic(dealt)) return dealt;
    const isNew = !found.some(({ request }) => request.start === dealt.request.start);
    if (isNew) found.push(dealt);
    misses = isNew ? 0 : misses + 1;
  }
  return Array.from({ length: wanted }, (_, at) => found[at % found.length] as Dealt);
}

/** The picture is an SVG. Moodle serves one as an attachment, which an `<img>` shows all the same. */
function statement(source: Source, dealt: Dealt, index: number): string {
  const { text, words } = source;
  const { svg, width, height, description } = pictureOf(source, dealt, false);
  const image = `<img src="@@PLUGINFILE@@/puzzle.svg" alt="${literal(text.board.label)}" width="${width}" height="${height}" style="max-width: 100%; height: auto">`;
  const markup = [
    paragraph(dealt.text),
    `<p><strong>${literal(questionText(dealt, text.language))}</strong></p>`,
    paragraph(questionRules(dealt, text.language)),
    paragraph(dealt.ask === "solvable" ? words.moodle.trueOrFalse : countRule(source, dealt, index)),
    `<p>${image}</p>`,
    paragraph(description),
    `<pre>${literal(dealt.request.start)}</pre>`,
  ];
  const file = tag(
    "file",
    { name: "puzzle.svg", path: "/", encoding: "base64" },
    btoa(strFromU8(strToU8(svg), true)),
  );
  // The class keeps a glossary from linking its words.
  return html("questiontext", `<span class="nolink">${markup.join("")}</span>`, file);
}

/** In the “interactive” behaviour a student has one try, and one more for each hint. */
function marking({ words }: Source, { ask, key, attempts }: Dealt): string[] {
  const answer = (value: unknown, right: boolean, more = "") =>
    tag("answer", { fraction: right ? 100 : 0 }, textTag(String(value)) + more);
  if (ask === "solvable") {
    const solvable = key.best !== NO_SOLUTION;
    return [tag("penalty", {}, "1"), answer(true, solvable), answer(false, !solvable)];
  }
  return [
    tag("penalty", {}, "0"),
    answer(key.estimate ?? key.best, true, tag("tolerance", {}, "0")),
    ...Array(attempts - 1).fill(html("hint", paragraph(words.moodle.again))),
  ];
}

function* variantXml(source: Source, dealt: Dealt, index: number, name: string): Errands<string> {
  const answer = yield* answerTo(source, dealt);
  const letters = dealt.ask === "count" && dealt.key.best !== NO_SOLUTION ? lettersOf(source, dealt) : "";
  return question(TYPES[dealt.ask], [
    tag("name", {}, textTag(plainName(name))),
    statement(source, dealt, index),
    html("generalfeedback", paragraph(answer) + paragraph(letters)),
    tag("defaultgrade", {}, String(dealt.points)),
    ...marking(source, dealt),
  ]);
}

/** Moodle lists by name, so each is as wide as the last. */
const numbered = (index: number, { length }: unknown[]) =>
  String(index + 1).padStart(String(length).length, "0");

/** A category for each question, from which a quiz draws one variant at random. */
export function* moodleXml(source: Source): Errands<string | Diagnostic> {
  const { sheet, title, words } = source;
  const leftOut = leftOutOfMoodle(sheet);
  if (leftOut.length === sheet.questions.length) return { code: "nothing-for-moodle", values: {} };
  const fault = yield* faultInRanges(sheet);
  if (fault) return fault;
  const entries: string[] = [];
  for (const index of sheet.questions.keys()) {
    if (leftOut.includes(index + 1)) continue;
    source.onProgress?.(index, sheet.questions.length);
    const variants = yield* variantsOf(source, index);
    if (isDiagnostic(variants)) return variants;
    const heading = words.question(numbered(index, sheet.questions));
    entries.push(category(title, heading));
    for (const [at, dealt] of variants.entries()) {
      const name = [title, heading, variants.length > 1 && words.variant(numbered(at, variants))];
      entries.push(yield* variantXml(source, dealt, index, name.filter(Boolean).join(" · ")));
      yield;
    }
  }
  return `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${entries.join("\n")}\n</quiz>\n`;
}
