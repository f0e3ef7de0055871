import type { Tool } from "../views/view.js";
import { button, h, setChildren } from "./dom.js";
import { iconButton } from "./icons.js";

const KEYS: Record<string, Tool["icon"]> = { "+": "zoomIn", "=": "zoomIn", "-": "zoomOut", "0": "showAll" };

/** The buttons over a canvas: labelled switches in one corner, and zoom buttons in another. */
export class ToolBar {
  readonly #switches = h("div", { class: "switches" });
  readonly #zooms = h("div", { class: "zooms" });
  readonly elements = [this.#switches, this.#zooms];
  readonly #tools: () => Tool[];
  readonly #redraw: () => void;
  #shown = "";

  constructor(tools: () => Tool[], redraw: () => void) {
    this.#tools = tools;
    this.#redraw = redraw;
  }

  /** Cheap enough to call for every frame. */
  update(): void {
    const tools = this.#tools().filter((tool) => !tool.unseen);
    const summary = JSON.stringify(tools);
    if (summary === this.#shown) return;
    this.#shown = summary;
    const buttons = () => [...this.#switches.children, ...this.#zooms.children] as HTMLElement[];
    const focused = buttons().findIndex((child) => child.matches(":focus"));
    const use = (label: string) => () => this.#use((tool) => tool.label === label);
    const switches = tools.map(
      ({ icon, label, pressed }) => !icon && button(label, use(label), { "aria-pressed": pressed }),
    );
    setChildren(this.#switches, ...switches);
    setChildren(this.#zooms, ...tools.map(({ icon, label }) => icon && iconButton(icon, label, use(label))));
    for (const group of this.elements)
      group.parentElement?.classList.toggle(`with-${group.className}`, group.hasChildNodes());
    buttons()[focused]?.focus();
  }

  handleKey(event: KeyboardEvent): void {
    const icon = KEYS[event.key];
    if (icon && !event.ctrlKey && !event.metaKey && this.#use((tool) => tool.icon === icon))
      event.preventDefault();
  }

  #use(matches: (tool: Tool) => boolean): boolean {
    const tool = this.#tools().find(matches);
    tool?.use();
    this.#redraw();
    return tool !== undefined;
  }
}
