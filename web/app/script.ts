// The page's script: the public elements with the course tools, and the page made of them.
import "../elements/old-browser.js";
import "./toys/install.js";
import "../course/script.js";
import { define } from "../elements/dom.js";
import { AppElement } from "./app-element.js";

define("fewest-app", AppElement);
