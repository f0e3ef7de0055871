// Input and output in bounded memory. They do without Node's streams, which take longer to load than most
// puzzles take to solve; and input stays in bytes, so big files reach the engine undecoded.

import { closeSync, fstatSync, openSync, read, readSync, writeSync } from "node:fs";
import { errorText } from "../engine/diagnostics/diagnostic.js";
import { binaryFault, utf16Decoder } from "../engine/encoding.js";
import { LONGEST_TEXT } from "../engine/request.js";
import { BadInput, causeOf } from "./failure.js";
import { say } from "./words/locale.js";

const [LF, CR] = [0x0a, 0x0d];
const [STDIN, STDOUT, STDERR] = [0, 1, 2];
const CHUNK_BYTES = 1 << 16;

/** A parent may leave a pipe non-blocking, and then reading and writing have to wait by themselves. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function refuse(fault: BadInput): never {
  throw fault;
}

/** A file, or standard input for none or `-`. */
function inputAt(path: string | undefined, ifBinary: (fault: BadInput) => void = refuse) {
  const named = path !== undefined && path !== "-";
  const name = named ? path : say.standardInput;
  let file: number | undefined;
  let decoder: TextDecoder | undefined;
  let first = true;
  return {
    file: () => (file ??= named ? openSync(path, "r") : STDIN),
    asUtf8(chunk: Buffer): Buffer {
      if (first) decoder = utf16Decoder(chunk);
      const fault = first && binaryFault(chunk);
      if (fault) ifBinary(new BadInput(say.about(name, errorText(fault, say.diagnostics))));
      first = false;
      return decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
    },
    failure: (error: unknown) =>
      error instanceof BadInput ? error : new BadInput(say.cannotRead(name, causeOf(error))),
    close: () => named && file !== undefined && closeSync(file),
  };
}

function* chunksOf(path: string | undefined, ifBinary?: (fault: BadInput) => void): Generator<Buffer> {
  const input = inputAt(path, ifBinary);
  try {
    for (;;) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = patiently(() => readSync(input.file(), buffer));
      if (length === 0) return;
      yield input.asUtf8(buffer.subarray(0, length));
    }
  } catch (error) {
    throw input.failure(error);
  } finally {
    input.close();
  }
}

function readLater(file: number, buffer: Buffer): Promise<number> {
  return new Promise((resolve, reject) => {
    const attempt = () =>
      read(file, buffer, 0, buffer.length, null, (error, length) => {
        if (error?.code === "EAGAIN") setTimeout(attempt, 1);
        else if (error && error.code !== "EOF") reject(error);
        else resolve(error ? 0 : length);
      });
    attempt();
  });
}

export function inputIsTerminal(): boolean {
  return fstatSync(STDIN).isCharacterDevice();
}

/** Whether a person is likely to be reading standard error. */
export function errorsGoToTerminal(): boolean {
  return fstatSync(STDERR).isCharacterDevice();
}

/** Cuts chunks into pieces that end at the end of a line. */
class LineCutter {
  #held: Buffer[] = [];
  #heldBytes = 0;
  #afterCr = false;

  get overlong(): boolean {
    return this.#heldBytes > 2 * LONGEST_TEXT;
  }

  *cut(given: Buffer): Generator<Buffer | null> {
    // A CRLF can be split between chunks, and is still one line break.
    const chunk = this.#afterCr && given[0] === LF ? given.subarray(1) : given;
    this.#afterCr = chunk.at(-1) === CR;
    const lastLf = chunk.lastIndexOf(LF) + 1;
    const end = lastLf + chunk.subarray(lastLf).lastIndexOf(CR) + 1;
    if (end > 0) {
      yield Buffer.concat([...this.#held, chunk.subarray(0, end)]);
      this.#held = [];
      this.#heldBytes = 0;
    }
    this.#held.push(chunk.subarray(end));
    this.#heldBytes += chunk.length - end;
    if (this.overlong) yield null;
  }

  *rest(): Generator<Buffer> {
    if (this.#heldBytes > 0) yield Buffer.concat(this.#held);
  }
}

/** The input in pieces that end at the end of a line. A line past the limit ends it with `null`. */
export function* wholeLines(path: string | undefined): Generator<Buffer | null> {
  const cutter = new LineCutter();
  for (const chunk of chunksOf(path)) {
    yield* cutter.cut(chunk);
    if (cutter.overlong) return;
  }
  yield* cutter.rest();
}

/** The same, for a reader that has work to do while it waits. */
export async function* wholeLinesAsync(path: string | undefined): AsyncGenerator<Buffer | null> {
  const [input, cutter] = [inputAt(path), new LineCutter()];
  try {
    while (!cutter.overlong) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = await readLater(input.file(), buffer);
      if (length === 0) return yield* cutter.rest();
      yield* cutter.cut(input.asUtf8(buffer.subarray(0, length)));
    }
  } catch (error) {
    throw input.failure(error);
  } finally {
    input.close();
  }
}

export function lineTooLong(line?: number): BadInput {
  return new BadInput({ code: "text-too-long", values: { most: LONGEST_TEXT }, line });
}

/** A binary file is refused, unless `ifBinary` takes the error. */
export function readAll(path: string | undefined, ifBinary?: (fault: BadInput) => void): string {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for (const chunk of chunksOf(path, ifBinary)) {
    bytes += chunk.length;
    if (bytes > 2 * LONGEST_TEXT) throw lineTooLong();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function write(file: number, text: string): void {
  // A Windows console would read UTF-8 in its own code page, so there Node's stream converts the text.
  if (process.platform === "win32" && fstatSync(file).isCharacterDevice()) {
    process[file === STDOUT ? "stdout" : "stderr"].write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) written += patiently(() => writeSync(file, bytes, written));
}

/** False if the reader has left, as `head` does: then there is no use in going on, but the exit status counts. */
export function print(text: string): boolean {
  try {
    write(STDOUT, text);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return false;
    throw new BadInput(say.cannotPrint(causeOf(error)));
  }
}

export function complain(message: string): void {
  printAside(`fewest: ${message}\n`);
}

/** Writes over the last such line; an empty one clears it. */
export function showProgress(line: string): void {
  if (errorsGoToTerminal()) printAside(`\r\x1b[K${line}`);
}

function printAside(text: string): void {
  try {
    write(STDERR, text);
  } catch {
    // There is nowhere left to say so, but the exit status still does.
  }
}
