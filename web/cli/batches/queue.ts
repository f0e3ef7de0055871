export interface Line {
  number: number;
  text: string;
}

export interface Entry extends Line {
  answer?: string;
  /** A helper has handed it back, so the lead does it with the whole budget. */
  alone?: boolean;
}

export type Answered = Line & { answer: string };

/** It reads no further ahead than this, nor works further ahead of an answer that is late. */
const MOST_LINES = 12_000;
const MOST_CHARACTERS = 8_000_000;

const GONE: Entry = { number: 0, text: "" };

/** The lines of a batch, from when they are read until their answers can go out in order. */
export class Queue {
  /** Set once the input has ended, with what went wrong if it ended badly. */
  end?: { error?: unknown };
  readonly #input: AsyncIterator<Line[]>;
  #reading?: Promise<void>;
  #entries: Entry[] = [];
  /** The entries before the first have gone out, and those before the second have been taken. */
  #sent = 0;
  #taken = 0;
  /** Taken, and then given back. */
  #returned: Entry[] = [];
  #textCharacters = 0;
  #answerCharacters = 0;

  constructor(input: AsyncIterator<Line[]>) {
    this.#input = input;
  }

  /** How many are for the taking. */
  get waiting(): number {
    return this.#entries.length - this.#taken + this.#returned.length;
  }

  /** The one whose answer is next to go out. */
  get head(): Entry | undefined {
    return this.#entries[this.#sent];
  }

  /** Begins to read more, if there is room. */
  read(): Promise<void> | undefined {
    const full = this.#entries.length - this.#sent >= MOST_LINES || this.#textCharacters >= MOST_CHARACTERS;
    if (this.end || full) return undefined;
    this.#reading ??= this.#input.next().then(
      ({ done, value }) => {
        this.#reading = undefined;
        if (done) this.end = {};
        else this.#add(value);
      },
      (error) => {
        this.end = { error };
      },
    );
    return this.#reading;
  }

  /** The earliest that nobody is working on. */
  take(forHelper = false): Entry | undefined {
    for (;;) {
      const at = this.#returned.findIndex(({ alone }) => !(alone && forHelper));
      if (at < 0) break;
      const [entry] = this.#returned.splice(at, 1);
      if (!entry?.answer) return entry;
    }
    const hasMore = this.#taken < this.#entries.length && this.#answerCharacters < MOST_CHARACTERS;
    return hasMore ? this.#entries[this.#taken++] : undefined;
  }

  giveBack(entries: Iterable<Entry>): void {
    this.#returned = [...new Set([...this.#returned, ...entries])].sort((a, b) => a.number - b.number);
  }

  /** Only the first answer counts. */
  settle(entry: Entry, answer: string): void {
    if (entry.answer) return;
    entry.answer = answer;
    this.#answerCharacters += answer.length;
  }

  /** Removes the answers that have none missing before them. */
  release(): Answered[] {
    const from = this.#sent;
    for (let entry = this.head; entry?.answer; entry = this.#entries[++this.#sent]) {
      this.#textCharacters -= entry.text.length;
      this.#answerCharacters -= entry.answer.length;
    }
    const released = this.#entries.slice(from, this.#sent) as Answered[];
    // Nothing may keep them, however long the batch.
    this.#entries.fill(GONE, from, this.#sent);
    return released;
  }

  #add(lines: Line[]): void {
    this.#entries = this.#entries.slice(this.#sent).concat(lines);
    this.#taken -= this.#sent;
    this.#sent = 0;
    for (const { text } of lines) this.#textCharacters += text.length;
  }
}
