// Both languages write numbers alike. Intl would too, but its first use costs a tenth of the page's start-up.

/** With commas between thousands, and at most three decimals. */
export function number(value: number): string {
  const rounded = Number.isInteger(value) ? value : Number(value.toFixed(3));
  return String(rounded).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

export const superscript = (whole: number) =>
  [...String(whole)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");

/** A speed: past a thousand they are powers of ten, and are written so. */
export function shortNumber(value: number): string {
  return value <= 1000 ? number(value) : `10${superscript(Math.round(Math.log10(value)))}`;
}

/** A number with its English noun: “1 move”, “2 moves”. */
export const count = (value: number, noun: string) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
