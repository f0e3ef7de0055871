import type { Change, Extras, ModeName } from "../../../../app/page-state.js";
import type { PanelHost } from "../../../../app/panel.js";
import { button, h } from "../../../../elements/dom.js";
import type { GivenRequest } from "../../../../elements/mode.js";
import { withReplay } from "../../../../engine/replay.js";
import { Latest } from "../../../../state/latest.js";
import type { TilesScene } from "../../scene.js";
import { boardText } from "../../text.js";
import { shuffled } from "../boards.js";
import { type Cutting, goalOf, piecesOf, startOf, uncut } from "./cutting.js";
import { Draft } from "./draft.js";
import { type Entry, emptyEntry } from "./entry.js";
import { MESSAGES, type Messages } from "./messages.js";
import { NumberPad } from "./number-pad.js";
import { PhotoCutter } from "./photo-cutter.js";
import { isPicture, readPhoto } from "./photo-file.js";
import { addPhoto, removePhotos } from "./photo-store.js";
import { PhotoTiles } from "./photo-tiles.js";
import { WHOLE } from "./picture.js";
import { isToySized, type Shape, sameShape } from "./shape.js";
import { Sheet } from "./sheet.js";

/** Someone in one of these wants to make the moves, and not to be shown them. Any other gives way to the answer. */
const KEPT_MODES: string[] = ["play", "exercise", "follow"];

const COMMONEST: Shape = { rows: 4, columns: 4 };

const entry = new Draft<Entry>("fewest.entry.1");
const cutting = new Draft<Cutting>("fewest.cutting.1");

interface Shown {
  request: GivenRequest;
  scene?: TilesScene;
  mode: ModeName;
  extras: Extras;
  sheet?: string;
}

/** The way in for someone who holds a real puzzle: by its numbers, or by a photo. */
export class WayIn {
  readonly element = h("div", { class: "entry" });
  readonly #host: PanelHost;
  readonly #words: Messages;
  readonly #sheet: Sheet;
  readonly #pad: NumberPad;
  readonly #cutter: PhotoCutter;
  readonly #tiles: PhotoTiles;
  readonly #reading = new Latest();
  readonly #closed = new AbortController();
  #shown: Shown = { request: {}, mode: "solution", extras: {} };

