import type { CheckedRequest } from "../engine/request.js";
import type { ViewHost } from "../views/view.js";
import type { Connection } from "../worker/connection.js";

/** A request as attributes give it: unchecked, and perhaps incomplete. */
export type GivenRequest = Partial<CheckedRequest>;

export interface ModeHost extends ViewHost {
  readonly connection: Connection;
}

/** One way of presenting a puzzle inside the element. */
export interface Mode {
  readonly element: HTMLElement;
  open(request: GivenRequest): void;
  close(): void;
}
