// The page's script: the public elements, and the page made of them.
import "../elements/script.js";
import { define } from "../elements/dom.js";
import { AppElement } from "./app-element.js";

define("fewest-app", AppElement);