  constructor(host: PanelHost) {
    const words = MESSAGES[host.text.language];
    this.#host = host;
    this.#words = words;
    this.#sheet = new Sheet(words, this.element, host.showSheet);
    const close = () => host.showSheet();
    this.#pad = new NumberPad(words, entry, {
      finish: (tiles, shape) => this.#takeNumbers(tiles, shape),
      close,
    });
    this.#cutter = new PhotoCutter(words, cutting, {
      open: (file) => void this.#openPhoto(file),
      remove: () => this.#removeFromSheet(),
      shuffled: (each) => this.#shuffled(each),
      finish: (each) => this.#takePhoto(each),
      close,
    });
    this.#tiles = new PhotoTiles(host, words, () => this.#removeFromPuzzle());
    const enter = () =>
      host.showSheet(cutting.current?.photo || this.#shown.extras.photo ? "photo" : "numbers");
    const wayIn = button(words.enter, enter, { class: "way-in", "aria-haspopup": "dialog" });
    this.element.append(wayIn, this.#tiles.element);
    addEventListener("paste", (event) => this.#paste(event), { signal: this.#closed.signal });
  }

  show(shown: Shown): void {
    const { sheet, extras } = shown;
    this.#shown = shown;
    this.#tiles.show(extras.photo);
    if (sheet === "numbers") {
      if (!entry.current) entry.push(emptyEntry(this.#shape));
      this.#sheet.show(sheet, this.#pad);
    } else if (sheet === "photo") {
      if (!cutting.current) cutting.push(this.#asCutting());
      this.#sheet.show(sheet, this.#cutter);
    } else {
      this.#sheet.close();
      this.#cutter.rest();
      this.#dropUntouched();
    }
  }

  /** Says whether the file was a picture. */
  openFile(file: File): boolean {
    if (isPicture(file)) void this.#openPhoto(file);
    return isPicture(file);
  }

  close(): void {
    this.#closed.abort();
    this.#reading.abort();
    this.#sheet.close();
    this.#cutter.close();
    this.#tiles.show();
  }

  get #shape(): Shape {
    const { scene } = this.#shown;
    return scene && isToySized(scene) ? scene : COMMONEST;
  }

  /** A draft that was only looked at must not hide what becomes of the puzzle. */
  #dropUntouched(): void {
    const { current, canTakeBack } = cutting;
    const same = JSON.stringify(current?.photo) === JSON.stringify(this.#shown.extras.photo);
    const empty = !current?.photo && (!canTakeBack || !!this.#shown.extras.photo);
    if (current && (empty || (same && !canTakeBack))) cutting.clear();
  }

  /** The puzzle on the board, so that its photo can be cropped again or replaced. */
  #asCutting(): Cutting {
    const { request, scene, extras } = this.#shown;
    const fresh = { ...uncut(this.#shape), photo: extras.photo };
    if (!extras.photo || !scene || !isToySized(scene)) return fresh;
    const { puzzle, start, goal } = request;
    const pieces = withReplay(this.#host.core, { puzzle, start, goal }, (replay) =>
      piecesOf(replay.position(0), scene.goal),
    );
    return { ...fresh, blank: scene.goal.indexOf(0), pieces: pieces as number[] };
  }

  /** Cells copied from a spreadsheet come with a picture of themselves, and are text. */
  #paste(event: ClipboardEvent): void {
    const file = event.clipboardData?.files[0];
    const inBox = (event.composedPath()[0] as Element).matches?.("textarea, input");
    if (!file || !this.element.isConnected || (inBox && event.clipboardData?.getData("text/plain"))) return;
    if (this.openFile(file)) event.preventDefault();
  }

  async #openPhoto(file: File): Promise<void> {
    const signal = this.#reading.begin();
    this.#host.showSheet("photo");
    this.#sheet.warn("");
    this.#sheet.element.ariaBusy = "true";
    const read = await readPhoto(file);
    if (signal.aborted) return;
    this.#sheet.element.ariaBusy = null;
    if (typeof read === "string") return this.#sheet.warn(this.#words.faults[read](file.name));
    const before = cutting.current ?? this.#asCutting();
    const photo = { id: addPhoto(read), turns: 0, ...WHOLE, numbers: before.photo?.numbers ?? true };
    cutting.push({ ...before, photo, stage: "crop" });
    if (this.#shown.sheet === "photo") this.#cutter.show();
  }

  #shuffled(cutting: Cutting): number[] {
    const goal = goalOf(cutting);
    const board = shuffled(this.#host.core, boardText(goal, cutting.columns), cutting);
    return piecesOf(board.split(/\D+/).map(Number), goal);
  }

  /** A goal that the user chose stays, with its photo, while it fits. */
  #takeNumbers(tiles: number[], shape: Shape): void {
    const { request, scene, extras } = this.#shown;
    const stays = scene && sameShape(scene, shape) && !extras.goalLent;
    const goal = stays ? request.goal : boardText(goalOf(uncut(shape)), shape.columns);
    this.#present({ start: boardText(tiles, shape.columns), goal, photo: stays ? extras.photo : undefined });
  }

  #takePhoto(cut: Cutting): void {
    const { columns, photo } = cut;
    cutting.clear();
    this.#present({ start: boardText(startOf(cut), columns), goal: boardText(goalOf(cut), columns), photo });
  }

  #present(change: Change): void {
    const { mode } = this.#shown;
    this.#host.present({ puzzle: "tiles", ...change }, KEPT_MODES.includes(mode) ? mode : "solution");
  }

  #removeFromSheet(): void {
    const [cut, { photo }] = [cutting.current as Cutting, this.#shown.extras];
    if (cut.photo?.id === photo?.id) {
      this.#removeFromPuzzle();
      return;
    }
    cutting.push({ ...cut, photo: undefined });
    this.#cutter.show();
    removePhotos(photo?.id);
  }

  #removeFromPuzzle(): void {
    const { request, extras, mode } = this.#shown;
    if (cutting.current?.photo?.id === extras.photo?.id) cutting.clear();
    this.#host.present({ ...request, photo: undefined }, mode);
    removePhotos(cutting.current?.photo?.id);
  }
}
