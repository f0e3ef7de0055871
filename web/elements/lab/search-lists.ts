import type { Entrant } from "../../engine/entrants.js";
import type { Trace } from "../../engine/trace.js";
import type { Messages } from "../../messages/english.js";
import { labelKey } from "../../views/lab/node-text.js";
import type { SearchPicture } from "../../views/lab/search-picture.js";
import { button, h, setText } from "../dom.js";
import { type ListedNode, NodeList } from "./node-list.js";

const LISTS = ["code", "frontier", "reached"] as const;
type ListName = (typeof LISTS)[number];

/** The `list` attribute's value. */
export const listNamed = (given?: string) =>
  LISTS.find((name) => name === given?.trim().toLowerCase()) ?? "code";

const keepsOnlyPath = ({ algorithm }: Entrant) => algorithm === "idastar" || algorithm === "iddfs";

/** The frontier and the reached set as lists, and the switches between them and the pseudocode. */
export class SearchLists {
  readonly switches: HTMLElement;
  readonly element: HTMLElement;
  /** It lasts until the search moves on. */
  picked?: ListedNode;
  readonly #text: Messages;
  readonly #buttons: HTMLButtonElement[];
  readonly #caption = h("p", { class: "hint" });
  readonly #rest = h("p", { class: "hint" });
  readonly #list: NodeList;
  #search: Entrant = { algorithm: "bfs" };
  #name: ListName = "code";
  #trace?: Trace;

  constructor(text: Messages, choose: (name: ListName) => void, onPick: () => void) {
    this.#text = text;
    this.#buttons = LISTS.map((name) => button("", () => name !== this.#name && choose(name)));
    this.#list = new NodeList(text, (node) => {
      this.picked = node.id === this.picked?.id ? undefined : node;
      this.#write();
      onPick();
    });
    this.switches = h("div", { class: "lists" }, ...this.#buttons);
    this.element = h("div", { class: "listing" }, this.#caption, this.#list.element, this.#rest);
  }

  open(search: Entrant, picture?: SearchPicture): void {
    this.#search = search;
    this.#list.open(search, picture);
    this.show(undefined);
  }

  turnTo(name: ListName): void {
    this.#name = name;
    this.picked = undefined;
    this.#write();
  }

  show(trace: Trace | undefined): void {
    if (trace !== this.#trace) this.picked = undefined;
    this.#trace = trace;
    this.#write();
  }

  close(): void {
    this.#list.close();
  }

  #write(): void {
    const { lists } = this.#text.lab;
    for (const [index, each] of this.#buttons.entries()) {
      const name = LISTS[index] as ListName;
      setText(each, lists[name === "reached" && keepsOnlyPath(this.#search) ? "path" : name]);
      each.ariaPressed = String(name === this.#name);
    }
    const { caption = "", nodes = [], rest = "" } = this.#contents() ?? {};
    this.element.hidden = this.#name === "code";
    setText(this.#caption, caption);
    setText(this.#rest, rest);
    this.#list.show(nodes, { ranked: this.#name === "frontier", picked: this.picked?.id });
  }

  #contents(): { caption: string; nodes?: ListedNode[]; rest?: string } | undefined {
    const [{ lists }, search, trace] = [this.#text.lab, this.#search, this.#trace];
    if (!trace || this.#name === "code") return undefined;
    if (this.#name === "frontier") {
      const { waiting: nodes, frontier } = trace;
      const caption = lists.takes(labelKey(search))[search.algorithm] ?? "";
      const more = frontier > nodes.length ? lists.more(frontier - nodes.length) : "";
      return { caption, nodes, rest: frontier === 0 ? lists.empty : more };
    }
    const reached = trace.tree;
    const rest = reached ? "" : lists.tooLarge;
    if (!keepsOnlyPath(search)) return { caption: lists.aboutReached, nodes: reached, rest };
    const nodes: ListedNode[] = [];
    for (let node = reached?.[trace.current?.id ?? -1]; node; node = reached?.[node.parent ?? -1])
      nodes.unshift(node);
    return { caption: lists.aboutPath, nodes, rest };
  }
}
