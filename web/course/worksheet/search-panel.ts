import { button, h, setChildren } from "../../elements/dom.js";
import { NodeList } from "../../elements/lab/node-list.js";
import { errorText } from "../../engine/diagnostics/diagnostic.js";
import { type Errands, watch } from "../../engine/errands.js";
import { readScene } from "../../engine/replay.js";
import type { Snapshot, TreeNode } from "../../engine/trace.js";
import type { Scene } from "../../puzzles/definitions.js";
import { displayOf, wordsOf } from "../../puzzles/displays.js";
import { tutorOf } from "../../puzzles/tutors.js";
import type { Dealt } from "../../state/worksheet/deal.js";
import type { Judgement, Standing } from "../../state/worksheet/standing.js";
import { inset } from "../../views/drawing.js";
import { nodeName } from "../../views/lab/node-text.js";
import { boardSize, type TreePicture } from "../../views/lab/search-picture.js";
import { Surface } from "../../views/surface.js";
import { inWorker } from "../../worker/errands.js";
import { markOf } from "./feedback.js";
import type { Asking, Panel } from "./host.js";
import { SearchBoard } from "./search-board.js";

/** The search as it stands at each turn. */
function* turnsOf({ request, attempts }: Dealt): Errands<Snapshot[]> {
  const snapshots: Snapshot[] = [];
  while (snapshots.length < attempts) snapshots.push(yield* watch(request, snapshots.length + 1));
  return snapshots;
}

const byPosition = (a: TreeNode, b: TreeNode) =>
  (a.position ?? "").localeCompare(b.position ?? "", "en", { numeric: true });

/** An `expansions` question, on the lab's picture and frontier. Once it is closed, any turn can be looked at. */
export class SearchPanel implements Panel {
  readonly stage: SearchBoard;
  readonly element: HTMLElement;
  readonly notes: HTMLElement;
  readonly #asking: Asking;
  readonly #list: NodeList;
  readonly #frontier: HTMLElement;
  readonly #record = h("ol", { class: "record" });
  readonly #stopped = new AbortController();
  #goal?: Surface;
  #snapshots: Snapshot[] = [];
  #judgements: Judgement[] = [];
  #closed = false;
  /** From 0. */
  #turn = 0;

