// Properties that stand for attributes: `maxSeconds` reads and writes `max-seconds`.
import { kebabCase } from "../engine/request.js";
import { setAttributes } from "./dom.js";

export function reflect(prototype: Element, names: readonly string[]): void {
  for (const name of names) {
    Object.defineProperty(prototype, name, {
      get(this: Element) {
        return this.getAttribute(kebabCase(name));
      },
      set(this: Element, value: unknown) {
        setAttributes(this, { [kebabCase(name)]: value?.toString() });
      },
    });
  }
}

/** A property that was set before the script loaded hides its accessor, so it is set again. */
export function adoptEarlyProperties(element: Element, names: readonly string[]): void {
  for (const name of names.filter((each) => Object.hasOwn(element, each))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
