import { isNote } from "../../engine/notes/note.js";
import { readScene } from "../../engine/replay.js";
import type { Scene } from "../../engine/scene.js";
import type { Snapshot, Trace } from "../../engine/trace.js";
import { clamp, type Drawing, inset, type Rect, textStyle } from "../../views/drawing.js";
import { listenForGestures } from "../../views/gestures.js";
import { listenForKeys } from "../../views/keys.js";
import { drawDepthBars, tallestBar } from "../../views/lab/depth-bars.js";
import { drawMiniBoard } from "../../views/lab/mini-board.js";
import { SearchTree } from "../../views/lab/search-tree.js";
import { Wave } from "../../views/lab/wave.js";
import { Surface } from "../../views/surface.js";
import { type Tool, zoomTools } from "../../views/view.js";
import { h, setChildren, setText } from "../dom.js";
import { emitError, expansionsOf, type GivenRequest, type Mode, type ModeHost } from "../mode.js";
import { ToolBar } from "../tool-bar.js";
import { Clock } from "./clock.js";
import { ClockControls } from "./clock-controls.js";
import { type Entrant, EntrantPicker, readEntrants, requestOf, writeEntrants } from "./entrant.js";
import { outcomeText } from "./outcome.js";
import { Pseudocode } from "./pseudocode.js";

