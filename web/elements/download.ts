import { offerCopyIfBlocked } from "./blocked-save.js";
import { h } from "./dom.js";

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  offerCopyIfBlocked(name, content);
}
