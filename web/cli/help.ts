import { inColumns } from "../tables/widths.js";
import { say } from "./words/locale.js";

const columns = (rows: [name: string, meaning: string][]) => `  ${inColumns(rows, 0).join("\n  ")}`;

export function help(): string {
  const puzzles = Object.entries(say.puzzles).map(([name, words]) => ({ name, ...words }));
  const traits = [{ name: say.allPuzzles, traits: say.traits }, ...puzzles].map(
    ({ name, traits = {} }): [string, string] => [
      name,
      Object.entries(traits)
        .map(([trait, words]) => (typeof words === "string" ? `${trait}=N..M` : trait))
        .join(", "),
    ],
  );
  const options = puzzles.flatMap(({ options = {} }) => Object.entries(options));
  return say.help({
    summaries: columns(puzzles.map(({ name, summary }) => [name, summary])),
    options: columns([
      ...Object.entries(say.searchOptions),
      ...options,
      ...Object.entries(say.commonOptions),
    ]),
    formats: columns(puzzles.flatMap(({ formats = {} }) => Object.entries(formats))),
    traits: columns(traits),
    examples: puzzles.flatMap(({ examples = [] }) => examples).join("\n  "),
  });
}
