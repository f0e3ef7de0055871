import type { Entrant } from "../../engine/entrants.js";
import { kindOf } from "../../engine/kinds.js";
import { frontierRanOut, type Snapshot } from "../../engine/trace.js";
import { wordsOf } from "../../puzzles/displays.js";
import type { Drawing } from "../../views/drawing.js";
import { listenForGestures } from "../../views/gestures.js";
import { listenForKeys } from "../../views/keys.js";
import { drawLabBars } from "../../views/lab/lab-bars.js";
import { costText, fOf, labelKey } from "../../views/lab/node-text.js";
import type { SearchPicture } from "../../views/lab/search-picture.js";
import { SearchTree } from "../../views/lab/search-tree.js";
import { Wave } from "../../views/lab/wave.js";
import { Surface } from "../../views/surface.js";
import { type Tool, zoomTools } from "../../views/view.js";
import { h, setChildren, setText } from "../dom.js";
import { extension, type TraceSaver } from "../extension.js";
import { expansionsOf, type GivenRequest, type Mode, type ModeHost } from "../mode.js";
import { ToolBar } from "../tool-bar.js";
import { Clock } from "./clock.js";
import { ClockControls } from "./clock-controls.js";
import { changeOfLab, labEntrant } from "./entrant.js";
import { EntrantPicker } from "./entrant-picker.js";
import { differsOnlyInLooks, isLogarithmic } from "./looks.js";
import { notesPane } from "./notes.js";
import { outcomeText } from "./outcome.js";
import { searchPictureOf } from "./picture.js";
import { Pseudocode } from "./pseudocode.js";
import { listNamed, SearchLists } from "./search-lists.js";
import { SearchRules } from "./search-rules.js";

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
  readonly #lists: SearchLists;
  readonly #rules: SearchRules;
  readonly #traceSaver?: TraceSaver;
  readonly #outcome = h("p", { class: "outcome", role: "status" });
  readonly #facts = h("dl", { class: "facts" });
  readonly #legend = h("p", { class: "hint" });
  #request: GivenRequest = {};
  #entrant: Entrant = { algorithm: "bfs" };
  #picture?: SearchPicture;
  #tree = new SearchTree();
  #wave?: Wave;
  #letters = "";
  #barsChosen = false;
  #written?: Snapshot;

  constructor(host: ModeHost) {
    const { text } = host;
    const { canvas } = this.#surface;
    const redraw = () => this.#surface.redraw();
    this.#host = host;
    this.#clock = new Clock(host, redraw);
    this.#controls = new ClockControls(this.#clock, text);
    this.#code = new Pseudocode(text);
    this.#lists = new SearchLists(
      text,
      (list) => host.configure({ list: list === "code" ? undefined : list }),
      redraw,
    );
    this.#rules = new SearchRules(text, host.configure);
    this.#traceSaver = extension.traceSaver?.(host);
    this.#picker = new EntrantPicker(text, (change) =>
      host.configure(changeOfLab(host.core, this.#request, change)),
    );
    Object.assign(canvas, { tabIndex: 0, role: "img", ariaLabel: text.lab.picture });
    const tree = () => (this.#shownAs === "tree" ? this.#tree : undefined);
    for (const listen of [listenForGestures, listenForKeys]) listen(canvas, tree, redraw);
    canvas.addEventListener("keydown", (event) => this.#tools.handleKey(event));
    const counting = h(
      "details",
      {},
      h("summary", {}, text.lab.counting),
      h("p", { class: "hint" }, text.lab.countingRules),
    );
    this.element = h(
      "div",
      { class: "layout lab", onkeydown: (event: KeyboardEvent) => this.#controls.handleKey(event) },
      h("div", { class: "verdict" }, this.#picker.element, this.#outcome),
      h(
        "div",
        { class: "stage with-strip" },
        canvas,
        h("div", { class: "tool-strip" }, ...this.#tools.elements),
      ),
      this.#controls.element,
      notesPane(
        text,
        this.#facts,
        this.#lists.switches,
        this.#code.element,
        this.#lists.element,
        this.#rules.element,
        this.#legend,
        this.#traceSaver?.element,
        counting,
      ),
    );
  }

  open(request: GivenRequest): void {
    if (!differsOnlyInLooks(this.#request, request)) this.#start(request);
    this.#request = request;
    const list = listNamed(request.list);
    this.element.dataset.list = list;
    this.#lists.turnTo(list);
    this.#surface.redraw();
    this.#host.ready();
  }

  #start(request: GivenRequest): void {
    const { core, text } = this.#host;
    const kind = kindOf(core, request.puzzle);
    this.#letters = kind ? wordsOf(kind.name, text, request.mover).letters : "";
    this.#entrant = labEntrant(core, request);
    this.#picture = searchPictureOf(core, request);
    this.#tree = new SearchTree();
    this.#wave = this.#picture?.kind === "wave" ? new Wave(this.#picture) : undefined;
    this.#picker.show(this.#entrant, kind, request.code);
    this.#code.open(this.#entrant.algorithm);
    this.#lists.open(this.#entrant, this.#picture);
    this.#rules.show(request, [this.#entrant]);
    this.#traceSaver?.open({ ...request, ...this.#entrant });
    this.#clock.open([{ ...request, ...this.#entrant }], expansionsOf(request));
  }

  get playback() {
    return this.#clock;
  }

  close(): void {
    this.#clock.close();
    this.#surface.close();
    this.#lists.close();
    this.#traceSaver?.close();
  }

  get #shownAs(): "tree" | "wave" | "bars" {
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
    if (this.#shownAs === "tree") return [bars, ...zoomTools(text, zoom, () => this.#tree.showAll())];
    if (this.#shownAs === "wave") return [bars];
    const pressed = isLogarithmic(this.#request, false);
    const rescale = () => this.#host.configure({ scale: pressed ? undefined : "log" });
    return [...(this.#barsChosen ? [bars] : []), { label: text.lab.logScale, pressed, use: rescale }];
  }

  #paint(drawing: Drawing): boolean {
    let moving = this.#clock.tick(drawing.seconds);
    const [snapshot = {}] = this.#clock.snapshots;
    const [{ trace }, picture] = [snapshot, this.#picture];
    if (snapshot !== this.#written) this.#write(snapshot);
    const { picked } = this.#lists;
    const scale = { span: this.#clock.span, logarithmic: isLogarithmic(this.#request, false) };
    const area = { x: 0, y: 0, width: drawing.width, height: drawing.height };
    if (trace && picture?.kind === "tree" && this.#shownAs === "tree")
      moving =
        this.#tree.draw(drawing, { board: picture, search: this.#entrant, trace, picked: picked?.id }) ||
        moving;
    else if (trace && this.#shownAs === "wave")
      this.#wave?.draw(drawing, area, snapshot, { node: picked?.picture });
    else if (trace && picture) drawLabBars(drawing, trace, picture, scale, this.#host.text);
    this.#tools.update();
    this.#controls.update();
    return moving;
  }

  #write(snapshot: Snapshot): void {
    const { text } = this.#host;
    const { trace, stats } = snapshot;
    const current = frontierRanOut(snapshot) ? undefined : trace?.current;
    const facts: [string, number | undefined][] = [
      ["g", current?.g],
      ["h", current?.h],
      ["f", current && fOf(current, this.#entrant)],
      [text.lab.frontier, trace?.frontier],
      [text.lab.generated, stats?.generated],
      trace?.rounds.length
        ? [text.lab.bound, trace.rounds.at(-1)?.[0]]
        : [text.lab.stored, stats?.peakStored],
    ];
    this.#written = snapshot;
    this.#outcome.ariaBusy = String(this.#clock.moving && !snapshot.result);
    setText(this.#outcome, outcomeText(snapshot, text));
    this.#outcome.dataset.letters = this.#shownAs === "tree" ? this.#letters : "";
    setText(this.#legend, this.#legendText());
    setChildren(
      this.#facts,
      ...facts.map(([name, value]) =>
        h("div", {}, h("dt", {}, name), h("dd", {}, value === undefined ? "–" : costText(value))),
      ),
    );
    this.#code.show(snapshot);
    this.#lists.show(trace);
    this.#traceSaver?.show(stats?.expanded ?? 0);
  }

  #legendText(): string {
    const { legends } = this.#host.text.lab;
    const shownAs = this.#shownAs;
    return shownAs === "tree"
      ? `${this.#letters} ${legends.tree(labelKey(this.#entrant))}`
      : legends[shownAs];
  }
}