/** Steps through one search, forwards and back. */
export class LabMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #surface = new Surface((drawing) => this.#paint(drawing));
  readonly #tools = new ToolBar(
    () => this.#offeredTools(),
    () => this.#surface.redraw(),
  );
  readonly #clock: Clock;
  readonly #controls: ClockControls;
  readonly #picker: EntrantPicker;
  readonly #code: Pseudocode;
  readonly #outcome = h("p", { class: "outcome", role: "status" });
  readonly #facts = h("dl", { class: "facts" });
  readonly #legend = h("p", { class: "hint" });
  #entrant: Entrant = { algorithm: "bfs" };
  #scene?: Scene;
  #tree = new SearchTree();
  #wave?: Wave;
  #barsChosen = false;
  #written?: Snapshot;

  constructor(host: ModeHost) {
    const { text } = host;
    const { canvas } = this.#surface;
    const redraw = () => this.#surface.redraw();
    this.#host = host;
    this.#clock = new Clock(host.connection, redraw);
    this.#controls = new ClockControls(this.#clock, text);
    this.#code = new Pseudocode(text);
    this.#picker = new EntrantPicker(text, () =>
      host.configure({ algorithms: writeEntrants([this.#picker.value]) }),
    );
    Object.assign(canvas, { tabIndex: 0, role: "img", ariaLabel: text.lab.picture });
    const tree = () => (this.#picture === "tree" ? this.#tree : undefined);
    for (const listen of [listenForGestures, listenForKeys]) listen(canvas, tree, redraw);
    canvas.addEventListener("keydown", (event) => this.#tools.handleKey(event));
    const rules = h(
      "details",
      {},
      h("summary", {}, text.lab.counting),
      h("p", { class: "hint" }, text.lab.countingRules),
    );
    this.element = h(
      "div",
      { class: "layout lab", onkeydown: (event: KeyboardEvent) => this.#controls.handleKey(event) },
      h("div", { class: "verdict" }, this.#picker.element, this.#outcome),
      h("div", { class: "stage" }, canvas, ...this.#tools.elements),
      this.#controls.element,
      h(
        "div",
        { class: "notes", tabindex: 0, role: "group", "aria-label": text.lab.notes },
        this.#facts,
        this.#code.element,
        this.#legend,
        rules,
      ),
    );
  }

  open(request: GivenRequest): void {
    const { algorithm = "auto", heuristic, weight } = request;
    const own = { algorithm: algorithm === "auto" ? "bfs" : algorithm, heuristic, weight };
    this.#entrant = (request.algorithms && readEntrants(request.algorithms)[0]) || own;
    const scene = readScene(this.#host.core, request);
    this.#scene = isNote(scene) ? undefined : scene;
    if (isNote(scene)) emitError(this.#host, scene);
    this.#tree = new SearchTree();
    this.#wave = this.#scene && this.#scene.puzzle !== "tiles" ? new Wave(this.#scene) : undefined;
    this.#picker.show(this.#entrant, request.puzzle);
    this.#code.open(this.#entrant.algorithm);
    this.#clock.open([requestOf(request, this.#entrant)], expansionsOf(request));
    this.#host.ready();
  }

  get playback() {
    return this.#clock;
  }

  close(): void {
    this.#clock.close();
    this.#surface.close();
  }

  get #picture(): "tree" | "wave" | "bars" {
    if (this.#barsChosen) return "bars";
    if (this.#wave) return "wave";
    return this.#clock.snapshots[0]?.trace?.tree ? "tree" : "bars";
  }

  #offeredTools(): Tool[] {
    const { text } = this.#host;
    const { camera } = this.#tree;
    const use = () => {
      this.#barsChosen = !this.#barsChosen;
      this.#written = undefined;
    };
    const bars = { label: text.lab.bars, pressed: this.#barsChosen, use };
    const zoom = (factor: number) => camera.zoomAt(camera.middle, factor);
    if (this.#picture === "tree") return [bars, ...zoomTools(text, zoom, () => this.#tree.showAll())];
    return this.#wave || this.#barsChosen ? [bars] : [];
  }

  #paint(drawing: Drawing): boolean {
    let moving = this.#clock.tick(drawing.seconds);
    const [snapshot = {}] = this.#clock.snapshots;
    const [{ trace }, scene] = [snapshot, this.#scene];
    const area = { x: 0, y: 0, width: drawing.width, height: drawing.height };
    if (trace && scene?.puzzle === "tiles" && this.#picture === "tree")
      moving = this.#tree.draw(drawing, scene, trace) || moving;
    else if (trace && this.#picture === "wave") this.#wave?.draw(drawing, area, snapshot);
    else if (trace) this.#drawBars(drawing, inset(area, 12), trace);
    if (snapshot !== this.#written) this.#write(snapshot);
    this.#tools.update();
    this.#controls.update();
    return moving;
  }

  /** Above the bars go the current board and, for iterative deepening, each threshold. */
  #drawBars(drawing: Drawing, area: Rect, trace: Trace): void {
    const { context, palette } = drawing;
    const { text } = this.#host;
    const scene = this.#scene;
    const head = clamp(area.height / 4.5, 40, 130);
    drawDepthBars(
      drawing,
      { ...area, y: area.y + head, height: area.height - head },
      trace,
      { tallest: tallestBar(trace), span: this.#clock.span },
      text,
    );
    if (scene?.puzzle === "tiles" && trace.current && scene.goal.length <= 100) {
      const size = (head - 8) / Math.max(scene.rows, scene.columns);
      const [width, height] = [size * scene.columns, size * scene.rows];
      const x = area.x + area.width - width;
      drawMiniBoard(drawing, scene, trace.current.picture, { x, y: area.y, width, height });
      textStyle(drawing, { size: 14, colour: palette.ink, weight: 600, align: "right" });
      if (trace.rounds.length === 0)
        context.fillText(
          trace.arrivals.length === 2 ? text.lab.meeting : text.lab.current,
          x - 12,
          area.y + height / 2,
        );
    }
    const rounds = trace.rounds.slice(-Math.max(Math.floor(head / 16), 1));
    const most = Math.max(1, ...rounds.map(([, expanded]) => expanded));
    for (const [index, [threshold, expanded]] of rounds.entries()) {
      const [x, y] = [area.x + 190, area.y + 16 * index + 6];
      textStyle(drawing, { size: 12, colour: palette.ink, align: "right" });
      context.fillText(text.lab.threshold(threshold), x - 8, y);
      const length = 1 + (Math.max(area.width - head - 280, 0) * expanded) / most;
      context.textAlign = "left";
      context.fillText(text.number(expanded), x + length + 6, y);
      context.fillStyle = palette.accent;
      context.fillRect(x, y - 4, length, 9);
    }
  }

  #write(snapshot: Snapshot): void {
    const { text } = this.#host;
    const { trace, stats } = snapshot;
    const { g, h: estimate } = trace?.current ?? {};
    const { algorithm, weight = 1 } = this.#entrant;
    const weighted =
      algorithm === "greedy" ? estimate : (g ?? 0) + (algorithm === "astar" ? weight : 1) * (estimate ?? 0);
    const facts: [string, number | undefined][] = [
      ["g", g],
      ["h", estimate],
      ["f", g === undefined ? undefined : weighted],
      [text.lab.frontier, trace?.frontier],
      [text.lab.generated, stats?.generated],
      trace?.rounds.length
        ? [text.lab.bound, trace.rounds.at(-1)?.[0]]
        : [text.lab.stored, stats?.peakStored],
    ];
    this.#written = snapshot;
    this.#outcome.ariaBusy = String(this.#clock.moving && !snapshot.result);
    setText(this.#outcome, outcomeText(snapshot, text));
    setText(this.#legend, text.lab.legends[this.#picture]);
    setChildren(
      this.#facts,
      ...facts.map(([name, value]) =>
        h("div", {}, h("dt", {}, name), h("dd", {}, value === undefined ? "–" : text.number(value))),
      ),
    );
    this.#code.show(trace);
  }
}
