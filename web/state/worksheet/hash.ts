const MASK = (1n << 64n) - 1n;

/**
 * 53 bits from any JSON values: FNV-1a over their UTF-8, and SplitMix64's last steps to stir it. Every student's
 * puzzles follow from it, so it can never change.
 */
export function hashOf(...values: unknown[]): number {
  let bits = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(values)))
    bits = ((bits ^ BigInt(byte)) * 0x100000001b3n) & MASK;
  bits = ((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n) & MASK;
  bits = ((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn) & MASK;
  return Number((bits ^ (bits >> 31n)) >> 11n);
}
