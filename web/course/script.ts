// The elements with the course tools: as fewest-course.js, and as the module `fewest/course`.
import "../elements/old-browser.js";
import "./install.js";
import { define } from "../elements/dom.js";
import { WorksheetElement } from "./worksheet/worksheet-element.js";

export * from "../elements/script.js";
export type { WorksheetEvents } from "./worksheet/events.js";
export { WorksheetElement };

define("fewest-worksheet", WorksheetElement);
