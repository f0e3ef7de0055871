// Work that is handed in fits only the questions that it was dealt from, so there is a way back to each shared version.
import { button, h } from "../../elements/dom.js";
import type { SheetHost } from "./host.js";
import { add, type Version } from "./shelf.js";

export const dateText = (time: number, language: string) =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** Says so while the sheet is none of its versions. Otherwise the others are folded away, if they are `wanted`. */
export function versionsNote(
  host: SheetHost,
  versions: Version[],
  print: string | undefined,
  wanted: boolean,
): HTMLElement[] {
  const words = host.words.versions;
  const when = ({ at }: Version) => dateText(at, host.text.language);
  const waysBack = (version: Version) => [
    button(words.restore, () => host.edit(version.draft, { told: words.restored })),
    button(words.copy, () => host.go({ id: add(version.draft, [version]), step: "questions" })),
  ];
  const others = versions.filter((version) => version.fingerprint !== print).reverse();
  const latest = others.length === versions.length ? others.shift() : undefined;
  const rows = others.map((version) =>
    h(
      "li",
      { class: "row" },
      h("span", {}, words.entry(when(version), version.draft.questions.length)),
      ...waysBack(version),
    ),
  );
  const sentence = latest && h("p", {}, words.changed(when(latest), !!latest.opened));
  return [
    latest && h("div", { class: "warning row changed" }, sentence, ...waysBack(latest)),
    wanted && rows.length > 0 && h("details", {}, h("summary", {}, words.others), h("ul", {}, ...rows)),
  ].filter((part) => !!part);
}
