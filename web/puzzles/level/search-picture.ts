import type { WavePicture } from "../../views/lab/search-picture.js";
import { drawSearchNode } from "../block/search-node.js";
import { GROUND_SQUASH } from "../block/solid.js";
import { LevelGround } from "./ground.js";
import type { LevelScene } from "./scene.js";

export function searchPicture(scene: LevelScene): WavePicture {
  const ground = new LevelGround(scene);
  return {
    kind: "wave",
    squash: GROUND_SQUASH,
    bounds({ trace }) {
      const [top, left, rows, columns] = trace?.map ?? [0, 0, 1, 1];
      // A standing block rises above the top row.
      return { top: top - 1, left, bottom: top + rows, right: left + columns };
    },
    drawGround: (drawing, camera) => ground.draw(drawing, camera),
    drawPieces: drawSearchNode,
  };
}
