// Programs hold boards and routes as arrays. The engine reads text, so they are written out as text.

export type Cells = ArrayLike<number | string | null | Cells>;

/** A list of boards of rows. */
const DEEPEST = 3;

const isList = (value: unknown): value is Iterable<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

const isRow = (item: unknown) =>
  isList(item) || (typeof item === "string" && item.length > 1 && Number.isNaN(Number(item)));

/** A row or a word to a line, and commas between cells. Nothing if it is not all cells; cut off soon after `longest`. */
function written(list: Iterable<unknown>, longest: number, depth: number): string | undefined {
  const parts: string[] = [];
  let [length, hasRows] = [0, false];
  for (const item of list) {
    const isCell = item === null || typeof item === "string" || typeof item === "number";
    const inner = isList(item) && depth < DEEPEST ? written(item, longest - length, depth + 1) : undefined;
    const part = isCell ? String(item ?? "") : inner;
    if (part === undefined) return undefined;
    parts.push(part);
    hasRows ||= isRow(item);
    length += part.length + 1;
    if (length > longest + 1) break;
  }
  return parts.join(hasRows ? "\n" : ",");
}

/** A field's value as text, if it is an array or a claimed count; anything else as it came. */
export function asText(field: string, value: unknown, longest: number): unknown {
  if (field === "moves" && typeof value === "number")
    return Number.isSafeInteger(value) ? String(value) : value;
  if (!isList(value) || !["start", "goal", "moves"].includes(field)) return value;
  const text = written(value, longest, 1);
  // Brackets tell one tile's number from a count.
  return field === "moves" && text && /^[\d,]+$/.test(text) ? `[${text}]` : (text ?? value);
}

/** The other way, for a position as the engine spells it: `1 2/3 0` and `1,2 1,3` have rows, and `U 0 0` has none. */
export function positionArray(position: string): (string | number)[] | (string | number)[][] {
  const cells = (row: string) => row.split(/[ ,]/).map((cell) => (/\d/.test(cell) ? Number(cell) : cell));
  if (position.includes("/")) return position.split("/").map(cells);
  return position.includes(",") ? position.split(" ").map(cells) : cells(position);
}
