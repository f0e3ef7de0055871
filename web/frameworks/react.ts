// `fewest/react`: the elements in React 19's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Elements, EventName, Listener, Tag } from "./props.js";

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

/**
 * On a server, or before an element is defined, React writes a prop as the attribute of that very name, so
 * `max-seconds` always works and `maxSeconds` would not. It leaves out an attribute that is `false`.
 */
type Attributes<Props> = {
  [Name in keyof Props as KebabCase<Name>]: Name extends "editable" ? boolean : Props[Name];
};

/** React keeps the case of an event's name: `onsolved` hears `solved`. */
export type FewestProps<Of extends Tag> = DetailedHTMLProps<
  HTMLAttributes<Elements[Of]["element"]>,
  Elements[Of]["element"]
> &
  Attributes<Elements[Of]["props"]> & { [Name in EventName<Of> as `on${Name}`]?: Listener<Of, Name> };

type Tags = { [Of in Tag]: FewestProps<Of> };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
