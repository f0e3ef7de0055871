import type { Core, JudgeHandle } from "./core.js";
import { type Note, parseNote } from "./notes/note.js";

/** Streams a contest's input through its format, giving its answers or its cases as lines of JSON. */
export class Judge {
  readonly #handle: JudgeHandle;

  private constructor(handle: JudgeHandle) {
    this.#handle = handle;
  }

  static open(core: Core, format: string, output: "answers" | "requests"): Judge | Note {
    const handle = new core.Judge(format, output === "answers");
    const error = parseNote(handle.error());
    if (!error) return new Judge(handle);
    handle.delete();
    return error;
  }

  /** Takes whole lines. The output covers every case before the error, if there is one. */
  feed(lines: string | Uint8Array): { output: string; error?: Note } {
    const error = parseNote(this.#handle.feed(lines));
    return { output: this.#handle.takeOutput(), error };
  }

  get linesRead(): number {
    return this.#handle.linesRead();
  }

  /** The error of an input that ends in the middle of a case. */
  finish(): Note | undefined {
    return parseNote(this.#handle.finish());
  }

  close(): void {
    this.#handle.delete();
  }
}
