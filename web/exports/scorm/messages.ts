import type { Translated } from "../../messages/languages.js";

const english = {
  missing:
    "No gradebook was found, so your score will not be sent. Open this from your course, or hand in a file or a code.",
  unopened:
    "The gradebook did not answer, so your score will not be sent. Open this again from your course, or hand in a file or a code.",
  unsaved:
    "Your latest work has not reached the gradebook. This page keeps trying; if this notice stays, hand in a file or a code.",
  unread:
    "Your earlier work could not be read from the gradebook, and is left there as it was. If this notice stays, hand in a file or a code too.",
  review: "This is a review of your work. Nothing more is recorded.",
  browse: "This is a preview. Your own puzzles will differ, and nothing is recorded.",
  abridged: (total: number, possible: number) =>
    `Some answers were too long for the gradebook to keep, and are not marked here. They still count: your score there is ${total} of ${possible}.`,
};

const chinese: typeof english = {
  missing: "没有找到成绩册，分数不会上传。请从课程中打开本页，或者以文件或答卷码交卷。",
  unopened: "成绩册没有响应，分数不会上传。请从课程中重新打开本页，或者以文件或答卷码交卷。",
  unsaved: "最新的作答还没有存入成绩册。本页会继续重试；如果这条提示一直不消失，请以文件或答卷码交卷。",
  unread: "无法从成绩册读取之前的作答，它仍原样保留。如果这条提示一直不消失，请另以文件或答卷码交卷。",
  review: "这是作答回顾，不会再记录任何内容。",
  browse: "这是预览：你自己的题目会有所不同，这里的作答不会记录。",
  abridged: (total, possible) =>
    `有些答案太长，成绩册存不下，所以这里没有给分。它们仍然有效：成绩册中的得分是 ${total} / ${possible}。`,
};

export const MESSAGES: Translated<typeof english> = { en: english, "zh-Hans": chinese };
