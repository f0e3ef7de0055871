import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { Latest } from "../../state/latest.js";
import { Dealer, type Dealt } from "../../state/worksheet/deal.js";
import { type Marks, markAll } from "../../state/worksheet/marks.js";
import { fingerprint, pointsOf, type Sheet } from "../../state/worksheet/sheet.js";
import { studentKey } from "../../state/worksheet/student.js";
import type { Connection } from "../../worker/connection.js";
import { inWorker } from "../../worker/errands.js";
import { type Found, listed, readLot } from "./intake.js";
import { Pile } from "./pile.js";

export interface Progress {
  stage: "reading" | "marking";
  done: number;
  total: number;
}

type Refusal = "many" | "none" | "unreadable";

/** By question, or by one of the table's other columns. */
export type Column = number | "student" | "total";

/** How the teacher is looking at the marks. */
export interface Viewpoint {
  /** Without one, the order is that of handing in. */
  sort?: { column: Column; descending: boolean };
  filter: string;
  firstRow: number;
  /** The text in the box for codes. */
  codes: string;
}

/** What a dealt question depends on, other than the fingerprint and the points. */
const termsOf = ({ attempts, questions }: Sheet) =>
  String([attempts, ...questions.map((each) => [each.attempts, each.maxSeconds, each.maxMegabytes])]);

const markers = new Map<string, Marker>();

/** The marking of one sheet. It outlasts the Mark step, and any change to the sheet that leaves its puzzles alone. */
export class Marker {
  readonly pile: Pile;
  readonly viewpoint: Viewpoint = { filter: "", firstRow: 0, codes: "" };
  readonly listeners = new Set<() => void>();
  sheet: Sheet;
  /** While there is `progress`, these are from before the last change. A Diagnostic is a fault of the sheet's. */
  result?: Marks | Diagnostic;
  stopped = false;
  readonly #core: Core;
  readonly #connection: Connection;
  readonly #work = new Latest();
  /** Dealing is nearly all of the time, so more files, other points and Continue deal no student again. */
  #hands = new Map<string, Dealt[]>();
  #marking?: Progress;
  #reading?: Progress;
  /** Lots are read in turn, and Stop drops all that are not yet read. */
  #lastRead: Promise<unknown> = Promise.resolve();
  #reads = new AbortController();

  static of(core: Core, connection: Connection, sheet: Sheet): Marker {
    const print = fingerprint(sheet);
    const known = markers.get(print);
    if (known && known.#connection === connection) return known;
    const marker = new Marker(core, connection, sheet, new Pile(print));
    markers.set(print, marker);
    return marker;
  }

  private constructor(core: Core, connection: Connection, sheet: Sheet, pile: Pile) {
    this.#core = core;
    this.#connection = connection;
    this.sheet = structuredClone(sheet);
    this.pile = pile;
    if (pile.lots.length > 0) void this.mark();
  }

  get progress(): Progress | undefined {
    return this.#reading ?? this.#marking;
  }

  /** Takes the sheet as it is now, and marks again if that could change the result. */
  follow(sheet: Sheet): void {
    const before = this.sheet;
    const redeal = termsOf(sheet) !== termsOf(before);
    const repoint = String(sheet.questions.map(pointsOf)) !== String(before.questions.map(pointsOf));
    this.sheet = structuredClone(sheet);
    if (redeal) this.#hands = new Map();
    if ((redeal || repoint) && !this.stopped) void this.mark();
  }

  /** Gives the reason if it adds nothing, unless that is Stop. */
  addFiles(given: AsyncIterable<Found> | Found[]): Promise<Refusal | undefined> {
    const { signal } = this.#reads;
    const read = this.#lastRead.then(() => this.#read(given, signal));
    this.#lastRead = read;
    return read;
  }

  async mark(): Promise<void> {
    const signal = this.#work.begin();
    const { lots } = this.pile;
    const show = (done: number, total: number) => {
      this.#marking = { stage: "marking", done, total };
      this.#tell();
    };
    this.stopped = false;
    const handedIn = lots.flatMap((lot) => lot.handedIn);
    const errands = markAll(this.#core, this.sheet, handedIn, show, this.#dealer());
    const result = await inWorker(this.#connection, errands, signal);
    if (signal.aborted) return;
    this.result = lots.length > 0 ? result : undefined;
    this.#marking = undefined;
    this.#tell();
  }

  /** Part of a class's marks could be taken for the whole, so none are left on show. */
  stop(): void {
    this.#reads.abort();
    this.#reads = new AbortController();
    this.#work.abort();
    this.#reading = undefined;
    this.stopped = !!this.#marking;
    if (this.stopped) this.result = undefined;
    this.#tell();
  }

  async #read(given: AsyncIterable<Found> | Found[], signal: AbortSignal): Promise<Refusal | undefined> {
    const files = await listed(given).catch(() => null);
    if (!files) return files === null ? "unreadable" : "many";
    if (files.length === 0) return "none";
    const lot = await readLot(files, signal, (done) => {
      this.#reading = { stage: "reading", done, total: files.length };
      this.stopped = false;
      this.#tell();
    });
    if (!lot) return undefined;
    this.#reading = undefined;
    this.pile.add(lot);
    void this.mark();
    return undefined;
  }

  #dealer(): Pick<Dealer, "deal"> {
    const [dealer, hands] = [new Dealer(this.#core, this.sheet), this.#hands];
    const points = this.sheet.questions.map(pointsOf);
    return {
      *deal(student) {
        const hand = hands.get(studentKey(student)) ?? (yield* dealer.deal(student));
        if (isDiagnostic(hand)) return hand;
        hands.set(studentKey(student), hand);
        return hand.map((dealt, index) => ({ ...dealt, points: points[index] as number }));
      },
    };
  }

  #tell(): void {
    for (const listener of this.listeners) listener();
  }
}
