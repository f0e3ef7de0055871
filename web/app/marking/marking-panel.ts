import { h } from "../../elements/dom.js";
import type { Core } from "../../engine/core.js";
import type { Connection } from "../../worker/connection.js";

export interface MarkingHost {
  core: Core;
  connection: Connection;
  /** A language tag. */
  language: string;
  /** The sheet as it is now; nothing while it has a fault. */
  sheet(): object | undefined;
}

/** Marks a class's submissions. They outlast the panel, so that another language or other points lose none. */
export class MarkingPanel {
  readonly element = h("section", { class: "marking-panel" });
  readonly #host: MarkingHost;

  constructor(host: MarkingHost) {
    this.#host = host;
    this.update();
  }

  /** For when the sheet may have changed, or the panel comes into view. */
  update(): void {
    this.element.hidden = !this.#host.sheet();
  }

  close(): void {
    this.element.remove();
  }
}
