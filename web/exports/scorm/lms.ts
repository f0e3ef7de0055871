// SCORM 1.2's run-time calls. They take and give text, and report a failure beside their result.
// An LMS's code may also throw, and so does a window of another origin.
import { attempt } from "../../elements/attempt.js";

interface Api {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
  LMSGetLastError(): unknown;
}

const NOT_IMPLEMENTED = 401;

function apiAbove(first: Window | null | undefined): Api | undefined {
  for (let view = first; view; view = view.parent === view ? null : view.parent) {
    const api = attempt(() => (view as Window & { API?: Api }).API);
    if (api?.LMSInitialize) return api;
  }
  return undefined;
}

const succeeds = (call: () => unknown) => String(attempt(call)) === "true";

export class Lms {
  readonly #api: Api;

  private constructor(api: Api) {
    this.#api = api;
  }

  /** In a frame around this one, or around the page that opened this window. */
  static find(): Lms | undefined {
    const api = apiAbove(window) ?? apiAbove(window.top?.opener);
    return api && new Lms(api);
  }

  initialize(): boolean {
    return succeeds(() => this.#api.LMSInitialize(""));
  }

  /** Nothing if the call fails, which gives the same "" as a value that was never set. */
  get(name: string): string | undefined {
    return attempt(() => {
      const value = String(this.#api.LMSGetValue(`cmi.${name}`) ?? "");
      return [0, NOT_IMPLEMENTED].includes(Number(this.#api.LMSGetLastError())) ? value : undefined;
    });
  }

  set(name: string, value: string): boolean {
    return succeeds(() => this.#api.LMSSetValue(`cmi.${name}`, value));
  }

  commit(): boolean {
    return succeeds(() => this.#api.LMSCommit(""));
  }

  finish(): boolean {
    return succeeds(() => this.#api.LMSFinish(""));
  }
}
