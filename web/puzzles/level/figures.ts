import { clamp } from "../../views/drawing.js";
import { drawFrame } from "../block/figures.js";
import { GROUND_SQUASH } from "../block/solid.js";
import type { PuzzleFigures } from "../figures.js";
import { MESSAGES } from "./messages.js";
import type { LevelScene } from "./scene.js";
import { drawSwatch } from "./swatch.js";
import { kindsIn } from "./tiles.js";

/** With cells of this many pixels, unless that is longer than `most`; and room for a standing block. */
function sizeOf({ rows, columns }: LevelScene, cell: number, most: number) {
  const [across, down] = [columns + 1, (rows + 2.3) * GROUND_SQUASH];
  const scale = Math.min(cell, most / Math.max(across, down));
  return { width: clamp(across * scale, 3 * cell, most), height: clamp(down * scale, 3 * cell, most) };
}

export const level: PuzzleFigures<LevelScene> = {
  size: (scene) => sizeOf(scene, 60, 900),
  frameSize: (scene) => sizeOf(scene, 27, scene.columns > 12 ? 364 : 268),
  drawFrame,
  // The floor has to differ from the void.
  colours: { tile: "#f1eee4", slab: "#a19d8e" },
  greys: { tile: "#ececec", slab: "#555" },
  key(scene, { language }) {
    const { tiles, key } = MESSAGES[language];
    return kindsIn(scene.tiles, key).map((kind) => ({
      name: tiles[kind],
      draw: (drawing) => drawSwatch(drawing, kind),
    }));
  },
};
