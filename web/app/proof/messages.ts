import type { Messages } from "../../messages/english.js";
import type { Translated } from "../../messages/languages.js";
import { count } from "../../messages/numbers.js";
import type { RoughTime } from "./forecast.js";

const english = {
  prove: "Prove it",
  proving: "Proving: too early to say how long.",
  toGo(time: RoughTime): string {
    if (time.unit === "seconds") return "Proving: probably under a minute to go.";
    if (time.unit === "minute") return `Proving: roughly ${count(time.count, "minute")} to go.`;
    const span = "count" in time ? `roughly ${count(time.count, "hour")}` : time.unit;
    return `At this rate the proof will take ${span}. You can stop and keep this route.`;
  },
};

const SPANS: Record<string, string> = { days: "数天", weeks: "数周", months: "数月", years: "数年" };

const chinese: typeof english = {
  prove: "证明最优",
  proving: "正在证明：暂时无法估计用时。",
  toGo(time) {
    if (time.unit === "seconds") return "正在证明：估计还需不到 1 分钟。";
    if (time.unit === "minute") return `正在证明：大约还需 ${time.count} 分钟。`;
    const span = "count" in time ? `大约 ${time.count} 小时` : SPANS[time.unit];
    return `照此速度，证明还需${span}。可以随时停止，已找到的解会保留。`;
  },
};

const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };

export const proofWords = ({ language }: Messages) => MESSAGES[language];
