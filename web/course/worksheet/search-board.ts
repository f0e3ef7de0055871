import { h } from "../../elements/dom.js";
import { ToolBar } from "../../elements/tool-bar.js";
import type { Entrant } from "../../engine/entrants.js";
import type { Snapshot } from "../../engine/trace.js";
import type { Drawing, Point, Rect } from "../../views/drawing.js";
import { listenForGestures } from "../../views/gestures.js";
import { listenForKeys } from "../../views/keys.js";
import type { SearchPicture } from "../../views/lab/search-picture.js";
import { SearchTree } from "../../views/lab/search-tree.js";
import { Wave } from "../../views/lab/wave.js";
import { Surface } from "../../views/surface.js";
import { zoomTools } from "../../views/view.js";
import type { QuestionHost, Stage } from "./host.js";

/** A finger may land this far outside a small board. */
const REACH_PIXELS = 8;

/** The lab's tree or wave at one moment. A tap on a node of the tree gives its id. */
export class SearchBoard implements Stage {
  readonly elements: HTMLElement[];
  readonly #surface = new Surface((drawing) => this.#paint(drawing));
  readonly #tools: ToolBar;
  readonly #tree = new SearchTree();
  readonly #wave?: Wave;
  readonly #search: Entrant;
  readonly #picture: SearchPicture;
  /** Where each node's picture was last drawn. */
  readonly #drawn = new Map<number[], Rect>();
  #snapshot: Snapshot = {};
  #picked?: number;

  constructor({ text }: QuestionHost, search: Entrant, picture: SearchPicture, tapped: (id: number) => void) {
    const { canvas } = this.#surface;
    const { camera } = this.#tree;
    const redraw = () => this.#surface.redraw();
    const zoom = (factor: number) => camera.zoomAt(camera.middle, factor);
    const tree = {
      camera,
      tap: (at: Point) => tapped(this.#nodeAt(at)),
      cursor: (at: Point) => (this.#nodeAt(at) < 0 ? undefined : "pointer"),
    };
    this.#search = search;
    this.#picture = picture;
    if (picture.kind === "wave") this.#wave = new Wave(picture);
    else for (const listen of [listenForGestures, listenForKeys]) listen(canvas, () => tree, redraw);
    this.#tools = new ToolBar(
      () => (this.#wave ? [] : zoomTools(text, zoom, () => this.#tree.showAll())),
      redraw,
    );
    Object.assign(canvas, { tabIndex: 0, role: "img", ariaLabel: text.lab.picture });
    canvas.addEventListener("keydown", (event) => this.#tools.handleKey(event));
    this.elements = [h("div", { class: "stage" }, canvas, ...this.#tools.elements)];
    this.#tools.update();
  }

  show(snapshot: Snapshot, picked?: number): void {
    this.#snapshot = snapshot;
    this.#picked = picked;
    this.#surface.redraw();
  }

  close(): void {
    this.#surface.close();
  }

  #nodeAt(at: Point): number {
    const near = (offset: number, length: number) => offset > -REACH_PIXELS && offset < length + REACH_PIXELS;
    return (this.#snapshot.trace?.tree ?? []).findIndex(({ picture }) => {
      const rect = this.#drawn.get(picture);
      return rect && near(at.x - rect.x, rect.width) && near(at.y - rect.y, rect.height);
    });
  }

  #paint(drawing: Drawing): boolean {
    const [{ trace }, picture, picked] = [this.#snapshot, this.#picture, this.#picked];
    if (!trace) return false;
    if (picture.kind === "wave") {
      const area = { x: 0, y: 0, width: drawing.width, height: drawing.height };
      this.#wave?.draw(drawing, area, this.#snapshot, { node: trace.tree?.[picked ?? -1]?.picture });
      return false;
    }
    const drawNode: typeof picture.drawNode = (on, node, rect) => {
      this.#drawn.set(node, rect);
      picture.drawNode(on, node, rect);
    };
    this.#drawn.clear();
    return this.#tree.draw(drawing, { board: { ...picture, drawNode }, search: this.#search, trace, picked });
  }
}
