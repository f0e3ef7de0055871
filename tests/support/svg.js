// Reads a figure, from `parseXml`, as a reader of SVG would, with none of the product's code.

/** Whether an element is on show at this share of its animation. */
function isShown({ children }, time) {
  const timing = children.find(({ name }) => name === "animate")?.attributes;
  const key = timing?.keyTimes.split(";").findLastIndex((start) => Number(start) <= time);
  return time === undefined || timing?.values.split(";")[key] !== "none";
}

/** All below it; with `time`, only those on show then. */
export function elementsIn(element, time) {
  return element.children.flatMap((child) =>
    isShown(child, time) ? [child, ...elementsIn(child, time)] : [],
  );
}

export const textsIn = (element, time) => elementsIn(element, time).filter(({ name }) => name === "text");

export const wordsIn = (element, time) => textsIn(element, time).map(({ text }) => text);

/** The tiles, row by row, from where their numbers are. Every row and column has to have one. */
export function boardOf(texts) {
  const lines = (axis) =>
    [...new Set(texts.map(({ attributes }) => +attributes[axis]))].sort((a, b) => a - b);
  const tileAt = (x, y) => texts.find(({ attributes }) => +attributes.x === x && +attributes.y === y)?.text;
  return lines("y").flatMap((y) => lines("x").map((x) => Number(tileAt(x, y) ?? 0)));
}

/** A strip's frames, each a label and the picture under it. */
export function framesOf(root) {
  return root.children.flatMap((child, index) => {
    const [label = ""] = wordsIn(child);
    return /^(Start|[\d,]+: (S )?[UDLR])$/.test(label) ? { label, picture: root.children[index + 1] } : [];
  });
}
