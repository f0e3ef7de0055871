import type { Messages } from "../../messages/english.js";
import type { Translated } from "../../messages/languages.js";
import { number, superscript } from "../../messages/numbers.js";

const MOST_DIGITS_SHOWN = 9;

export const isRounded = (count: string) => count.length > MOST_DIGITS_SHOWN;

/** A count of routes may have hundreds of digits, and so be past any `number`. */
export function readable(count: string): string {
  if (!isRounded(count)) return number(Number(count));
  const [figures, carried] = Number(`${count[0]}.${count.slice(1, 15)}`)
    .toExponential(1)
    .split("e");
  return `${figures}\u00a0×\u00a010${superscript(count.length - 1 + Number(carried))}`;
}

const english = {
  only: "The only shortest route",
  oneOf: (count: string) => `One of ${isRounded(count) ? "about " : ""}${readable(count)} shortest routes`,
  exactly: (count: string) => `Exactly ${count}`,
  earlier: "Previous shortest route",
  later: "Next shortest route",
  place: (place: number, listed: number, all: boolean) =>
    `Route ${number(place)} of ${all ? "" : "the first "}${number(listed)}, in alphabetical order`,
  unlisted: (listed: number) => `The solver's route, which is not among the first ${number(listed)}`,
};

const chinese: typeof english = {
  only: "唯一的最短路径",
  oneOf: (count) => `${isRounded(count) ? "约 " : ""}${readable(count)} 条最短路径之一`,
  exactly: (count) => `准确条数：${count}`,
  earlier: "上一条最短路径",
  later: "下一条最短路径",
  place: (place, listed, all) =>
    `按字典序，${all ? "全部" : "前"} ${number(listed)} 条中的第 ${number(place)} 条`,
  unlisted: (listed) => `求解器给出的路径，不在前 ${number(listed)} 条之中`,
};

const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };

export const routeWords = ({ language }: Messages) => MESSAGES[language];
