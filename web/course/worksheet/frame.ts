import { adoptStyles, h, setAttributes } from "../../elements/dom.js";
import type { SheetFrame } from "../../elements/extension.js";
import { EVENTS } from "./events.js";

/** A student can edit a link, so it cannot set `review` or `preview`, which would show them their answers. */
const FROM_OUTSIDE = ["sheet", "student", "question", "lang", "theme"];

/** The worksheet of `<fewest-frame>`. */
export function sheetFrame(tell: (type: string, detail: unknown) => void): SheetFrame {
  const element = h("fewest-worksheet");
  adoptStyles(document, "fewest-frame > fewest-worksheet { height: 100dvh; }");
  for (const type of EVENTS) element.addEventListener(type, ({ detail }) => tell(type, detail));
  return {
    element,
    heightFor: (width) => (width < 560 ? 720 : 620),
    open(attributes) {
      setAttributes(element, Object.fromEntries(FROM_OUTSIDE.map((name) => [name, attributes[name]])));
    },
    obey({ type, detail }) {
      if (type === "submission") element.submission = detail as string;
      if (type !== "set") return;
      const given = Object.entries(detail ?? {}).filter(([name]) =>
        [...FROM_OUTSIDE, "notice"].includes(name),
      );
      setAttributes(element, Object.fromEntries(given.map(([name, value]) => [name, value?.toString()])));
    },
  };
}
