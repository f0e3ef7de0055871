const NAMES = [
  "board",
  "surface",
  "ink",
  "muted",
  "line",
  "accent",
  "onAccent",
  "tile",
  "slab",
  "danger",
  "font",
] as const;

/** Canvas colours, which come from the element's CSS so that one theme covers both. */
export type Palette = Record<(typeof NAMES)[number], string>;

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  return Object.fromEntries(
    NAMES.map((name) => [name, style.getPropertyValue(`--_${name}`).trim()]),
  ) as Palette;
}
