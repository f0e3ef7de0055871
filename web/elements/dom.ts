// Building DOM without markup, so that no text is ever parsed as HTML.

type Child = Node | string | false | undefined;

/** Attributes by name, and listeners as `onclick` and the like. */
type Properties = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, String(value));
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  setChildren(element, ...children);
  return element;
}

export function setChildren(parent: ParentNode, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** Leaves a child that is there already alone, so that it keeps its focus and its engine. */
export function setOnlyChild(parent: ParentNode, child: Node): void {
  if (parent.firstChild !== child) parent.replaceChildren(child);
}

/** An attribute with no value is removed. */
export function setAttributes(element: Element, attributes: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** Leaves equal text alone, so that a live region does not repeat itself. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function button(
  label: string,
  onclick: () => unknown,
  properties: Properties = {},
): HTMLButtonElement {
  return h("button", { type: "button", onclick, ...properties }, label);
}

export function options(labels: Record<string, string>): HTMLOptionElement[] {
  return Object.entries(labels).map(([value, label]) => h("option", { value }, label));
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * Keeps a class on an element for as long as it holds a match for each selector, as `:has()` would in newer browsers.
 * The class follows a change before the next paint; the function returned makes it follow at once.
 */
export function classWhileHolding(element: Element, name: string, ...selectors: string[]): () => void {
  const update = () =>
    void element.classList.toggle(
      name,
      selectors.every((selector) => element.querySelector(selector)),
    );
  new MutationObserver(update).observe(element, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "open"],
  });
  update();
  return update;
}

const sheets = new Map<string, CSSStyleSheet>();

/** Chrome has had `dvh` only since 108. In a web view, which has no sliding address bar, `vh` is the same. */
const withKnownUnits = (source: string) =>
  CSS.supports("height", "1dvh") ? source : source.replaceAll("dvh", "vh");

/** Constructed sheets are shared by every instance, and a content security policy has no say over them. */
export function adoptStyles(root: DocumentOrShadowRoot, ...sources: string[]): void {
  const adopted = sources.map((source) => {
    const sheet = sheets.get(source) ?? new CSSStyleSheet();
    if (!sheets.has(source)) sheet.replaceSync(withKnownUnits(source));
    sheets.set(source, sheet);
    return sheet;
  });
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...adopted];
}

/** The module is also imported by servers that render pages, where there is no DOM. */
export const ElementBase = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** Defines an element unless an earlier copy of the script has. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
