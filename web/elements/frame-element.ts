import { messagesFor } from "../messages/languages.js";
import { adoptStyles, ElementBase, h, setAttributes, setOnlyChild } from "./dom.js";
import { extension, type SheetFrame } from "./extension.js";
import { type Attributes, acceptAttributes, readLink } from "./link.js";
import { PuzzleElement } from "./puzzle-element.js";

const EVENTS = ["move", "place", "solved", "attempt", "giveup", "error", "edit"];
const METHODS = ["play", "pause", "seek", "move"] as const;

/** The height that suits a puzzle of this width. */
const heightFor = (width: number) => (width < 560 ? Math.max(Math.round(width * 1.4), 300) : 480);

/** `<fewest-frame>`: fills embed.html with the puzzle in its address, and speaks for it to the parent page. */
export class FrameElement extends ElementBase {
  readonly #puzzle = h("fewest-puzzle");
  /** Set while the address holds a worksheet. */
  #sheet?: SheetFrame;
  #connected?: AbortController;

  connectedCallback(): void {
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    adoptStyles(document, "body { margin: 0; } fewest-frame > fewest-puzzle { height: 100dvh; }");
    if (parent === window) adoptStyles(document, "fewest-frame { --fewest-radius: 0; --_swipes: none; }");
    for (const type of EVENTS) {
      this.#puzzle.addEventListener(type, (event) => this.#tell(type, (event as CustomEvent).detail), {
        signal,
      });
    }
    const tellHeight = () =>
      this.#tell("height", { height: (this.#sheet?.heightFor ?? heightFor)(innerWidth) });
    addEventListener("message", (event) => event.source === parent && this.#obey(event.data), { signal });
    addEventListener("hashchange", () => this.#open(), { signal });
    addEventListener("resize", tellHeight, { signal });
    void this.#open().then(tellHeight);
  }

  disconnectedCallback(): void {
    this.#connected?.abort();
  }

  async #open(): Promise<void> {
    const attributes = await readLink(location).catch(() => undefined);
    const text = messagesFor(attributes?.lang ?? navigator.language);
    document.documentElement.lang = text.language;
    this.#set({
      ...Object.fromEntries(this.#puzzle.getAttributeNames().map((name) => [name, undefined])),
      ...attributes,
    });
    // Two frames on one page may hold the same puzzle in different ways.
    this.#puzzle.remember = location.search + location.hash;
    const isSheet = attributes?.sheet !== undefined;
    this.#sheet = isSheet ? (this.#sheet ?? extension.sheetFrame?.(this.#tell)) : undefined;
    if (!attributes) return this.#refuse("link-broken", text.verdict.linkBroken);
    if (isSheet && !this.#sheet)
      return this.#refuse("course-needed", text.diagnostics.sentences["course-needed"]);
    this.#sheet?.open(attributes);
    setOnlyChild(this, this.#sheet?.element ?? this.#puzzle);
  }

  #refuse(code: string, message: string): void {
    setOnlyChild(this, h("p", {}, message));
    this.#tell("error", { code, message });
  }

  /** Only the puzzle's own attributes: a link must not set `style` or an event handler. */
  #set(attributes: Attributes): void {
    const own = Object.entries(attributes).filter(([name]) =>
      PuzzleElement.observedAttributes.includes(name),
    );
    setAttributes(this.#puzzle, Object.fromEntries(own));
  }

  #obey(message: { fewest?: unknown; type?: unknown; detail?: unknown } | null): void {
    if (message?.fewest !== 1) return;
    if (this.#sheet) return void this.#sheet.obey(message);
    const method = METHODS.find((name) => name === message.type);
    if (method) this.#puzzle[method](message.detail as never);
    if (message.type !== "set") return;
    const given = Object.entries(message.detail ?? {}).map(([name, value]): [string, string | undefined] => [
      name,
      value === null ? undefined : String(value),
    ]);
    this.#set(acceptAttributes(given));
  }

  /** Any origin may listen: the parent chose the puzzle, and a sandboxed frame cannot know who it is. */
  #tell(type: string, detail: unknown): void {
    if (parent !== window) parent.postMessage({ fewest: 1, type, detail }, "*");
  }
}
