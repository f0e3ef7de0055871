// Lining text up in a terminal, where a Chinese character takes two columns.

export const widthOf = (text: string) => text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);

const gap = (text: string, width: number) => " ".repeat(Math.max(0, width - widthOf(text)));

export const padStart = (text: string, width: number) => gap(text, width) + text;
export const padEnd = (text: string, width: number) => text + gap(text, width);

/** A line for each row. The first `numeric` columns are flush right, and the rest flush left. */
export function inColumns(rows: string[][], numeric: number): string[] {
  const widths = (rows[0] ?? []).map((_, at) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[at] ?? "")), 0),
  );
  const padded = (text: string, at: number) => (at < numeric ? padStart : padEnd)(text, widths[at] ?? 0);
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}
