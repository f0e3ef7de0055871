import { expect, test } from "vitest";
import { Forecast, roughly } from "../../web/app/proof/forecast.ts";

const at = (seconds, done, left, more) => ({
  proof: { done, left },
  stats: { milliseconds: 1000 * seconds },
  ...more,
});

test("the time to go is the work left at the rate so far, and is withdrawn while tables are built", () => {
  const forecast = new Forecast();
  const after = (progress) => forecast.take(progress) ?? forecast.seconds;
  expect(after(at(1, 0, 9000))).toBeUndefined();
  expect(after(at(1.5, 50, 9000))).toBeUndefined();
  expect(after(at(4, 300, 9000))).toBe(90);
  expect(after(at(5, 300, 9000, { tablesPercent: 3 }))).toBeUndefined();
  expect(after(at(20, 300, 900))).toBeUndefined();
  expect(after(at(22, 400, 900))).toBe(18);
});

test.each([
  [10, { unit: "seconds" }],
  [50, { unit: "minute", count: 1 }],
  [400, { unit: "minute", count: 5 }],
  [3500, { unit: "hour", count: 1 }],
  [3e5, { unit: "days" }],
  [1e12, { unit: "years" }],
])("%i seconds are roughly %j", (seconds, words) => {
  expect(roughly(seconds)).toEqual(words);
});
