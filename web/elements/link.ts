// A link holds the attributes of a puzzle: `#v=1&puzzle=tiles&start=…`. A long one is deflated: `#v=1&z=…`.
import { deflate, inflate } from "../engine/packing.js";
import { DEFAULT_REQUEST } from "../engine/request.js";

export type Attributes = Record<string, string | undefined>;

const FORMAT_VERSION = "1";
const LONGEST_PLAIN = 4000;

/** Room for the largest puzzle. */
const LONGEST_INFLATED = 5_000_000;

/** A link comes from anyone, so it may lower the budgets but hardly raise them. */
const MOST = { "max-megabytes": DEFAULT_REQUEST.maxMegabytes, "max-seconds": 120 };

/** Attributes from a link or a message. Their names may be in any case, as in HTML. */
export function acceptAttributes(entries: [string, string | undefined][]): Attributes {
  const attributes = Object.fromEntries(entries.map(([name, value]) => [name.toLowerCase(), value]));
  const capped = Object.entries(MOST).filter(([name, most]) => Number(attributes[name]) > most);
  return { ...attributes, ...Object.fromEntries(capped.map(([name, most]) => [name, String(most)])) };
}

/** The part of a link after its `#` or `?`. */
export async function writeLink(attributes: Attributes, longestPlain = LONGEST_PLAIN): Promise<string> {
  const entries = Object.entries(attributes).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  const characters = entries.reduce((sum, [, value]) => sum + value.length, 0);
  if (characters > longestPlain) return `v=${FORMAT_VERSION}&z=${await deflate(JSON.stringify(attributes))}`;
  const query = new URLSearchParams([["v", FORMAT_VERSION], ...entries]);
  return query.toString().replaceAll("%2F", "/").replaceAll("%2C", ",");
}

/** Throws if the link is damaged, or from a later version. The query counts when the hash is not ours. */
export async function readLink({ hash, search }: Pick<URL, "hash" | "search">): Promise<Attributes> {
  // WordPress appends `#?secret=…` to a frame's address, even after a hash.
  const places = [hash.slice(1).split("#")[0], search].map((text) => new URLSearchParams(text));
  const found =
    places.find((parameters) => ["v", "puzzle", "lesson", "sheet"].some((name) => parameters.has(name))) ??
    new URLSearchParams();
  const { v = FORMAT_VERSION, z, ...plain } = Object.fromEntries(found);
  if (v !== FORMAT_VERSION) throw new RangeError("The link is from a later version.");
  if (z === undefined) return acceptAttributes(Object.entries(plain));
  const entries = Object.entries(JSON.parse(await inflate(z, LONGEST_INFLATED)));
  return acceptAttributes(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}
