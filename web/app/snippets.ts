// The three ways to put a puzzle in another page.

import { wantsCourse } from "../course/own/sharing.js";
import { type Attributes, writeLink } from "../elements/link.js";
import type { Core } from "../engine/core.js";
import { escapedHtml, FALLBACK, htmlPage, inlineScript, NOTICE } from "../exports/page.js";

/** Whether the page's addresses lead only to this computer. */
export const isUnpublished = () =>
  location.protocol === "file:" || ["localhost", "127.0.0.1"].includes(location.hostname);

export const beside = (file: string) =>
  new URL(file, (document.querySelector("script[src$='app.js']") as HTMLScriptElement).src).href;

const suffixFor = (core: Core, attributes: Attributes) => (wantsCourse(core, attributes) ? "-course" : "");

function tag(attributes: Attributes, fallback = ""): string {
  const written = Object.entries({ ...attributes, remember: attributes.mode }).map(([name, value]) =>
    value === undefined ? "" : ` ${name}="${escapedHtml(value)}"`,
  );
  return `<fewest-puzzle${written.join("")}>${fallback}</fewest-puzzle>`;
}

export function scriptSnippet(core: Core, attributes: Attributes): string {
  return `<script src="${escapedHtml(beside(`fewest${suffixFor(core, attributes)}.js`))}"></script>\n${tag(attributes, FALLBACK)}`;
}

export async function puzzleLink(core: Core, attributes: Attributes): Promise<string> {
  return `${beside(`embed${suffixFor(core, attributes)}.html`)}#${await writeLink(attributes)}`;
}

/** For what only the page can show. */
export async function pageLink(attributes: Attributes, longestPlain?: number): Promise<string> {
  return new URL(`#${await writeLink(attributes, longestPlain)}`, location.href).href;
}

export function frameSnippet(link: string, title: string, height = 480): string {
  const source = escapedHtml(link).replaceAll("&#38;", "&amp;");
  return `<iframe src="${source}" title="${escapedHtml(title)}" width="100%" height="${height}" style="border: 0" allowfullscreen></iframe>`;
}

/** It carries this page's own script, which knows its source because a page on disk cannot fetch any. */
export function offlinePage(attributes: Attributes, title: string, language: string): string {
  return htmlPage({
    title,
    language,
    style:
      "body { margin: 0; } fewest-puzzle { height: 100vh; height: 100dvh; --fewest-radius: 0; --_swipes: none; }",
    body: `<main>${tag(attributes)}</main>\n${inlineScript(`(${FEWEST_SCRIPT})();`)}\n${NOTICE}`,
  });
}
