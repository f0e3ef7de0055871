import { button, h } from "../elements/dom.js";
import type { Diagnostic } from "../engine/diagnostics/diagnostic.js";
import { binaryFault, utf16Decoder } from "../engine/encoding.js";
import { LONGEST_TEXT } from "../engine/request.js";

/** A file's text, in UTF-8 or UTF-16, or why it has none; nothing if it is too large to hold any puzzle. */
export async function readFile(file: Blob): Promise<string | Diagnostic | undefined> {
  const fault = binaryFault(new Uint8Array(await file.slice(0, 1024).arrayBuffer()));
  if (fault) return fault;
  if (file.size > 2 * LONGEST_TEXT) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return (utf16Decoder(bytes) ?? new TextDecoder()).decode(bytes);
}

export function openButton(
  label: string,
  open: (file: File) => unknown,
  picker: { accept?: string; capture?: string } = {},
): HTMLElement {
  const onchange = (): void => {
    const [file] = input.files ?? [];
    if (file) open(file);
    input.value = ""; // So that the same file can be opened again.
  };
  const input = h("input", { type: "file", hidden: true, onchange, ...picker });
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** Of areas that lie within each other, the innermost takes the file. */
export function acceptDrops(area: HTMLElement, open: (file: File, all: File[]) => unknown): void {
  area.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  area.addEventListener("drop", (event) => {
    const all = [...(event.dataTransfer?.files ?? [])];
    const [file] = all;
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    open(file, all);
  });
}
