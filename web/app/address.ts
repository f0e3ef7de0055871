// The page's address holds the puzzle: `#v=1&puzzle=tiles&start=…`, with the attributes' names.
import type { GivenRequest } from "../elements/mode.js";
import { kebabCase, requestFromText } from "../engine/request.js";

const FORMAT_VERSION = "1";

/** Browsers refuse a page that rewrites its address too often, and a drag changes it every frame. */
const WRITE_MILLISECONDS = 300;

export function readAddress(): GivenRequest {
  const hash = new URLSearchParams(location.hash.slice(1));
  const parameters = hash.has("puzzle") ? hash : new URLSearchParams(location.search);
  return requestFromText((name) => parameters.get(name));
}

let pending: string | undefined;
let resting = false;

function flush(): void {
  resting = pending !== undefined;
  if (pending === undefined) return;
  history.replaceState(null, "", pending);
  pending = undefined;
  setTimeout(flush, WRITE_MILLISECONDS);
}

export function writeAddress(request: GivenRequest): void {
  const parameters = new URLSearchParams({ v: FORMAT_VERSION });
  for (const [field, value] of Object.entries(request)) {
    if (value !== undefined) parameters.set(kebabCase(field), String(value));
  }
  pending = `#${parameters.toString().replaceAll("%2F", "/").replaceAll("%2C", ",")}`;
  if (!resting) flush();
}