  constructor(asking: Asking, loaded: () => void) {
    const { host, dealt } = asking;
    const { text, words } = host;
    const { puzzle, start, goal, mover, algorithm = "", heuristic, weight } = dealt.request;
    const search = { algorithm, heuristic, weight };
    const scene = readScene(host.core, { puzzle, start, goal }) as Scene;
    const picture = displayOf(scene.puzzle).searchPicture(scene);
    const tutor = tutorOf(puzzle);
    this.#asking = asking;
    this.stage = new SearchBoard(host, search, picture, (id) => this.#pick(id));
    this.#list = new NodeList(text, ({ id }) => this.#pick(id));
    this.#list.open(search, picture);
    this.#list.element.ariaLabel = words.frontier;
    this.#frontier = h("div", {}, h("p", { class: "hint" }, text.verdict.searching));
    this.element = h("div", {}, this.#record, this.#frontier);
    this.notes = h("div", {}, h("p", { class: "hint" }, words.onePick));
    const legend =
      picture.kind === "tree"
        ? `${wordsOf(scene.puzzle, text, mover).letters} ${words.tree}`
        : text.lab.legends.wave;
    const target = h(
      "div",
      { class: "controls target" },
      picture.kind === "tree" && this.#drawGoal(picture, tutor?.goalPicture?.(scene) ?? []),
      h("p", { class: "hint" }, `${tutor?.messages[text.language].positions ?? ""} ${legend}`),
    );
    this.stage.elements.push(target);
    void inWorker(host.connection, turnsOf(dealt), this.#stopped.signal).then((snapshots) => {
      if (!snapshots) return;
      const { trace, result } = snapshots[0] as Snapshot;
      const failure = !trace && result?.status === "invalid" && errorText(result.error, text.diagnostics);
      const caption = h("p", { class: failure ? "error" : "title" }, failure || words.frontier);
      setChildren(this.#frontier, caption, this.#list.element);
      this.#snapshots = snapshots;
      loaded();
    });
  }

  show({ judgements }: Standing, closed: boolean): void {
    const { draft, dealt } = this.#asking;
    this.#judgements = judgements;
    this.#closed = closed;
    this.#turn = Math.min(judgements.length, dealt.attempts - 1);
    this.#record.hidden = !closed;
    if (closed) {
      setChildren(this.notes, this.#frontier);
      setChildren(
        this.#record,
        ...(dealt.key.turns ?? []).map((_, turn) => h("li", {}, this.#turnButton(turn))),
      );
      return void this.#lookAt(this.#turn);
    }
    // A pick that was left from an earlier turn may be on the frontier no more.
    const picked = this.#waiting(this.#turn).find(({ position }) => position === draft.answer);
    if (this.#snapshots.length > 0) draft.answer = picked?.position;
    this.#draw(picked?.id);
  }

  remark(): string {
    const { words } = this.#asking.host;
    const [judgement, taken] = [this.#judgements.at(-1), this.#takenAt(this.#judgements.length - 1)];
    if (!judgement || !taken) return "";
    if (judgement.outcome !== "right") return words.took(nodeName(taken.id));
    return judgement.tied ? words.tied(nodeName(taken.id)) : "";
  }

  close(): void {
    this.#stopped.abort();
    this.#list.close();
    this.#goal?.close();
  }

  #drawGoal(picture: TreePicture, goal: number[]): HTMLElement {
    this.#goal = new Surface((drawing) => {
      const { width, height } = drawing;
      picture.drawNode(drawing, goal, inset({ x: 0, y: 0, width, height }, 1));
    });
    const { canvas } = this.#goal;
    const holder = h(
      "span",
      { role: "img", "aria-label": this.#asking.host.words.goal(goal.join(" ")) },
      canvas,
    );
    for (const [side, pixels] of Object.entries(boardSize(picture)))
      holder.style.setProperty(side, `${pixels + 8}px`);
    return holder;
  }

  /** The trace lists the frontier in the order that it will be taken, which is the answer. */
  #waiting(turn: number): TreeNode[] {
    const nodes = this.#snapshots[turn]?.trace?.tree ?? [];
    return nodes.filter(({ expandedAt }) => expandedAt === 0).sort(byPosition);
  }

  #takenAt(turn: number) {
    return this.#snapshots[turn]?.trace?.waiting[0];
  }

  #turnButton(turn: number): HTMLElement {
    const { host, dealt } = this.#asking;
    const namesOf = (positions: string[]) =>
      this.#waiting(turn)
        .filter(({ position = "" }) => positions.includes(position))
        .sort((a, b) => a.id - b.id)
        .map(({ id }) => nodeName(id));
    const judgement = this.#judgements[turn];
    const pick = judgement && (namesOf([judgement.answer])[0] ?? judgement.answer.slice(0, 80));
    const right = host.words.turnAnswer(turn + 1, namesOf(dealt.key.turns?.[turn]?.right ?? []));
    const label = judgement ? `${markOf(judgement)} ${right} · ${host.words.picked(pick ?? "")}` : right;
    return button(label, () => this.#lookAt(turn));
  }

  #lookAt(turn: number): void {
    this.#turn = turn;
    for (const [index, each] of [...this.#record.querySelectorAll("button")].entries())
      each.ariaCurrent = index === turn ? "true" : null;
    this.#draw(this.#takenAt(turn)?.id);
  }

  #pick(id: number): void {
    const { draft, edited } = this.#asking;
    const node = this.#waiting(this.#turn).find((each) => each.id === id);
    if (!node) return;
    this.#draw(id);
    if (this.#closed) return;
    draft.answer = node.position;
    edited();
  }

  #draw(picked?: number): void {
    this.stage.show(this.#snapshots[this.#turn] ?? {}, picked);
    this.#list.show(this.#waiting(this.#turn), { picked });
  }
}
