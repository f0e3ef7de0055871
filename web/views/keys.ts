import type { Touchable } from "./gestures.js";

export const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const PAN_PIXELS = 60;

/** What a pointer can do, by keyboard: Shift and an arrow is a drag, and Enter is a tap. */
export function listenForKeys(
  canvas: HTMLCanvasElement,
  target: () => Touchable | undefined,
  redraw: () => void,
) {
  canvas.addEventListener("keydown", (event) => {
    const picture = target();
    const [down, across] = (event.shiftKey && ARROWS[event.key]) || [0, 0];
    if (!picture || event.ctrlKey || event.metaKey || event.altKey) return;
    if (down || across) {
      if (picture.keys) picture.keys.nudge(down, across);
      else if (picture.camera) picture.camera.panBy(-across * PAN_PIXELS, -down * PAN_PIXELS);
      else return;
    } else if (event.key === "Enter" && picture.keys) {
      picture.keys.press();
    } else {
      return;
    }
    event.preventDefault();
    redraw();
  });
}
