// Input and output in bounded memory. Input stays in bytes, so big files reach the engine undecoded.
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { utf16Decoder } from "../engine/encoding.js";
import { LONGEST_TEXT } from "../engine/request.js";
import { BadInput } from "./failure.js";

const [LF, CR] = [0x0a, 0x0d];

/** A file, or standard input for none or `-`, as UTF-8. */
async function* chunksOf(path: string | undefined): AsyncGenerator<Buffer> {
  let decoder: TextDecoder | undefined;
  let first = true;
  try {
    for await (const chunk of path === undefined || path === "-" ? process.stdin : createReadStream(path)) {
      if (first) decoder = utf16Decoder(chunk);
      first = false;
      yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = { ENOENT: "there is no such file", EISDIR: "it is a folder" }[code ?? ""] ?? message;
    throw new BadInput(`cannot read ${path ?? "standard input"}: ${cause}`);
  }
}

/** The input in pieces that end at the end of a line. A line past the limit ends it with `null`. */
export async function* wholeLines(path: string | undefined): AsyncGenerator<Buffer | null> {
  let held: Buffer[] = [];
  let heldBytes = 0;
  let afterCr = false;
  for await (const read of chunksOf(path)) {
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

export async function readAll(path: string | undefined): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of chunksOf(path)) {
    bytes += chunk.length;
    if (bytes > 2 * LONGEST_TEXT) throw lineTooLong();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Waits for a slow reader, so that output never piles up. */
export async function print(text: string): Promise<void> {
  if (text && !process.stdout.write(text)) await once(process.stdout, "drain");
}
