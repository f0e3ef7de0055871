import type { Compared, Experiment, Fewest } from "../engine/contract.js";
import { comparisonTable } from "../tables/comparison.js";
import { ENGLISH_COMPARISON } from "../tables/comparison-words.js";
import { withoutByteOrderMark } from "../tables/csv.js";
import { FORMATS, type FormatName, plainText } from "../tables/formats.js";
import { type Arguments, formatFrom, numberFrom, puzzleFrom } from "./arguments.js";
import { EXIT } from "./failure.js";
import { asJson, valid } from "./results.js";
import { print, showProgress } from "./streams.js";
import { say } from "./words/locale.js";

function writerFor(args: Arguments): (compared: Compared) => string {
  const name = formatFrom(args, ["text", ...Object.keys(FORMATS)]);
  const write = name === "text" ? plainText : FORMATS[name as FormatName].write;
  const words = name === "csv" ? ENGLISH_COMPARISON : say.comparison;
  return (compared) => withoutByteOrderMark(write(comparisonTable(compared, words)));
}

export async function compareCommand(fewest: Fewest, words: string[], args: Arguments): Promise<number> {
  const { flags, fields } = args;
  const [puzzle, ...entrants] = puzzleFrom(words, args);
  const write = writerFor(args);
  const experiment = {
    ...fields,
    puzzle,
    entrants: entrants.length > 0 ? entrants : undefined,
    depths: flags.depths,
    sample: numberFrom(flags.sample),
    maxExpanded: numberFrom(flags["max-expanded"]),
  } as Experiment;
  const result = await fewest.compareAsync(experiment, {
    onProgress: ({ depth, done, total }) =>
      showProgress(say.comparing(depth, Math.floor((100 * done) / total))),
  });
  showProgress("");
  const compared = valid(result, args);
  print(flags.json ? asJson(compared) : write(compared));
  return EXIT.answered;
}
