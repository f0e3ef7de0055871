// Input and output in bounded memory. They are synchronous, as Node's streams take longer to load than most
// puzzles take to solve; and input stays in bytes, so big files reach the engine undecoded.
import { closeSync, fstatSync, openSync, readSync, writeSync } from "node:fs";
import { binaryFault, utf16Decoder } from "../engine/encoding.js";
import { LONGEST_TEXT } from "../engine/request.js";
import { BadInput, causeOf } from "./failure.js";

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

/** A file, or standard input for none or `-`, as UTF-8. */
function* chunksOf(
  path: string | undefined,
  ifBinary: (fault: BadInput) => void = refuse,
): Generator<Buffer> {
  const name = path === undefined || path === "-" ? "standard input" : path;
  let file = STDIN;
  try {
    if (path !== undefined && path !== "-") file = openSync(path, "r");
    let decoder: TextDecoder | undefined;
    for (let first = true; ; first = false) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const chunk = buffer.subarray(
        0,
        patiently(() => readSync(file, buffer)),
      );
      if (chunk.length === 0) return;
      if (first) decoder = utf16Decoder(chunk);
      const fault = first && binaryFault(chunk);
      if (fault) ifBinary(new BadInput({ ...fault, field: name }));
      yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
    }
  } catch (error) {
    throw error instanceof BadInput ? error : new BadInput(`cannot read ${name}: ${causeOf(error)}`);
  } finally {
    if (file !== STDIN) closeSync(file);
  }
}

export function inputIsTerminal(): boolean {
  return fstatSync(STDIN).isCharacterDevice();
}

/** Whether a person is likely to be reading standard error. */
export function errorsGoToTerminal(): boolean {
  return fstatSync(STDERR).isCharacterDevice();
}

/** The input in pieces that end at the end of a line. A line past the limit ends it with `null`. */
export function* wholeLines(path: string | undefined): Generator<Buffer | null> {
  let held: Buffer[] = [];
  let heldBytes = 0;
  let afterCr = false;
  for (const read of chunksOf(path)) {
    // A CRLF can be split between chunks, and is still one line break.
    const chunk: Buffer = afterCr && read[0] === LF ? read.subarray(1) : read;
    afterCr = chunk.at(-1) === CR;
    const lastLf = chunk.lastIndexOf(LF) + 1;
    const end = lastLf + chunk.subarray(lastLf).lastIndexOf(CR) + 1;
    if (end > 0) {
      yield Buffer.concat([...held, chunk.subarray(0, end)]);
      held = [];
      heldBytes = 0;
    }
    held.push(chunk.subarray(end));
    heldBytes += chunk.length - end;
    if (heldBytes > 2 * LONGEST_TEXT) return yield null;
  }
  if (heldBytes > 0) yield Buffer.concat(held);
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
    throw new BadInput(`cannot write the output: ${causeOf(error)}`);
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
