import { padEnd } from "../tables/widths.js";
import { say } from "./words/locale.js";

const columns = (rows: [name: string, meaning: string][], width: number) =>
  rows.map(([name, meaning]) => `  ${padEnd(name, width)} ${meaning}`).join("\n");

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
  return say.help({
    summaries: columns(
      puzzles.map(({ name, summary }) => [name, summary]),
      7,
    ),
    options: columns(
      puzzles.flatMap(({ options = {} }) => Object.entries(options)),
      20,
    ),
    formats: columns(
      puzzles.flatMap(({ formats = {} }) => Object.entries(formats)),
      28,
    ),
    traits: columns(traits, 7),
    examples: puzzles.flatMap(({ examples = [] }) => examples).join("\n  "),
  });
}
