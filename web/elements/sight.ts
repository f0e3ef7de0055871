const MARGIN_PIXELS = 200;

/** Whether that can be told at once. A frame cannot tell where it is itself. */
function plainlyOnScreen(element: Element): boolean {
  if (window !== top) return false;
  const { top: above, bottom, left, right, width } = element.getBoundingClientRect();
  return width > 0 && bottom > 0 && above < innerHeight && right > 0 && left < innerWidth;
}

/** Lets work wait until an element is on screen, or nearly. */
export class Sight {
  readonly #element: Element;
  /** Nothing until the observer's first report, which comes only after a frame. */
  #visible?: boolean;
  #waiting: (() => void)[] = [];

  constructor(element: Element, until: AbortSignal) {
    this.#element = element;
    const observer = new IntersectionObserver(
      (entries) => {
        this.#visible = entries.at(-1)?.isIntersecting;
        for (const resume of this.#visible ? this.#waiting.splice(0) : []) resume();
      },
      { rootMargin: `${MARGIN_PIXELS}px` },
    );
    observer.observe(element);
    until.addEventListener("abort", () => observer.disconnect());
  }

  async seen(): Promise<void> {
    if (this.#visible ?? plainlyOnScreen(this.#element)) return;
    await new Promise<void>((resume) => this.#waiting.push(resume));
  }
}
