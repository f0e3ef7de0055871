// The classic script that a host page loads.
import { define } from "./dom.js";
import { PuzzleElement } from "./puzzle-element.js";

define("fewest-puzzle", PuzzleElement);
