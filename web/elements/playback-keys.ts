export interface Playable {
  toggle(): void;
  stepBy(steps: number): void;
  /** `Infinity` is the end. */
  seek(step: number): void;
}

/** Whether a key is free for the board: not a shortcut, and not needed by the control that has focus. */
export function keyIsFree(event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (target.matches("select, textarea, input:not([type=range], [type=checkbox])")) return false;
  return !(event.key === " " && target.matches("button, summary, [type=checkbox]"));
}

/** −1 for the shortcut of undo, and 1 for those of redo. */
export function historyStep({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): -1 | 1 | undefined {
  if (!ctrlKey && !metaKey) return undefined;
  if (key.toLowerCase() === "y") return 1;
  if (key.toLowerCase() === "z") return shiftKey ? 1 : -1;
  return undefined;
}

export function handlePlaybackKey(event: KeyboardEvent, playable: Playable, end: number): void {
  const action = {
    " ": () => playable.toggle(),
    ArrowLeft: () => playable.stepBy(-1),
    ArrowRight: () => playable.stepBy(1),
    PageUp: () => playable.stepBy(-10),
    PageDown: () => playable.stepBy(10),
    Home: () => playable.seek(0),
    End: () => playable.seek(end),
  }[event.key];
  if (!action || !keyIsFree(event)) return;
  event.preventDefault();
  action();
}

/**
 * A control that is clicked hands the focus to the mode around it, where Space is the mode's key. One that is
 * reached by Tab keeps it.
 */
export function returnKeysAfterClicks(mode: HTMLElement): void {
  mode.tabIndex = -1;
  mode.addEventListener(
    "click",
    ({ target, detail: clicks }) => {
      if (clicks > 0 && (target as Element).closest("button, summary, [type=checkbox]"))
        mode.focus({ preventScroll: true });
    },
    { capture: true },
  );
}

/**
 * Keeps the keys that were used here from the host page, where they might turn a slide or open a search. From
 * outside a shadow root, a host cannot even tell that the reader is typing.
 */
export function keepUsedKeys(root: ShadowRoot): void {
  const keep = (event: Event) => {
    const { key, target, defaultPrevented } = event as KeyboardEvent;
    const typed = (target as Element).matches("input, select, textarea") && key !== "Tab" && key !== "Escape";
    if (defaultPrevented || typed) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress"]) root.addEventListener(type, keep);
}
