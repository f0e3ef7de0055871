// Gives an old browser a message in place of each element. Every entry script imports this first, so that it runs
// before anything that might throw there. docs/browsers.md lists what is needed.
import { CANNOT_START } from "../messages/browsers.js";
import { define, ElementBase } from "./dom.js";

/** A WebAssembly module that only declares a function type with a SIMD result. */
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** A browser that has these has all the older features too. */
const isRecent = () =>
  globalThis.CSS?.supports("container-type", "size") &&
  "DecompressionStream" in globalThis &&
  "adoptedStyleSheets" in document &&
  "ariaLabel" in Element.prototype &&
  globalThis.WebAssembly?.validate(new Uint8Array(SIMD));

class StandIn extends ElementBase {
  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    for (const [lang, sentences] of Object.entries(CANNOT_START)) {
      // `h()` calls what the oldest of these browsers lack.
      root.append(Object.assign(document.createElement("p"), { lang, textContent: sentences.join(" ") }));
    }
  }
}

// The first definition of a name is the one that holds.
if (globalThis.customElements && !isRecent())
  for (const name of ["app", "frame", "puzzle", "worksheet"])
    define(`fewest-${name}`, class extends StandIn {});

// Our own pages carry the message after their script, for a browser that cannot even parse it. This one could.
define(
  "fewest-notice",
  class extends ElementBase {
    connectedCallback(): void {
      this.remove();
    }
  },
);
