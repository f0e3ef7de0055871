import { join } from "node:path";
import type { Core } from "../engine/core.js";
import type { DrawRequest } from "../figures/contract.js";
import { type Arguments, numberFrom, requestFrom } from "./arguments.js";
import { EXIT } from "./failure.js";
import { asJson, valid } from "./results.js";
import { print } from "./streams.js";
import { languageOf } from "./words/errors.js";
import { resultWording } from "./words/locale.js";

export function drawCommand(core: Core, words: string[], args: Arguments): number {
  const { flags, fields } = args;
  // The views are a bundle of their own, so that no other command waits for them to load.
  const { createDrawer, wordResultsIn }: typeof import("../figures/api.js") = require(
    join(__dirname, "figures.cjs"),
  );
  wordResultsIn(languageOf(resultWording));
  const startless =
    /^(heuristics|experiments)$/i.test(flags.figure ?? "") && words.length === 1 && !flags.file;
  const result = createDrawer(core).draw({
    ...(startless ? { puzzle: words[0], ...fields } : requestFrom(words, args)),
    figure: flags.figure,
    blackAndWhite: flags["black-and-white"],
    hideAnswers: flags["hide-answers"],
    lang: flags.lang,
    algorithms: flags.algorithms,
    expanded: numberFrom(flags.expanded),
    scale: flags.scale,
    depths: flags.depths,
    sample: numberFrom(flags.sample),
    maxExpanded: numberFrom(flags["max-expanded"]),
  } as DrawRequest);
  const drawn = valid(result, args);
  print(flags.json ? asJson(drawn) : drawn.svg);
  return drawn.limit ? EXIT.notAsHoped : EXIT.answered;
}
