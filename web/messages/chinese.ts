import { english, type Messages } from "./english.js";

export const chinese: Messages = { ...english, language: "zh-Hans" };
