import { Camera, spot } from "../../views/camera.js";
import { type Drawing, stroke } from "../../views/drawing.js";
import { drawSolid, GROUND_SQUASH } from "../block/solid.js";
import { LevelGround } from "./ground.js";
import { TILE } from "./tiles.js";

/** A small picture of one kind of tile: a level of one cell, drawn as any other. */
export function drawSwatch(drawing: Drawing, kind: keyof typeof TILE): void {
  const { context, palette, width, height } = drawing;
  const camera = new Camera(GROUND_SQUASH);
  camera.viewport = { x: 0, y: 0, width, height };
  if (kind === "start") {
    const at = { row: 0, column: 0, rows: 1, columns: 1 };
    camera.place(spot(0, 0, -0.2, 0.65), camera.middle, 12);
    drawSolid(drawing, camera, { from: at, to: at, turn: 0, volume: 2, colour: palette.accent });
    return;
  }
  camera.place(spot(0, 0, 0.58), camera.middle, 22);
  new LevelGround({ rows: 1, columns: 1, tiles: TILE[kind], wires: [] }).draw(drawing, camera);
  if (kind !== "void") return;
  context.beginPath();
  context.arc(width / 2, height / 2, 8, -Math.PI / 4, (7 * Math.PI) / 4);
  context.lineTo(width / 2 - 5.7, height / 2 + 5.7);
  stroke(context, palette.muted, 1.5);
}
