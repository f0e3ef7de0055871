// The controls of one question. Only those that apply to it are in sight.

import { questionText } from "../../course/worksheet/wording.js";
import { button, classWhileHolding, h, setChildren, setText } from "../../elements/dom.js";
import { ruleChoices } from "../../elements/lab/search-rules.js";
import type { Diagnostic } from "../../engine/diagnostics/diagnostic.js";
import { kindOf } from "../../engine/kinds.js";
import { wordsOf } from "../../puzzles/displays.js";
import { PUZZLE_NAMES, tabOf } from "../../puzzles/tabs.js";
import type { Fields } from "../../state/worksheet/json.js";
import { type Ask, asksFor, DEFAULTS, SEARCHES } from "../../state/worksheet/sheet.js";
import { inRows } from "../start-text.js";
import type { Findings } from "./checker.js";
import { type Changed, type Control, lineBox, list, numberBox, proseBox, puzzleBox } from "./controls.js";
import type { DraftQuestion } from "./draft.js";
import { faultText } from "./faults.js";
import type { Host } from "./host.js";
import { applies, reshape, type Shape, shapeOf, tieRulesFor, withPuzzle } from "./shape.js";

/** These are in sight only where a file, or the page's puzzle, has set them. */
const RARE = ["mover", "weight", "order"];

const CUSTOM = "custom";

const named = (names: string[], labels: Record<string, string> = {}) =>
  Object.fromEntries(names.map((name) => [name, labels[name] ?? name]));

const endsOf = ({ steps }: Fields): unknown[] => (Array.isArray(steps) ? steps : [steps, steps]);

export class QuestionForm {
  readonly element: HTMLElement;
  readonly #host: Host;
  readonly #changed: Changed<DraftQuestion>;
  readonly #controls;
  readonly #usePage: HTMLElement;
  readonly #afterText = h("p", { class: "hint" });
  /** For a fault in a field that has no control. */
  readonly #stray = h("p", { class: "error" });
  #question: DraftQuestion = { fields: {} };
  #findings: Findings = {};

