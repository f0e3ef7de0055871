// A whole HTML page that needs no other file.
import { CANNOT_START } from "../messages/browsers.js";

/** In plain ASCII, so that the host page's encoding cannot spoil it. */
export const escapedHtml = (text: string) =>
  text.replace(/[&<>"']|[^ -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);

/** `</script` would end it early and `<!--` late. Compiled code has them only where an escape is read. */
export const inlineScript = (source: string) =>
  `<script>${source.replace(/<\/(?=script)/gi, "<\\/").replaceAll("<!--", "<!\\x2d-")}</script>`;

/** Goes after a page's script, which removes it. It stays in a browser that cannot run the script at all. */
export const NOTICE = `<fewest-notice>${Object.entries(CANNOT_START)
  .map(([language, sentences]) => `<p lang="${language}">${escapedHtml(sentences.join(" "))}</p>`)
  .join("")}</fewest-notice>`;

/** The same in brief, for inside an element on someone else's page. */
export const FALLBACK = escapedHtml(
  Object.values(CANNOT_START)
    .map(([what]) => what)
    .join(" "),
);

export interface Page {
  title: string;
  language: string;
  style: string;
  /** Markup. */
  body: string;
}

export function htmlPage({ title, language, style, body }: Page): string {
  return `<!doctype html>
<html lang="${escapedHtml(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapedHtml(title)}</title>
<style>${style}</style>
${body}
</html>
`;
}
