import { button, h, setText } from "../../../../elements/dom.js";
import { historyStep } from "../../../../elements/playback-keys.js";
import { ButtonGrid } from "./button-grid.js";
import type { Draft } from "./draft.js";
import { accepts, type Entry, emptyEntry, erased, withTile } from "./entry.js";
import type { Messages } from "./messages.js";
import { placeName, type Shape, sameShape, sizePicker } from "./shape.js";
import { sheetActions } from "./sheet.js";

interface PadHost {
  finish(tiles: number[], shape: Shape): void;
  close(): void;
}

/** As few keys in a row as leave the board room on a phone. */
const keysInRow = (count: number) => (count === 16 ? 4 : count <= 25 ? 5 : count <= 40 ? 8 : 10);

/** The keys run from 1, and the blank comes last, as on a solved toy. */
const tileOfKey = (key: number, count: number) => (key + 1) % count;

/** A board, and a key for each of its numbers. It has no text box, so a phone shows no keyboard of its own. */
export class NumberPad {
  readonly element: HTMLElement;
  readonly #words: Messages;
  readonly #draft: Draft<Entry>;
  readonly #sizes: ReturnType<typeof sizePicker>;
  readonly #board: ButtonGrid;
  readonly #keys: ButtonGrid;
  readonly #prompt = h("p", { class: "prompt", role: "status" });
  readonly #takeBack: HTMLButtonElement;
  readonly #clear: HTMLButtonElement;
  readonly #done: HTMLButtonElement;
  /** Typed digits that may yet be the start of a longer number. */
  #digits = "";

  constructor(words: Messages, draft: Draft<Entry>, host: PadHost) {
    this.#words = words;
    this.#draft = draft;
    this.#sizes = sizePicker(words, (shape) => {
      if (sameShape(shape, this.#entry)) return;
      this.#push(draft.latest((entry) => sameShape(entry, shape)) ?? emptyEntry(shape));
    });
    const goTo = (at: number) => {
      draft.amend({ ...this.#entry, at });
      this.show();
    };
    this.#board = new ButtonGrid("toy-board", words.board, goTo, goTo);
    this.#keys = new ButtonGrid("keypad", words.keys, (key) => {
      const tile = tileOfKey(key, this.#entry.cells.length);
      if (accepts(this.#entry, tile)) this.#put(tile);
    });
    this.#takeBack = button(words.takeBack, () => this.#undo());
    this.#clear = button(words.clear, () => {
      this.#push(emptyEntry(this.#entry));
      this.focus();
    });
    const done = () => {
      const entry = this.#entry;
      // The next toy starts on an empty board, with this one a step back.
      draft.push(emptyEntry(entry));
      host.finish(entry.cells as number[], entry);
    };
    this.#done = button(words.done, done, { class: "primary" });
    this.element = h(
      "div",
      { class: "sheet-body with-room" },
      this.#sizes.element,
      h("div", { class: "room" }, this.#board.element),
      this.#prompt,
      this.#keys.element,
      sheetActions(words, host.close, this.#takeBack, this.#clear, this.#done),
    );
  }

  /** The `digits` typed so far stand in their cell. */
  show(digits = "", refusal?: string): void {
    const [entry, words] = [this.#entry, this.#words];
    const { cells, at } = entry;
    const count = cells.length;
    const placeOf = (cell: number) => placeName(words, cell, entry);
    this.#digits = digits;
    this.#sizes.show(entry);
    this.#board.resize(entry);
    for (const [cell, button] of this.#board.buttons.entries()) {
      const tile = cells[cell] ?? null;
      setText(button, cell === at && digits ? `${digits}_` : String(tile || ""));
      button.className = tile === null ? "empty" : tile === 0 ? "blank" : "";
      button.ariaLabel = `${placeOf(cell)}${tile === null ? words.empty : tile || words.blank}`;
      button.toggleAttribute("data-chosen", cell === at);
    }
    this.#keys.resize({ rows: Math.ceil(count / keysInRow(count)), columns: keysInRow(count) }, count);
    for (const [key, button] of this.#keys.buttons.entries()) {
      const tile = tileOfKey(key, count);
      setText(button, String(tile || words.blank));
      // The blank's word takes what is left of its row, up to the width of two keys.
      button.style.gridColumn = !tile && count % keysInRow(count) ? "span 2" : "";
      button.ariaDisabled = String(!accepts(entry, tile));
    }
    const task = at < 0 ? words.full : cells[at] === null ? words.next : words.correct;
    setText(this.#prompt, refusal ?? (at < 0 ? task : placeOf(at) + task));
    if (at >= 0) this.#board.stopAt(at);
    this.#takeBack.disabled = !this.#draft.canTakeBack;
    this.#clear.disabled = cells.every((tile) => tile === null);
    this.#done.disabled = cells.includes(null);
  }

  focus(): void {
    if (this.#entry.at < 0) this.#done.focus();
    else this.#board.focus(this.#entry.at);
  }

  /** Numbers are typed as they are read. One that could go on, such as 1 before 12, ends with a space or Enter. */
  handleKey(event: KeyboardEvent): void {
    const key = event.key.normalize("NFKC");
    const entry = this.#entry;
    const onBoard = this.#board.element.contains(event.target as Node);
    if (historyStep(event) === -1) this.#undo();
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (/^\d$/.test(key)) this.#type(this.#digits + key);
    else if (this.#digits && [" ", ",", "Enter"].includes(key)) this.#type(this.#digits, true);
    else if (key === "Backspace" && this.#digits) this.show();
    else if (key === "Backspace") this.#undo();
    else if (key === "Delete" && typeof entry.cells[entry.at] === "number") this.#push(erased(entry));
    else if (key === "Enter" && onBoard && !this.#done.disabled) this.#done.click();
    else if (key !== " " || !onBoard) return;
    event.preventDefault();
  }

  get #entry(): Entry {
    return this.#draft.current as Entry;
  }

  #type(digits: string, ended = false): void {
    const [entry, tile] = [this.#entry, Number(digits)];
    const { length } = entry.cells;
    if (entry.at < 0) return;
    this.focus();
    if (!ended && tile > 0 && tile * 10 < length) this.show(digits);
    else if (tile >= length) this.show("", this.#words.tooLarge(tile, length - 1));
    else if (!accepts(entry, tile)) this.show("", this.#words.used(tile));
    else {
      this.#push(withTile(entry, tile));
      this.#board.focus(this.#entry.at);
    }
  }

  #put(tile: number): void {
    this.#push(withTile(this.#entry, tile));
    if (this.#entry.at < 0) this.#done.focus();
  }

  #undo(): void {
    this.#draft.takeBack();
    this.show();
    // Its own button keeps the keys while it can be pressed again.
    if (!this.#takeBack.matches(":focus:enabled")) this.focus();
  }

  #push(entry: Entry): void {
    this.#draft.push(entry);
    this.show();
  }
}
