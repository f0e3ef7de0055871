import type { Replay } from "../engine/replay.js";
import type { Drawing } from "../views/drawing.js";
import { listenForGestures } from "../views/gestures.js";
import { VIEWS } from "../views/registry.js";
import { Surface } from "../views/surface.js";
import type { Frame, Tool, View, ViewHost } from "../views/view.js";
import { button, h, setChildren, setText } from "./dom.js";
import { iconButton } from "./icons.js";
import { Timeline } from "./timeline.js";

/** The board: a replay drawn at the timeline's moment, with its view's buttons over it. */
export class Stage {
  readonly timeline = new Timeline();
  readonly element: HTMLElement;
  readonly #host: ViewHost;
  readonly #surface = new Surface((drawing) => this.#paint(drawing));
  readonly #switches = h("div", { class: "switches" });
  readonly #zooms = h("div", { class: "zooms" });
  readonly #caption = h("p", { class: "caption" });
  readonly #description = h("p", { id: "position", class: "unseen" });
  #view?: View;
  #replay?: Replay;
  #frame?: Frame;
  #toolsShown = "";

  constructor(host: ViewHost) {
    this.#host = host;
    const { canvas } = this.#surface;
    Object.assign(canvas, { tabIndex: 0, role: "img", ariaLabel: host.text.board.label });
    canvas.setAttribute("aria-describedby", "position");
    const overlays = [this.#switches, this.#zooms, this.#caption, this.#description];
    this.element = h("div", { class: "stage" }, canvas, ...overlays);
    this.timeline.onChange(() => this.#surface.redraw());
    listenForGestures(
      canvas,
      () => (this.#frame ? this.#view : undefined),
      () => this.#surface.redraw(),
    );
    canvas.addEventListener("keydown", (event) => this.#zoomByKey(event));
  }

  get replay(): Replay | undefined {
    return this.#replay;
  }

  get pace(): number | undefined {
    return this.#view?.pace?.();
  }

  /** Takes the replay over, and closes it when the next comes. */
  show(replay: Replay, step = 0): void {
    const { puzzle } = replay.scene;
    if (!this.#view || puzzle !== this.#replay?.scene.puzzle) {
      this.#view = new VIEWS[puzzle](this.#host);
      this.#toolsShown = "";
    }
    this.#replay?.close();
    this.#replay = replay;
    this.#frame = undefined;
    this.#view.show(replay);
    this.setStale(false);
    this.timeline.reset(replay.steps, step);
  }

  /** Dims a picture that no longer matches the input. */
  setStale(stale: boolean): void {
    this.element.classList.toggle("stale", stale);
  }

  close(): void {
    this.#surface.close();
    this.#replay?.close();
    this.#replay = this.#view = undefined;
  }

  #paint(drawing: Drawing): boolean {
    const [view, replay, timeline] = [this.#view, this.#replay, this.timeline];
    if (!view || !replay) return false;
    timeline.advance(drawing.seconds);
    const { step } = timeline;
    const fraction = drawing.still ? 0 : timeline.fraction;
    const positions =
      this.#frame?.step === step
        ? this.#frame
        : { from: replay.position(step), to: replay.position(step + 1) };
    this.#frame = { ...positions, step, fraction };
    const animating = view.draw(drawing, this.#frame);
    this.#showTools(view.tools());
    setText(this.#caption, view.caption?.() ?? "");
    if (!timeline.moving) setText(this.#description, view.describe(this.#frame));
    return animating || timeline.moving;
  }

  #useTool(matches: (tool: Tool) => boolean): boolean {
    const tool = this.#view?.tools().find(matches);
    tool?.use();
    this.#surface.redraw();
    return tool !== undefined;
  }

  #showTools(tools: Tool[]): void {
    const summary = JSON.stringify(tools);
    if (summary === this.#toolsShown) return;
    this.#toolsShown = summary;
    const focused = [...this.#switches.children].findIndex((child) => child.matches(":focus"));
    const use = (label: string) => () => this.#useTool((tool) => tool.label === label);
    setChildren(
      this.#switches,
      ...tools.map(
        ({ icon, label, pressed }) => !icon && button(label, use(label), { "aria-pressed": pressed }),
      ),
    );
    const zooms = tools.flatMap(({ icon, label }) => (icon ? [iconButton(icon, label, use(label))] : []));
    if (focused < 0) setChildren(this.#zooms, ...zooms);
    (this.#switches.children[focused] as HTMLElement | undefined)?.focus();
  }

  #zoomByKey(event: KeyboardEvent): void {
    const icon = { "+": "zoomIn", "=": "zoomIn", "-": "zoomOut", "0": "showAll" }[event.key];
    if (!icon || event.ctrlKey || event.metaKey) return;
    if (this.#useTool((tool) => tool.icon === icon)) event.preventDefault();
  }
}
