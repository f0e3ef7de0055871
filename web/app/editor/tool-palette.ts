import { h } from "../../elements/dom.js";
import type { Messages } from "../../messages/english.js";
import { drawSolid, GROUND_SQUASH } from "../../views/block.js";
import { Camera, spot } from "../../views/camera.js";
import { type Drawing, textStyle } from "../../views/drawing.js";
import { LevelGround } from "../../views/level-ground.js";
import { TILE } from "../../views/level-tiles.js";
import { Surface } from "../../views/surface.js";

type ToolName = keyof typeof TILE | "wire" | "pan";

/** Each tool's key is its tile's letter. */
const KEYS: Record<ToolName, string> = { ...TILE, wire: "w", pan: "p" };

export function toolForKey(key: string): ToolName | undefined {
  return (Object.keys(KEYS) as ToolName[]).find((name) => KEYS[name].toLowerCase() === key.toLowerCase());
}

/** A swatch is a level of one cell, drawn as any other. */
function drawSwatch(drawing: Drawing, name: ToolName): boolean {
  const camera = new Camera(GROUND_SQUASH);
  camera.viewport = { x: 0, y: 0, width: drawing.width, height: drawing.height };
  camera.place(
    spot(0, 0, name === "start" ? -0.2 : 0.58, name === "start" ? 0.65 : 0.5),
    camera.middle,
    name === "start" ? 12 : 22,
  );
  if (name === "wire" || name === "pan") {
    textStyle(drawing, { size: 18, colour: drawing.palette.ink, weight: 700 });
    drawing.context.fillText(name === "wire" ? "±" : "↔", camera.middle.x, camera.middle.y);
  } else if (name === "start") {
    const at = { row: 0, column: 0, rows: 1, columns: 1 };
    drawSolid(drawing, camera, { from: at, to: at, turn: 0, volume: 2, colour: drawing.palette.accent });
  } else {
    new LevelGround({ rows: 1, columns: 1, tiles: TILE[name], wires: [] }).draw(drawing, camera, () =>
      Number(name === "present"),
    );
  }
  return false;
}

export class ToolPalette {
  readonly element: HTMLElement;
  tool: ToolName = "floor";
  readonly #buttons = new Map<ToolName, HTMLButtonElement>();
  readonly #swatches: Surface[] = [];
  readonly #changed: () => void;

  constructor(text: Messages, changed: () => void) {
    this.#changed = changed;
    for (const [name, label] of Object.entries(text.editor.tools) as [ToolName, string][]) {
      const swatch = new Surface((drawing) => drawSwatch(drawing, name));
      const properties = {
        type: "button",
        title: `${label} (${KEYS[name]})`,
        "aria-label": label,
        "aria-pressed": name === this.tool,
      };
      this.#buttons.set(
        name,
        h("button", { ...properties, onclick: () => this.pick(name) }, swatch.canvas, h("span", {}, label)),
      );
      this.#swatches.push(swatch);
    }
    this.element = h(
      "div",
      { class: "palette", role: "group", "aria-label": text.editor.palette },
      ...this.#buttons.values(),
    );
  }

  pick(tool: ToolName): void {
    this.tool = tool;
    for (const [name, button] of this.#buttons) button.ariaPressed = String(name === tool);
    this.#changed();
  }

  close(): void {
    for (const swatch of this.#swatches) swatch.close();
  }
}
