import { openButton } from "../../../../app/files.js";
import type { Photo } from "../../../../app/page-state.js";
import { button, h, setChildren, setText } from "../../../../elements/dom.js";
import { iconButton } from "../../../../elements/icons.js";
import { historyStep } from "../../../../elements/playback-keys.js";
import { Cropper } from "./cropper.js";
import { type Cutting, STAGES, uncut } from "./cutting.js";
import type { Draft } from "./draft.js";
import type { Messages } from "./messages.js";
import { numbersSwitch } from "./numbers-switch.js";
import { Picture } from "./picture.js";
import { PieceBoard } from "./piece-board.js";
import { sameShape, sizePicker } from "./shape.js";
import { sheetActions } from "./sheet.js";

interface CutterHost {
  open(file: File): void;
  remove(): void;
  shuffled(cutting: Cutting): number[];
  finish(cutting: Cutting): void;
  close(): void;
}

/** From a photo to a puzzle in three stages: crop it, say where the blank belongs, and match the toy. */
export class PhotoCutter {
  readonly element = h("div", { class: "sheet-body" });
  readonly #words: Messages;
  readonly #draft: Draft<Cutting>;
  readonly #picture = new Picture(() => this.show());
  readonly #cropper: Cropper;
  readonly #board: PieceBoard;
  readonly #sizes: ReturnType<typeof sizePicker>;
  readonly #numbers: ReturnType<typeof numbersSwitch>;
  readonly #prompt = h("p", { class: "prompt", role: "status" });
  readonly #takeBack: HTMLButtonElement;
  readonly #previous: HTMLButtonElement;
  readonly #next: HTMLButtonElement;
  readonly #shuffle: HTMLButtonElement;
  readonly #choose: HTMLElement;
  readonly #parts: Record<Cutting["stage"] | "choose", HTMLElement[]>;
  #shown?: Cutting["stage"] | "choose";

  constructor(words: Messages, draft: Draft<Cutting>, host: CutterHost) {
    this.#words = words;
    this.#draft = draft;
    this.#cropper = new Cropper(words, (crop) => this.#adjust(crop));
    this.#board = new PieceBoard(words, this.#picture, (change) => this.#push(change));
    this.#numbers = numbersSwitch(words, (numbers) => this.#adjust({ numbers }));
    this.#sizes = sizePicker(words, (shape) => {
      const { blank, pieces } = draft.latest((each) => sameShape(each, shape)) ?? uncut(shape);
      if (!sameShape(shape, this.#cutting)) this.#push({ ...shape, blank, pieces });
    });
    const advance = (by: number) => {
      const stage = STAGES[STAGES.indexOf(this.#cutting.stage) + by];
      if (!stage) return host.finish(this.#cutting);
      draft.amend({ ...this.#cutting, stage });
      this.show();
    };
    const turn = () => {
      const { turns, x, y } = this.#cutting.photo as Photo;
      this.#adjust({ turns: (turns + 1) % 4, x: 1 - y, y: x });
    };
    this.#takeBack = button(words.takeBack, () => this.#undo());
    this.#previous = button(words.previous, () => advance(-1));
    this.#next = button("", () => advance(1), { class: "primary" });
    this.#choose = openButton(words.choose, host.open, { accept: "image/*" });
    const row = (...parts: HTMLElement[]) => h("div", { class: "sheet-row" }, ...parts);
    const actions = sheetActions(words, host.close, this.#takeBack, this.#previous, this.#next);
    this.#shuffle = button(words.shuffle, () => this.#push({ pieces: host.shuffled(this.#cutting) }));
    const camera = openButton(words.camera, host.open, { accept: "image/*", capture: "environment" });
    camera.className = "camera";
    const welcome = [
      h("p", {}, words.welcome),
      this.#choose,
      camera,
      h("p", { class: "hint" }, words.privacy),
    ];
    const pieces = [this.#board.element, this.#prompt, row(this.#numbers.element, this.#shuffle), actions];
    this.#parts = {
      choose: [h("div", { class: "welcome" }, ...welcome), actions],
      crop: [
        this.#sizes.element,
        h("div", { class: "room cropper" }, this.#cropper.canvas),
        row(h("span", {}, words.zoom), this.#cropper.slider, iconButton("redo", words.turn, turn)),
        this.#prompt,
        row(openButton(words.another, host.open, { accept: "image/*" }), button(words.remove, host.remove)),
        actions,
      ],
      blank: pieces,
      match: pieces,
    };
  }

  show(): void {
    const [cutting, words] = [this.#cutting, this.#words];
    const { photo } = cutting;
    void this.#picture.show(photo);
    const { canvas } = this.#picture;
    const stage = photo && canvas !== null ? cutting.stage : "choose";
    const arrived = stage !== this.#shown;
    if (arrived) setChildren(this.element, ...this.#parts[stage]);
    this.element.classList.toggle("with-room", stage !== "choose");
    this.#shown = stage;
    if (photo && stage === "crop") this.#cropper.show(canvas ?? undefined, photo, cutting);
    else if (stage !== "choose") this.#board.show(cutting);
    this.#sizes.show(cutting);
    this.#numbers.show(photo);
    setText(this.#prompt, stage === "choose" ? "" : words.stages[stage]);
    setText(this.#next, stage === "match" ? words.done : words.onward);
    this.#takeBack.disabled = !this.#draft.canTakeBack;
    this.#previous.hidden = stage === "choose" || stage === "crop";
    this.#shuffle.hidden = stage !== "match";
    this.#next.hidden = stage === "choose";
    if (arrived) this.focus();
  }

  focus(): void {
    if (this.#shown === "choose") this.#choose.querySelector("button")?.focus();
    else if (this.#shown === "crop") this.#cropper.canvas.focus();
    else this.#board.focus();
  }

  handleKey(event: KeyboardEvent): void {
    if (historyStep(event) !== -1) return;
    event.preventDefault();
    this.#undo();
  }

  /** Lets go of the pixels while it is out of sight. */
  rest(): void {
    void this.#picture.show();
  }

  close(): void {
    this.rest();
    this.#cropper.close();
  }

  get #cutting(): Cutting {
    return this.#draft.current as Cutting;
  }

  #undo(): void {
    this.#draft.takeBack();
    this.show();
    if (this.#takeBack.disabled) this.focus();
  }

  #push(change: Partial<Cutting>): void {
    this.#draft.push({ ...this.#cutting, ...change });
    this.show();
  }

  #adjust(change: Partial<Photo>): void {
    this.#draft.amend({ ...this.#cutting, photo: { ...(this.#cutting.photo as Photo), ...change } });
    this.show();
  }
}
