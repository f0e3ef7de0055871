// Changes to a draft. Each returns a new one, and drops the wires that it leaves with no end.
import type { Draft, Wire } from "../../engine/scene.js";
import { cellName, isBridge, TILE, takesWires } from "../../views/level-tiles.js";

export type At = [row: number, column: number];

export const same = (a?: At, b?: At) => a !== undefined && a[0] === b?.[0] && a[1] === b[1];

export function tileAt({ rows, columns, tiles }: Draft, [row, column]: At): string | undefined {
  return row >= 0 && row < rows && column >= 0 && column < columns
    ? tiles[row * columns + column]
    : undefined;
}

export function draftText({ rows, columns, tiles, wires }: Draft): string {
  const wirings = new Map<string, { text: string; action?: string }>();
  for (const { from, action, to } of wires) {
    const before = wirings.get(cellName(from)) ?? { text: `${cellName(from)}:` };
    wirings.set(cellName(from), {
      text: `${before.text}${action === before.action ? "" : ` ${action}`} ${cellName(to)}`,
      action,
    });
  }
  const grid = Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns));
  return [...grid, ...[...wirings.values()].map((wiring) => wiring.text)].join("\n");
}

function withSoundWires(draft: Draft): Draft {
  const sound = ({ from, action, to }: Wire) => {
    const [source, target] = [tileAt(draft, from), tileAt(draft, to)];
    if (action === "split") return source === TILE.split && target !== undefined;
    return takesWires(source) && source !== TILE.split && isBridge(target);
  };
  return { ...draft, wires: draft.wires.filter(sound) };
}

function put(draft: Draft, [row, column]: At, tile: string): Draft {
  const cell = row * draft.columns + column;
  return { ...draft, tiles: draft.tiles.slice(0, cell) + tile + draft.tiles.slice(cell + 1) };
}

/** A start or a goal moves rather than multiplies. With `beside`, a start lies across the two cells. */
export function paint(draft: Draft, at: At, tile: string, beside?: At): Draft {
  if (tileAt(draft, at) === undefined) return draft;
  const single = tile === TILE.start || tile === TILE.goal;
  let painted = put(single ? { ...draft, tiles: draft.tiles.replaceAll(tile, TILE.floor) } : draft, at, tile);
  const adjacent = beside && Math.abs(at[0] - beside[0]) + Math.abs(at[1] - beside[1]) === 1;
  if (tile === TILE.start && adjacent && tileAt(draft, beside)) painted = put(painted, beside, tile);
  return withSoundWires(painted);
}

export function resize(draft: Draft, rows: number, columns: number): Draft {
  const rowOf = (row: number) =>
    draft.tiles
      .slice(row * draft.columns, row * draft.columns + Math.min(columns, draft.columns))
      .padEnd(columns, TILE.void);
  return withSoundWires({
    ...draft,
    rows,
    columns,
    tiles: Array.from({ length: rows }, (_, row) => rowOf(row)).join(""),
  });
}

const NEXT_ACTION: Partial<Record<Wire["action"], Wire["action"]>> = { toggle: "on", on: "off" };

/** A switch's wire to a bridge goes round toggle, on, off and none. A split keeps the last two cells picked. */
export function connect(draft: Draft, from: At, to: At): Draft {
  const own = draft.wires.filter((wire) => same(wire.from, from));
  const existing = own.find((wire) => same(wire.to, to));
  const rest = own.filter((wire) => !same(wire.to, to));
  const splits = tileAt(draft, from) === TILE.split;
  const action = existing ? NEXT_ACTION[existing.action] : splits ? "split" : "toggle";
  const added: Wire[] = action ? [{ from, action, to }] : [];
  const others = draft.wires.filter((wire) => !same(wire.from, from));
  return withSoundWires({ ...draft, wires: [...others, ...(splits ? rest.slice(-1) : rest), ...added] });
}
