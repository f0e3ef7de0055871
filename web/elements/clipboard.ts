import type { Messages } from "../messages/english.js";
import { h } from "./dom.js";
import { iconButton, setIcon } from "./icons.js";

/** Frames and plain-HTTP pages have no clipboard API, but may still copy a selection. */
async function copy(text: string, near: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const holder = h("textarea", { class: "unseen" }, text);
    near.after(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    near.focus();
    return copied;
  }
}

export function copyButton(label: string, messages: Messages, text: () => string): HTMLButtonElement {
  const button = iconButton("copy", label, async () => {
    if (!(await copy(text(), button))) return;
    setIcon(button, "done", messages.player.copied);
    setTimeout(() => setIcon(button, "copy", label), 1500);
  });
  return button;
}
