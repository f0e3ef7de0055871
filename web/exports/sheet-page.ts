import type { Sheet } from "../state/worksheet/sheet.js";
import { escapedHtml, htmlPage, NOTICE } from "./page.js";
import type { Source } from "./source.js";

/** The element shows the title, so the page's heading is only for screen readers. */
const STYLE = `:root { color-scheme: light dark; } body { max-width: 72rem; margin: clamp(0px, 50vw - 36rem, 1.5rem) auto; }
h1 { position: absolute; margin: 0; clip-path: inset(50%); }`;

/** JSON's own escapes keep it from ending its script, and bring back every character as it was. */
const inertJson = (value: unknown) =>
  JSON.stringify(value).replace(
    /<|[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export function sheetElement(sheet: Sheet, language?: string, fallback = ""): string {
  const lang = language ? ` lang="${escapedHtml(language)}"` : "";
  return `<fewest-worksheet${lang}><script type="application/json">${inertJson(sheet)}</script>${fallback}</fewest-worksheet>`;
}

/** The page on which a student answers. `scripts` is the markup that defines the element. */
export function sheetPage({ sheet, title, text, words }: Source, scripts: string): string {
  return htmlPage({
    title,
    language: text.language,
    style: STYLE,
    body: `<main><h1>${words.untitled}</h1>${sheetElement(sheet)}</main>\n${scripts}\n${NOTICE}`,
  });
}
