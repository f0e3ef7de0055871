/** Text that is kept between visits where the browser allows it, and otherwise for this one. */
export class Stored {
  readonly #key: string;
  #text = "";

  constructor(key: string) {
    this.#key = key;
  }

  get value(): string {
    try {
      return this.#text || (localStorage.getItem(this.#key) ?? "");
    } catch {
      return "";
    }
  }

  set value(text: string) {
    this.#text = text;
    try {
      localStorage.setItem(this.#key, text);
    } catch {
      // Storage is banned or full.
    }
  }
}
