// What is said where a browser or a host page is in the way.
import type { Translated } from "./languages.js";

/** Shown in both languages at once, as the script that would choose one may not run. The HTML pages repeat it. */
export const CANNOT_START: Translated<[what: string, remedy: string]> = {
  en: [
    "Fewest could not start in this browser.",
    "It needs Chrome 105, Firefox 119, Safari 16.4 or later, with JavaScript and WebAssembly on. If you are inside an app, open this page in a browser.",
  ],
  "zh-Hans": [
    "Fewest 无法在此浏览器中运行。",
    "需要 Chrome 105、Firefox 119、Safari 16.4 或更高版本，并启用 JavaScript 和 WebAssembly。在微信等应用内，请选择“在浏览器中打开”。",
  ],
};

export const BLOCKED_SAVE: Translated<Record<"question" | "cause" | "copy" | "close", string>> = {
  en: {
    question: "No file saved?",
    cause: "This site may block downloads from its frames. Its owner can add allow-downloads to the sandbox.",
    copy: "You can copy this instead:",
    close: "Close",
  },
  "zh-Hans": {
    question: "文件没有保存？",
    cause: "本网站可能禁止内嵌页面下载文件，网站管理员可在 sandbox 中加上 allow-downloads。",
    copy: "也可以直接复制以下内容：",
    close: "关闭",
  },
};
