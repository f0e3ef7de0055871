import { button, h } from "../elements/dom.js";
import type { GivenRequest } from "../elements/mode.js";
import type { Messages } from "../messages/english.js";
import { levelText } from "./level-panel.js";
import type { Panel, PanelHost } from "./panel.js";

const eight = (start: string) => ({ puzzle: "tiles", start, goal: "1 2 3\n4 5 6\n7 8 0" });
const HARDEST = eight("8 6 7\n2 5 4\n3 0 1");

/** Races in which the algorithms really differ. */
const PRESETS: Record<keyof Messages["race"]["presets"], GivenRequest> = {
  middle: { ...HARDEST, algorithms: "bfs bidirectional" },
  heuristics: {
    ...HARDEST,
    algorithms: "astar:misplaced astar:manhattan astar:linear-conflict astar:pattern-database",
  },
  weight: {
    ...HARDEST,
    algorithms: "astar:manhattan astar:manhattan:1.5 astar:manhattan:4 greedy:manhattan",
  },
  memory: { ...eight("7 2 4\n5 0 6\n8 3 1"), algorithms: "bfs iddfs astar:manhattan idastar:manhattan" },
  plane: { puzzle: "plane", start: "H 14 22", algorithms: "bfs bidirectional astar greedy" },
  detour: { puzzle: "level", start: levelText("horseshoe"), algorithms: "bfs bidirectional astar dfs" },
};

export function presetsPanel(host: PanelHost): Panel {
  const { race } = host.text;
  const buttons = Object.entries(PRESETS).map(([name, preset]) =>
    button(race.presets[name as keyof typeof PRESETS], () => host.open(preset)),
  );
  const element = h(
    "details",
    { open: true },
    h("summary", {}, race.presetsTitle),
    h("div", { class: "row" }, ...buttons),
  );
  return { element, show() {} };
}
