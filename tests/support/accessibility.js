import axe from "axe-core";
import { expect } from "vitest";

/** `within` is axe's context, such as `{ exclude }`. */
export async function expectAccessible(page, within = { exclude: [] }) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate((context) => globalThis.axe.run(context), within);
  const described = ({ id, nodes: [node] }) => `${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`;
  expect(violations.map(described)).toEqual([]);
}
