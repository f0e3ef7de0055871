/** Lets work wait until an element is on screen, or nearly. */
export class Sight {
  #seen: Promise<void>;
  #appear?: () => void;

  constructor(element: Element, until: AbortSignal) {
    const wait = () =>
      new Promise<void>((appear) => {
        this.#appear = appear;
      });
    this.#seen = wait();
    const observer = new IntersectionObserver(
      (entries) => {
        const visible = entries.at(-1)?.isIntersecting;
        if (!visible && !this.#appear) this.#seen = wait();
        if (!visible) return;
        this.#appear?.();
        this.#appear = undefined;
      },
      { rootMargin: "200px" },
    );
    observer.observe(element);
    until.addEventListener("abort", () => observer.disconnect());
  }

  seen(): Promise<void> {
    return this.#seen;
  }
}
