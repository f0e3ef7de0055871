import { h } from "../../elements/dom.js";
import type { SolutionAids } from "../../elements/extension.js";
import { iconButton } from "../../elements/icons.js";
import type { ModeHost } from "../../elements/mode.js";
import type { RouteDisplay } from "../../elements/route-display.js";
import { withReplay } from "../../engine/replay.js";
import type { SolveReport } from "../../engine/reports.js";
import { placeStages } from "../../state/steps.js";
import { proofOffer } from "../proof/offer.js";
import { RouteStepper } from "../routes/route-stepper.js";
import { toyWords } from "./messages.js";
import { RepairOffer } from "./repair-offer.js";
import { standsForEmbed } from "./sharing.js";
import { StageLine } from "./stage-line.js";

/** What the page adds to the Solution view: a route's stages, the other shortest routes, and a toy's repair. */
export function solutionAids(
  host: ModeHost,
  { board, head, listing }: RouteDisplay,
  choose: (moves: string) => void,
): SolutionAids {
  const { timeline } = board;
  const words = toyWords(host.text);
  const line = new StageLine(board, host.text);
  const offer = new RepairOffer(host, board);
  const earlier = () => timeline.glideTo(line.bounds.findLast((bound) => bound < timeline.settledStep) ?? 0);
  const later = () =>
    timeline.glideTo(line.bounds.find((bound) => bound > timeline.settledStep) ?? timeline.steps);
  const stages = h(
    "div",
    { class: "stages", hidden: true },
    line.element,
    iconButton("back", words.earlierStage, earlier),
    iconButton("forward", words.laterStage, later),
  );
  const stepper = new RouteStepper(host, choose);
  const proof = proofOffer(host);
  head.prepend(stages);
  listing.append(stepper.element);
  timeline.onChange(() => line.showAfter(timeline.step));
  let shown: SolveReport | undefined;

  return {
    element: offer.element,
    proof: (request, search) => (standsForEmbed(head) ? undefined : proof(request, search)),
    leave: () => stepper.close(),
    show(request, result, proven) {
      if (standsForEmbed(head)) stepper.close();
      else if (proven && result?.status === "solved" && result.steps > 0 && !result.stages)
        stepper.open(request, result);
      if (result === shown) return;
      shown = result;
      line.open();
      offer.show(result?.status === "unsolvable" ? request : undefined);
      if (result?.status === "solved" && result.stages) {
        const placed = placeStages(result.stages);
        withReplay(host.core, { ...request, moves: result.moves }, (replay) => line.open(replay, placed));
        line.showAfter(timeline.step);
      }
      stages.hidden = line.element.hidden;
    },
  };
}
