import { kindOf } from "../../engine/kinds.js";
import type { Snapshot } from "../../engine/trace.js";
import { csv } from "../../tables/csv.js";
import type { Drawing } from "../../views/drawing.js";
import { drawRace } from "../../views/lab/race-lanes.js";
import { Wave } from "../../views/lab/wave.js";
import { Surface } from "../../views/surface.js";
import { button, h, setChildren, setText } from "../dom.js";
import { download } from "../download.js";
import { extension } from "../extension.js";
import { expansionsOf, type GivenRequest, type Mode, type ModeHost } from "../mode.js";
import { Clock } from "./clock.js";
import { ClockControls } from "./clock-controls.js";
import { entrantName, lineUp } from "./entrant.js";
import { type EntrantPicker, entrantPickers } from "./entrant-picker.js";
import { differsOnlyInLooks, isLogarithmic } from "./looks.js";
import { notesPane } from "./notes.js";
import { outcomeText } from "./outcome.js";
import { searchPictureOf } from "./picture.js";
import { raceLanes, raceRows, raceTable } from "./race-table.js";
import { SearchRules } from "./search-rules.js";

/** Two to four searches of one puzzle, on a shared clock of expansions. */
export class RaceMode implements Mode {
  readonly element: HTMLElement;
  readonly #host: ModeHost;
  readonly #surface = new Surface((drawing) => this.#paint(drawing));
  readonly #clock: Clock;
  readonly #controls: ClockControls;
  readonly #pickers: EntrantPicker[];
  readonly #table = h("div");
  readonly #problems = h("p", { class: "error", role: "status" });
  readonly #rules: SearchRules;
  readonly #logarithmic = h("input", { type: "checkbox" });
  readonly #scale: HTMLElement;
  #request: GivenRequest = {};
  #names: string[] = [];
  #wave?: Wave;
  #written: Snapshot[] = [];

  constructor(host: ModeHost) {
    const { text } = host;
    const { canvas } = this.#surface;
    this.#host = host;
    this.#clock = new Clock(host, () => this.#surface.redraw());
    this.#controls = new ClockControls(this.#clock, text);
    this.#pickers = entrantPickers(host, 4, 2);
    this.#rules = new SearchRules(text, host.configure);
    this.#logarithmic.onchange = () =>
      host.configure({ scale: this.#logarithmic.checked ? undefined : "linear" });
    this.#scale = h("label", { class: "scale" }, this.#logarithmic, text.lab.logScale);
    Object.assign(canvas, { tabIndex: 0, role: "img", ariaLabel: text.race.picture });
    const saveTable = () => download("race.csv", new Blob([csv(this.#rows())], { type: "text/csv" }));
    const savePicture = () => canvas.toBlob((picture) => picture && download("race.png", picture));
    const more = h(
      "details",
      {},
      h("summary", {}, text.race.more),
      h("div", { class: "entrants" }, ...this.#pickers.map((picker) => picker.element)),
      this.#rules.element,
      h(
        "div",
        { class: "row" },
        button(text.race.saveTable, saveTable),
        // With the course tools, Save has the whole figure.
        !extension.modes && button(text.race.savePicture, savePicture),
      ),
      h("p", { class: "hint" }, text.lab.countingRules),
    );
    this.element = h(
      "div",
      { class: "layout race", onkeydown: (event: KeyboardEvent) => this.#controls.handleKey(event) },
      h("div", { class: "stage" }, canvas),
      this.#controls.element,
      notesPane(text, this.#table, this.#problems, h("div", {}, this.#scale, more)),
    );
  }

  open(request: GivenRequest): void {
    if (!differsOnlyInLooks(this.#request, request)) this.#start(request);
    this.#request = request;
    this.#logarithmic.checked = isLogarithmic(request, true);
    this.#surface.redraw();
    this.#host.ready();
  }

  #start(request: GivenRequest): void {
    const { core, text } = this.#host;
    const kind = kindOf(core, request.puzzle);
    const entrants = lineUp(core, kind, request.algorithms);
    const picture = searchPictureOf(core, request);
    this.#wave = picture?.kind === "wave" ? new Wave(picture) : undefined;
    this.#scale.hidden = !!this.#wave;
    this.#rules.show(request, entrants);
    this.#names = entrants.map((entrant) => entrantName(entrant, kind, text));
    for (const [lane, picker] of this.#pickers.entries())
      picker.show(entrants[lane] ?? { algorithm: "" }, kind, request.code);
    this.#clock.open(
      entrants.map((entrant) => ({ ...request, ...entrant })),
      expansionsOf(request),
    );
  }

  get playback() {
    return this.#clock;
  }

  close(): void {
    this.#clock.close();
    this.#surface.close();
  }

  #rows() {
    return raceRows(this.#names, this.#clock.snapshots, this.#host.text);
  }

  #paint(drawing: Drawing): boolean {
    const moving = this.#clock.tick(drawing.seconds);
    const { text } = this.#host;
    const { snapshots, span } = this.#clock;
    const lanes = raceLanes(this.#names, snapshots, text);
    drawRace(drawing, lanes, { span, wave: this.#wave, logarithmic: this.#logarithmic.checked }, text);
    const same =
      snapshots.length === this.#written.length &&
      snapshots.every((snapshot, lane) => snapshot === this.#written[lane]);
    if (!same) this.#write(snapshots);
    this.#controls.update();
    return moving;
  }

  #write(snapshots: Snapshot[]): void {
    const { text } = this.#host;
    const stuck = snapshots.filter(({ result, trace }) => result && !trace);
    this.#written = snapshots;
    setChildren(this.#table, raceTable(this.#rows(), text));
    setText(this.#problems, [...new Set(stuck.map((snapshot) => outcomeText(snapshot, text)))].join(" "));
  }
}
