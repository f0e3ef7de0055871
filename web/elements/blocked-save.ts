// A sandbox without `allow-downloads` drops a download and tells no script, so the reader is offered another way.
import { BLOCKED_SAVE } from "../messages/browsers.js";
import { adoptStyles, button, h } from "./dom.js";
import { messagesAt } from "./language.js";
import styles from "./styles/blocked-save.css";

/** Only a frame with its parent's origin can read its own sandbox. */
export function mayBeBlocked(): boolean {
  for (let frame: Window = window; frame !== frame.parent; frame = frame.parent) {
    const holder = frame.frameElement as HTMLIFrameElement | null;
    if (!holder || (holder.hasAttribute("sandbox") && !holder.sandbox.contains("allow-downloads")))
      return true;
  }
  return false;
}

async function copyOf(name: string, content: Blob): Promise<HTMLElement | undefined> {
  if (content.type.startsWith("image/")) return h("img", { src: URL.createObjectURL(content), alt: name });
  if (content.type.endsWith("zip")) return;
  const box: HTMLTextAreaElement = h("textarea", {
    readonly: true,
    rows: 4,
    "aria-label": name,
    onfocus: () => box.select(),
  });
  box.value = await content.text();
  return box;
}

let note: HTMLElement | undefined;

export function offerCopyIfBlocked(name: string, content: Blob): void {
  if (!mayBeBlocked()) return;
  let focused = document.activeElement ?? document.body;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const { language } = messagesAt(focused);
  const words = BLOCKED_SAVE[language];
  const details = h("details", {}, h("summary", {}, words.question), h("p", {}, words.cause));
  const fill = async () => {
    const copy = await copyOf(name, content);
    if (copy) details.append(h("p", {}, words.copy), copy);
  };
  details.addEventListener("toggle", fill, { once: true });
  const close = () => {
    note?.remove();
    (focused as HTMLElement).focus();
  };
  note?.remove();
  note = h("div", { lang: language });
  const root = note.attachShadow({ mode: "open" });
  adoptStyles(root, styles);
  root.append(h("div", { role: "alert" }, details, button(words.close, close)));
  // Nothing outside an open dialog or a full screen can be reached.
  (focused.closest("dialog") ?? document.fullscreenElement?.shadowRoot ?? document.body).append(note);
}
