import { button, h, setChildren } from "../../elements/dom.js";
import { attributesOf } from "../../elements/mode.js";
import type { PanelHost } from "../panel.js";
import { inRows } from "../start-text.js";
import { Tabs } from "../tabs.js";
import type { Figure, Lesson, View } from "./lesson.js";
import { LESSONS, type LessonName } from "./list.js";

export const isLesson = (name?: string): name is LessonName => Object.hasOwn(LESSONS, name ?? "");

const NAMES = Object.keys(LESSONS) as LessonName[];

/** The options of the reader's earlier searches, which would change what a lesson leads to. */
const PLAIN = { algorithms: undefined, weight: undefined, expanded: undefined, moves: undefined };

/** Short lessons: prose around live figures. */
export class Lessons {
  readonly element: HTMLElement;
  readonly #host: PanelHost;
  readonly #pick: (name: LessonName) => void;
  readonly #closed = new AbortController();
  readonly #facts = new Map<Lesson["gather"], Promise<unknown>>();
  readonly #tabs: Tabs<LessonName>;
  readonly #article = h("article");
  #current?: { name: LessonName; left: AbortController };

  constructor(host: PanelHost, pick: (name: LessonName) => void) {
    this.#host = host;
    this.#pick = pick;
    const labels = NAMES.map((name, index) => [name, `${index + 1}. ${this.#proseOf(name).tab}`]);
    this.#tabs = new Tabs(host.text.app.lessons, Object.fromEntries(labels), pick);
    this.element = h("div", { class: "lessons" }, this.#tabs.element, this.#article);
  }

  async show(name: LessonName): Promise<void> {
    if (name === this.#current?.name) return;
    const { gather, figures }: Lesson = LESSONS[name];
    const { title, paragraphs } = this.#proseOf(name);
    const heading = h("h2", { tabindex: -1 }, title);
    const hadFocus = this.#article.matches(":focus-within");
    this.#current?.left.abort();
    this.#current = { name, left: new AbortController() };
    const { signal } = this.#current.left;
    this.#tabs.show(name);
    const waiting = h("div", { class: "hint waiting" }, this.#host.text.verdict.searching);
    setChildren(this.#article, heading, waiting);
    if (hadFocus) heading.focus();
    if (!this.#facts.has(gather)) this.#facts.set(gather, gather(this.#host, this.#closed.signal));
    const facts = await this.#facts.get(gather);
    waiting.remove();
    if (!facts || signal.aborted) return;
    for (const [index, paragraph] of paragraphs(facts).entries()) {
      const figure = figures[index];
      this.#article.append(h("p", {}, paragraph), figure ? this.#draw(figure, signal) : "");
    }
    this.#article.append(this.#waysOn(name));
  }

  close(): void {
    this.#current?.left.abort();
    this.#closed.abort();
  }

  #proseOf(name: LessonName) {
    return (LESSONS[name] as Lesson).prose[this.#host.text.language];
  }

  #draw(figure: Figure, until: AbortSignal): HTMLElement {
    if (typeof figure === "function") return figure(this.#host, until);
    const { mode } = figure;
    return h("fewest-puzzle", { ...attributesOf(figure), mode, editable: mode === "solution" });
  }

  #waysOn(name: LessonName): HTMLElement {
    const open = ({ mode, start = "", ...request }: View) =>
      this.#host.present({ ...PLAIN, ...request, start: inRows(start) }, mode);
    const labels = this.#proseOf(name).onward ?? [];
    const views = (LESSONS[name].onward ?? []).map((view, at) => button(labels[at] ?? "", () => open(view)));
    const next = NAMES[NAMES.indexOf(name) + 1];
    const nextButton =
      next && button(this.#host.text.app.nextLesson(this.#proseOf(next).tab), () => this.#pick(next));
    return h("div", { class: "row onward" }, ...views, nextButton);
  }
}
