import type { Compared, Experiment, Fewest } from "../engine/contract.js";
import { comparisonTable } from "../tables/comparison.js";
import { ENGLISH_COMPARISON } from "../tables/comparison-words.js";
import { withoutByteOrderMark } from "../tables/csv.js";
import { FORMATS, type FormatName, plainText } from "../tables/formats.js";
import { type Arguments, formatFrom, numberFrom } from "./arguments.js";
import { BadInput, EXIT } from "./failure.js";
import { print, showProgress } from "./streams.js";
import { say } from "./words/locale.js";

function writerFor(args: Arguments): (compared: Compared) => string {
  const name = formatFrom(args, Object.keys(FORMATS));
  const write = name === "text" ? plainText : FORMATS[name as FormatName].write;
  const words = name === "csv" ? ENGLISH_COMPARISON : say.comparison;
  return (compared) => withoutByteOrderMark(write(comparisonTable(compared, words)));
}

export async function compareCommand(fewest: Fewest, words: string[], args: Arguments): Promise<number> {
  const { flags, fields } = args;
  const [puzzle, ...entrants] = fields.puzzle ? [fields.puzzle, ...words] : words;
  if (!puzzle) throw new BadInput(say.compareUsage);
  const write = writerFor(args);
  const experiment = {
    ...fields,
    puzzle,
    entrants: entrants.length > 0 ? entrants : undefined,
    depths: flags.depths,
    sample: numberFrom(flags.sample),
    maxExpanded: numberFrom(flags["max-expanded"]),
  } as Experiment;
  const compared = await fewest.compareAsync(experiment, {
    onProgress: ({ depth, done, total }) =>
      showProgress(say.comparing(depth, Math.floor((100 * done) / total))),
  });
  showProgress("");
  if (flags.json) print(`${JSON.stringify(compared)}\n`);
  if (compared.status === "invalid") throw new BadInput(compared.error.message);
  if (!flags.json) print(write(compared));
  return EXIT.answered;
}
