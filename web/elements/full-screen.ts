import type { Messages } from "../messages/english.js";
import { iconButton, setIcon } from "./icons.js";

/** A button that gives an element the whole screen; none where the browser or the host page forbids that. */
export function fullScreenButton(element: HTMLElement, { board }: Messages, until: AbortSignal) {
  if (!document.fullscreenEnabled) return undefined;
  const filling = () => element.matches(":fullscreen");
  const toggle = () => (filling() ? document.exitFullscreen() : element.requestFullscreen()).catch(() => {});
  const button = iconButton("enlarge", board.fullScreen, toggle);
  const follow = () =>
    filling()
      ? setIcon(button, "shrink", board.leaveFullScreen)
      : setIcon(button, "enlarge", board.fullScreen);
  button.classList.add("corner", "full-screen");
  element.addEventListener("fullscreenchange", follow, { signal: until });
  follow();
  return button;
}
