import type { SolutionAids } from "../../elements/extension.js";
import type { GivenRequest, ModeHost } from "../../elements/mode.js";
import type { RouteSearch } from "../../elements/route-search.js";
import { isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import { readScene } from "../../engine/replay.js";
import { tabOf } from "../../puzzles/tabs.js";
import { Forecast, roughly } from "./forecast.js";
import { proofWords } from "./messages.js";

/** "Prove it", for the boards on which the fastest solver gets there in the end. */
export function proofOffer({ core, text }: ModeHost): SolutionAids["proof"] {
  const words = proofWords(text);
  let last: { search: RouteSearch; forecast?: Forecast } | undefined;

  function suits(request: GivenRequest): boolean {
    if ((request.algorithm ?? "auto") !== "auto") return false;
    const scene = readScene(core, request);
    return !isDiagnostic(scene) && !!tabOf(scene.puzzle).provable?.(scene);
  }

  return (request, search) => {
    const { best, progress, state, endless } = search;
    if (best?.status !== "solved" || best.optimal) return undefined;
    if (last?.search !== search) last = { search, forecast: suits(request) ? new Forecast() : undefined };
    const { forecast } = last;
    if (!forecast) return undefined;
    if (progress) forecast.take(progress);
    if (state !== "running" || !endless) return { label: words.prove };
    const standing = forecast.seconds === undefined ? words.proving : words.toGo(roughly(forecast.seconds));
    return { label: words.prove, standing };
  };
}
