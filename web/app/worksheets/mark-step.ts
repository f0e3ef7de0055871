import type { Sheet } from "../../state/worksheet/sheet.js";
import { MarkingPanel } from "../marking/marking-panel.js";
import type { Checked, SheetHost, StepView } from "./host.js";

export class MarkStep implements StepView {
  readonly panel: MarkingPanel;
  #sheet?: Sheet;

  constructor({ core, connection, text }: SheetHost, { sheet }: Checked) {
    this.#sheet = sheet;
    this.panel = new MarkingPanel({ core, connection, language: text.language, sheet: () => this.#sheet });
  }

  get element(): HTMLElement {
    return this.panel.element;
  }

  show({ sheet }: Checked): void {
    if (sheet === this.#sheet) return;
    this.#sheet = sheet;
    this.panel.update();
  }

  close(): void {
    this.panel.close();
  }
}