  constructor(host: Host, changed: Changed<DraftQuestion>) {
    const { core, words, text } = host;
    const labels = words.fields;
    this.#host = host;
    this.#changed = changed;
    const field = (make: typeof numberBox, name: string, label: string) =>
      make(name, label, (value, run) => this.#set({ [name]: value }, run));
    const end = (at: 0 | 1) => (value: unknown, run?: object) => {
      const steps = endsOf(this.#question.fields).map((old, index) => (index === at ? value : old));
      this.#set({ steps: [steps[0] ?? null, steps[1] ?? null] }, run);
    };
    this.#controls = {
      puzzle: list("puzzle", labels.puzzle, (name) => this.#reshape({ kind: kindOf(core, name) })),
      source: list("source", labels.source, (source) => this.#reshape({ fixed: source === "fixed" })),
      ask: list("ask", labels.ask, (ask) => this.#reshape({ ask: ask as Ask })),
      text: field(proseBox, "text", labels.text),
      start: field(puzzleBox, "start", text.app.start),
      size: field(lineBox, "size", labels.size),
      steps: numberBox("least", labels.least, end(0)),
      most: numberBox("most", labels.most, end(1)),
      goalName: list("goal-name", text.app.goal, (name) => this.#pickGoal(name)),
      goal: field(puzzleBox, "goal", labels.ownGoal),
      mover: field(list, "mover", text.app.mover),
      algorithm: list("algorithm", text.lab.algorithm, (algorithm) => this.#reshape({ algorithm })),
      heuristic: field(list, "heuristic", text.lab.heuristic),
      weight: field(numberBox, "weight", text.lab.weight),
      ties: field(list, "ties", labels.ties),
      order: field(list, "order", text.lab.order),
      count: field(numberBox, "count", labels.count),
      points: field(numberBox, "points", labels.points),
      attempts: field(numberBox, "attempts", labels.attempts),
    };
    const onPage = () => changed(withPuzzle(core, this.#question, host.puzzle()));
    const { puzzle, source, ask, points, attempts, steps, most, ...rest } = this.#controls;
    const { text: wording, start, size, ...others } = rest;
    const row = (name: string, ...parts: { element: HTMLElement }[]) =>
      h("div", { class: name }, ...parts.map(({ element }) => element));
    const range = { element: row("range", steps, most) };
    classWhileHolding(range.element, "unused", ":scope > [hidden]");
    const rows = [
      row("controls kinds", puzzle, source, ask, points, attempts),
      row("controls", wording, start, size, range, ...Object.values(others)),
    ];
    this.#usePage = button("", onPage, { class: "use-page" });
    start.element.append(this.#usePage);
    wording.element.append(this.#afterText);
    this.element = h("div", { class: "stack" }, ...rows, this.#stray);
  }

  focus(): void {
    const controls = Object.values(this.#controls);
    (controls.find(({ box }) => box.ariaInvalid === "true") ?? this.#controls.puzzle).box.focus();
  }

  /** `attempts` are the sheet's. */
  show(question: DraftQuestion, findings: Findings, attempts: unknown): void {
    const { core, text } = this.#host;
    const controls = this.#controls;
    const { fields } = question;
    const shape = shapeOf(core, fields);
    this.#question = question;
    this.#findings = findings;
    this.#offerChoices({ ...fields, ...findings.question }, shape);

    const { kind, algorithm } = shape;
    const request = { heuristic: kind.heuristics[0], ...fields, puzzle: kind.name, start: "", algorithm };
    const known = asksFor(shape.kind, false).includes(shape.ask);
    const wording = known ? questionText({ ask: shape.ask, request }, text.language) : "";
    controls.text.show(fields.text, wording);
    setText(this.#afterText, fields.text && wording ? this.#host.words.thenAsks(wording) : "");
    const onPage = tabOf(shapeOf(core, this.#host.puzzle()).kind.name).messages[text.language].name;
    setText(this.#usePage, this.#host.words.usePage(onPage));
    controls.start.show(fields.start);
    controls.goal.show(fields.goal);
    controls.size.show(fields.size, tabOf(shape.kind.name).homework.size ?? text.share.automatic);
    controls.steps.show(endsOf(fields)[0]);
    controls.most.show(endsOf(fields)[1]);
    controls.weight.show(fields.weight, 1);
    controls.count.show(fields.count, DEFAULTS.count);
    controls.points.show(fields.points, DEFAULTS.points);
    controls.attempts.show(fields.attempts, attempts ?? DEFAULTS.attempts);

    const inSight = (field: string) => applies(field, shape) && (!RARE.includes(field) || field in fields);
    const fieldOf: Record<string, string> = { most: "steps", goalName: "goal" };
    for (const [name, control] of Object.entries(controls))
      control.element.hidden = !inSight(fieldOf[name] ?? name) && !control.focused;
    controls.goal.element.hidden ||= controls.goalName.box.value !== CUSTOM && !controls.goal.focused;
    // A file may give a `solvable` question a range.
    if (!shape.fixed && fields.steps) controls.steps.element.hidden = controls.most.element.hidden = false;
    this.#blame(findings.fault, shape);
  }

  #offerChoices(fields: Fields, { kind, fixed, ask, algorithm }: Shape): void {
    const { core, words, text } = this.#host;
    const controls = this.#controls;
    const { goals = {}, heuristics } = wordsOf(kind.name, text);
    const puzzles = PUZZLE_NAMES.map((name) => [name, tabOf(name).messages[text.language].name]);
    const rules = ruleChoices(text);
    const { goal = Object.keys(goals)[0] } = fields;
    const searches = SEARCHES.filter((name) => kind.algorithms.includes(name));
    const ties = tieRulesFor(algorithm).map((rule) => [rule, words.onlyTie(rules.ties[rule] ?? rule)]);
    controls.puzzle.offer(
      Object.fromEntries(puzzles),
      kindOf(core, String(fields.puzzle))?.name ?? fields.puzzle,
    );
    controls.source.offer(words.sources, fixed ? "fixed" : "generated");
    controls.ask.offer(named(asksFor(kind, !fixed), words.asks), ask);
    controls.goalName.offer(
      { ...goals, [CUSTOM]: words.ownGoal },
      Object.hasOwn(goals, String(goal)) ? goal : CUSTOM,
    );
    controls.mover.offer(named(kind.movers, tabOf(kind.name).messages[text.language].movers), fields.mover);
    controls.algorithm.offer(named(searches, text.lab.algorithms), fields.algorithm ?? algorithm);
    controls.heuristic.offer(named(kind.heuristics, heuristics), fields.heuristic ?? kind.heuristics[0]);
    controls.ties.offer({ "": words.anyTie, ...Object.fromEntries(ties) }, fields.ties);
    controls.order.offer(rules.order, fields.order);
  }

  #blame(fault: Diagnostic | undefined, { fixed }: Shape): void {
    const controls: Record<string, Control> = this.#controls;
    const { fields } = this.#question;
    let field = fault?.field ?? "";
    // A generated puzzle has no start to mend, and a fixed one no range.
    if (field === "start" && !fixed) field = controls.steps?.element.hidden ? "size" : "steps";
    if (field === "steps" && fixed && !fields.steps) field = "start";
    const control =
      Object.hasOwn(controls, field) && !controls[field]?.element.hidden ? controls[field] : undefined;
    const sentence = fault && faultText(this.#host, { ...fault, field }, !control);
    for (const each of Object.values(controls)) each.blame(each === control ? sentence : "");
    const remove = () => {
      this.#set({ [field]: undefined });
      this.focus();
    };
    const mend = field in fields && button(this.#host.words.removeField, remove);
    setChildren(this.#stray, ...(sentence && !control ? [`${sentence} `, mend] : []));
  }

  #set(change: Fields, run?: object): void {
    const entries = Object.entries({ ...this.#question.fields, ...change });
    const fields = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    this.#changed({ ...this.#question, fields }, run);
  }

  /** The usual goal is left out, so that going back to it gives back the sheet's fingerprint. */
  #pickGoal(name?: string): void {
    const usual = (this.#controls.goalName.box as HTMLSelectElement).selectedIndex === 0;
    this.#set({ goal: name === CUSTOM ? "" : usual ? undefined : name });
  }

  /** A question that becomes fixed starts from the sample in its picture. */
  #reshape(change: Partial<Shape>): void {
    const start = change.fixed ? this.#findings.sample?.request.start : undefined;
    const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
    this.#changed(reshape(this.#host.core, this.#question, given, { sample: start && inRows(start) }));
  }
}
