// What a framework's template may give each element. It is taken from the elements' own declarations.
import type { WorksheetEvents } from "../course/worksheet/events.js";
import type { WorksheetElement } from "../course/worksheet/worksheet-element.js";
import type { PuzzleEvents } from "../elements/events.js";
import type { PuzzleElement } from "../elements/puzzle-element.js";
import type { Heuristic, Request } from "../engine/contract.js";

/** The properties that stand for attributes: those that can be null, and the switches. */
type Reflected<Class> = {
  [Name in Exclude<keyof Class, keyof HTMLElement> as null extends Class[Name]
    ? Name
    : Class[Name] extends boolean
      ? Name
      : never]?: Class[Name];
};

/** The attributes that take only certain words. */
type Narrowed<Props, Choices> = Omit<Props, keyof Choices> & {
  [Name in keyof Choices]?: Choices[Name] | null;
};

type Theme = { theme: "light" | "dark" };

type PuzzleChoices = Theme &
  Pick<Request, "puzzle" | "algorithm" | "mover" | "ties"> & {
    heuristic: Heuristic | "own";
    mode: "solution" | "play" | "exercise" | "lab" | "race" | "heuristics" | "experiments";
    ask: "route" | "count" | "solvable" | "estimate" | "expansions";
    list: "code" | "frontier" | "reached";
    scale: "log" | "linear";
    /** These two are on whenever they are present, so `false` would turn them on. */
    remember: string | true;
    editable: "" | true;
  };

export interface Elements {
  "fewest-puzzle": {
    element: PuzzleElement;
    props: Narrowed<Reflected<PuzzleElement>, PuzzleChoices>;
    events: PuzzleEvents;
  };
  "fewest-worksheet": {
    element: WorksheetElement;
    props: Narrowed<
      Reflected<WorksheetElement>,
      Theme & { submission: WorksheetElement["submission"] | string }
    >;
    events: WorksheetEvents;
  };
  "fewest-frame": { element: HTMLElement; props: Record<never, never>; events: Record<never, never> };
}

export type Tag = keyof Elements;
export type EventName<Of extends Tag> = keyof Elements[Of]["events"] & string;

export type Listener<Of extends Tag, Name extends EventName<Of>> = (
  event: CustomEvent<Elements[Of]["events"][Name]>,
) => void;
