import type { Attributes } from "../../elements/link.js";
import { modeNamed } from "../../elements/mode.js";
import { ROW_BY_ROW } from "../../engine/entrants.js";

export const isRowByRow = (algorithm?: string) => algorithm?.trim().toLowerCase() === ROW_BY_ROW;

/** Row by row goes only with a view that shows it. */
export function withoutIdleMethod(attributes: Attributes): Attributes {
  const idle =
    isRowByRow(attributes.algorithm) && !["solution", "follow"].includes(modeNamed(attributes.mode));
  return idle ? { ...attributes, algorithm: undefined } : attributes;
}

/** No script for embedding has Follow, or names a route's stages. */
export const needsPage = ({ mode, algorithm }: Attributes) =>
  modeNamed(mode) === "follow" || isRowByRow(algorithm);

/** The class of a preview that stands for an embed, and so goes without what only the page adds. */
export const EMBEDDED = "embedded";

export const standsForEmbed = (part: Node) =>
  !!(part.getRootNode() as ShadowRoot).host?.closest(`.preview.${EMBEDDED}`);
