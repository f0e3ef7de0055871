import type { Messages } from "../messages/english.js";
import { messagesFor } from "../messages/languages.js";

/** The messages for the nearest `lang`, looking out through shadow roots; or else for the browser's language. */
export function messagesAt(element: Element): Messages {
  for (let from: Element | undefined = element; from; from = (from.getRootNode() as ShadowRoot).host) {
    const language = from.closest?.("[lang]")?.getAttribute("lang");
    if (language) return messagesFor(language);
  }
  return messagesFor(navigator.language);
}

export function watchPageLanguage(changed: () => void, until: AbortSignal): void {
  const observer = new MutationObserver(changed);
  observer.observe(document.documentElement, { attributeFilter: ["lang"] });
  until.addEventListener("abort", () => observer.disconnect());
}
