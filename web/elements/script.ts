// Defines the elements: as the classic script that a host page loads, and as the module `fewest/elements`.
import "./old-browser.js";
import { define } from "./dom.js";
import { FrameElement } from "./frame-element.js";
import { PuzzleElement } from "./puzzle-element.js";

export type { PuzzleEvents } from "./events.js";
export { PuzzleElement };

define("fewest-puzzle", PuzzleElement);
define("fewest-frame", FrameElement);
