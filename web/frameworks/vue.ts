// `fewest/vue`: the elements in Vue 3's templates, whose checker reads a tag's `$props` and `$emit`.
import type { EmitFn, HTMLAttributes, PublicProps } from "vue";
import type { Elements, EventName, Listener, Tag } from "./props.js";

type Listeners<Of extends Tag> = { [Name in EventName<Of> as `on${Capitalize<Name>}`]?: Listener<Of, Name> };

export type FewestProps<Of extends Tag> = Omit<HTMLAttributes, keyof Listeners<Of>> &
  PublicProps &
  Elements[Of]["props"] &
  Listeners<Of>;

type Tags = {
  [Of in Tag]: new () => Elements[Of]["element"] & {
    /** @deprecated It is only for checking templates: the element has no such property. */
    $props: FewestProps<Of>;
    /** @deprecated Likewise. */
    $emit: EmitFn<{ [Name in EventName<Of>]: Listener<Of, Name> }>;
  };
};

declare module "vue" {
  interface GlobalComponents extends Tags {}
}
