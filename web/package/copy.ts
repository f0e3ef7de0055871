// A message cannot hold a function or a proxy, and a framework's reactive state is made of proxies.

/** Deeper than anything that the engine reads. */
const DEEPEST = 12;

/**
 * The arguments as plain data, on which the engine gives the same answers; or nothing if a heuristic is a function.
 * Whatever else cannot cross becomes an empty object, which the engine ignores or refuses as it would the original.
 */
export function plainCopy(args: unknown[]): unknown[] | undefined {
  const copies = new Map<object, unknown>();
  let crosses = true;

  function copy(value: unknown, depth: number): unknown {
    if (typeof value === "function" || typeof value === "symbol" || depth > DEEPEST) return {};
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
    if (copies.has(value)) return copies.get(value);
    // A cycle ends here.
    copies.set(value, {});
    if (typeof (value as { heuristic?: unknown }).heuristic === "function") crosses = false;
    const made = Array.isArray(value)
      ? value.map((item) => copy(item, depth + 1))
      : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item, depth + 1)]));
    copies.set(value, made);
    return made;
  }

  const copied = copy(args, 0) as unknown[];
  return crosses ? copied : undefined;
}
