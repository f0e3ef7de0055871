import { adoptStyles } from "../elements/dom.js";
import styles from "./paper.css";

const find = () => document.querySelector("body > .fewest-paper");

/**
 * Until the signal, printing the page prints what `write` gives and nothing else. Of two that give something, the
 * later to ask is printed. With none, the page prints as it looks.
 */
export function printInstead(write: () => HTMLElement | undefined, signal: AbortSignal): void {
  let paper: HTMLElement | undefined;
  const show = (next?: HTMLElement) => {
    paper?.remove();
    paper = next;
    if (paper) {
      find()?.remove();
      paper.classList.add("fewest-paper");
      document.body.append(paper);
    }
    document.documentElement.classList.toggle("fewest-with-paper", !!find());
  };
  addEventListener("beforeprint", () => show(write()), { signal });
  // Not after printing: a phone says that before it has laid the pages out.
  signal.addEventListener("abort", () => show());
}

adoptStyles(document, styles);
