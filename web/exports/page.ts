// A whole HTML page that needs no other file.

/** In plain ASCII, so that the host page's encoding cannot spoil it. */
export const escapedHtml = (text: string) =>
  text.replace(/[&<>"']|[^ -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);

/** `</script` would end it early and `<!--` late. Compiled code has them only where an escape is read. */
export const inlineScript = (source: string) =>
  `<script>${source.replace(/<\/(?=script)/gi, "<\\/").replaceAll("<!--", "<!\\x2d-")}</script>`;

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
