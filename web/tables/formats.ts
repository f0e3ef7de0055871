// A table as text for a terminal, a spreadsheet, a README or a paper. Whatever its text holds stays text.
import { csv } from "./csv.js";
import { cellText, notesOf, type Table } from "./table.js";
import { inColumns, padStart, widthOf } from "./widths.js";

/** For formats whose headings cannot span columns. */
const flatHeadings = ({ groups }: Table) =>
  groups.flatMap(({ name, columns }) => columns.map((column) => (name ? `${name}: ${column}` : column)));

const headings = ({ groups }: Table) => groups.flatMap(({ columns }) => columns);
const body = ({ rows }: Table) => rows.map(({ cells }) => cells.map(cellText));
const oneLine = (text: string) => text.replace(/\s+/g, " ");

export function plainText(table: Table): string {
  const lines = [headings(table), ...body(table)];
  let first = 0;
  const blocks = table.groups.map(({ name, columns }) => {
    const own = lines.map((line) => line.slice(first, first + columns.length));
    first += columns.length;
    const block = [name, ...inColumns(own, columns.length)];
    const width = Math.max(...block.map(widthOf));
    return block.map((line) => padStart(line, width));
  });
  const joined = (blocks[0] ?? []).map((_, at) => blocks.map((block) => block[at]).join(" | "));
  return `${[oneLine(table.caption), "", ...joined, "", ...notesOf(table), table.legend].join("\n")}\n`;
}

/** Where there is no number the cell is empty, and the row's last column says why. */
export function csvText(table: Table): string {
  const rows = table.rows.map(({ cells, notes }) => [
    ...cells.map(({ value }) => value ?? ""),
    notes.join(" "),
  ]);
  return csv([[...flatHeadings(table), table.notesHeading], ...rows]);
}

export function markdown(table: Table): string {
  const escaped = (text: string) => oneLine(text).replace(/[\\`*_[\]<>|~$&#!]/g, "\\$&");
  const line = (cells: string[]) => `| ${cells.map(escaped).join(" | ")} |`;
  const names = flatHeadings(table);
  const rows = [line(names), `|${"---:|".repeat(names.length)}`, ...body(table).map(line)];
  const notes = notesOf(table).map((note) => `- ${escaped(note)}`);
  const paragraphs = [escaped(table.caption), rows.join("\n"), notes.join("\n"), escaped(table.legend)];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

const TEX_COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "†": "\\dag{}",
  "·": "$\\cdot$",
  "×": "$\\times$",
  "–": "--",
};

const tex = (text: string) =>
  oneLine(text).replace(/[\\^~<>|†·×–#$%&_{}]/g, (letter) => TEX_COMMANDS[letter] ?? `\\${letter}`);

/** It needs no package, but for Chinese. */
export function latex(table: Table): string {
  const { caption, groups, legend, formula } = table;
  const line = (cells: string[]) => `${cells.join(" & ")} \\\\`;
  const spans = groups.map(({ name, columns }) => `\\multicolumn{${columns.length}}{c}{${tex(name)}}`);
  const explained = formula ? legend.split(formula[0]).map(tex).join(`$${formula[1]}$`) : tex(legend);
  const text = [
    "\\begin{table}",
    `\\caption{${tex(caption)}}`,
    "\\footnotesize\\setlength{\\tabcolsep}{3pt}",
    "\\begin{center}",
    `\\begin{tabular}{${groups.map(({ columns }) => "r".repeat(columns.length)).join("|")}}`,
    "\\hline",
    line(spans),
    line(headings(table).map(tex)),
    "\\hline",
    ...body(table).map((cells) => line(cells.map(tex))),
    "\\hline",
    "\\end{tabular}",
    "\\end{center}",
    ...notesOf(table).map((note) => `${tex(note)}\\par`),
    explained,
    "\\end{table}\n",
  ].join("\n");
  return /\p{Script=Han}/u.test(text) ? `% \\usepackage{ctex}\n${text}` : text;
}

export const FORMATS = {
  csv: { name: "CSV", extension: "csv", type: "text/csv", write: csvText },
  markdown: { name: "Markdown", extension: "md", type: "text/markdown", write: markdown },
  latex: { name: "LaTeX", extension: "tex", type: "application/x-tex", write: latex },
};

export type FormatName = keyof typeof FORMATS;
