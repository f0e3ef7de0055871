import { button, h, labelled, options, setChildren, setText } from "../elements/dom.js";
import { isOwn, OWN, understoodWithOwn } from "../elements/extension.js";
import { changeOfLab, heuristicNames, labEntrant } from "../elements/lab/entrant.js";
import { hasTies, ruleChoices } from "../elements/lab/search-rules.js";
import { type GivenRequest, USUAL_RULES } from "../elements/mode.js";
import { errorTextInField, isDiagnostic } from "../engine/diagnostics/diagnostic.js";
import { type Entrant, isInformed, ROW_BY_ROW } from "../engine/entrants.js";
import { type Kind, kindOf } from "../engine/kinds.js";
import { DEFAULT_REQUEST } from "../engine/request.js";
import { tabOf } from "../puzzles/tabs.js";
import type { Panel, PanelHost } from "./panel.js";
import { toyWords } from "./toys/messages.js";

const optionsFor = (choices: string[], names: Record<string, string> = {}) =>
  options(Object.fromEntries(choices.map((choice) => [choice, names[choice] ?? choice])));

/** The request's advanced fields, folded away. A default is left out of the request, and so of the link. */
export function optionsPanel(host: PanelHost): Panel {
  const { core, text } = host;
  const { app, lab } = text;
  const labels = {
    ...app,
    algorithm: lab.algorithm,
    heuristic: lab.heuristic,
    weight: lab.weight,
    ties: lab.ties,
    order: lab.order,
  };

  /** While the lab is open: its request. Its picker and these controls then show, and set, the same search. */
  let inLab: GivenRequest | undefined;
  const change = (field: keyof GivenRequest, value: string | number, isDefault: boolean) => {
    const ofSearch = ["algorithm", "heuristic", "weight"].includes(field);
    if (inLab && ofSearch) host.change(changeOfLab(core, inLab, { [field]: value } as Partial<Entrant>));
    else host.change({ [field]: isDefault ? undefined : value });
  };

  const choice = (field: "algorithm" | "heuristic" | "mover" | "ties" | "order") => {
    // Which order is the default depends on the mover.
    const onchange = (): void => change(field, select.value, select.selectedIndex === 0 && field !== "order");
    const select = h("select", { name: field, onchange });
    return { field, control: select, element: labelled(labels[field], select) };
  };
  const amount = (field: "weight" | "maxSeconds" | "maxMegabytes") => {
    const onchange = (): void =>
      change(field, input.value === "" ? DEFAULT_REQUEST[field] : input.valueAsNumber, input.value === "");
    const input = h("input", {
      name: field,
      type: "number",
      min: 0,
      step: "any",
      placeholder: DEFAULT_REQUEST[field],
      onchange,
    });
    return { field, control: input, element: labelled(labels[field], input) };
  };

  const mover = choice("mover");
  const algorithm = choice("algorithm");
  const heuristic = choice("heuristic");
  const weight = amount("weight");
  const [ties, order] = [choice("ties"), choice("order")];
  setChildren(ties.control, ...options(ruleChoices(text).ties));
  setChildren(order.control, ...options(ruleChoices(text).order));
  const settings = [
    algorithm,
    heuristic,
    weight,
    ties,
    order,
    mover,
    amount("maxSeconds"),
    amount("maxMegabytes"),
  ];
  const grid = h("div", { class: "pair" }, ...settings.map((setting) => setting.element));
  const error = h("p", { class: "error", role: "alert" });
  // A link can hold a value that no control can show, and so none can clear.
  const reset = button(app.resetOptions, () => {
    host.change(Object.fromEntries(settings.map(({ field }) => [field, undefined])));
    host.focusBoard();
  });
  const parts = h("div", { class: "stack" }, grid, error, reset);
  const element = h("details", {}, h("summary", {}, app.options), parts);

  /** An option that stops the search must not stay folded away. */
  const showFault = (read: object) => {
    const fault = isDiagnostic(read) ? read : undefined;
    const faulty = settings.find(({ field }) => field === fault?.field);
    for (const setting of settings) setting.control.ariaInvalid = String(setting === faulty);
    if (faulty && reset.hidden) element.open = true;
    reset.hidden = !faulty;
    setText(
      error,
      fault && faulty ? app.about(labels[faulty.field], [errorTextInField(fault, text.diagnostics)]) : "",
    );
  };
  showFault({});

  return {
    element,
    show(request, _read, mode) {
      const kind = kindOf(core, request.puzzle) as Kind;
      const { name, movers } = kind;
      const own = !!request.code || isOwn(request.heuristic);
      const heuristics = own ? [kind.heuristics[0] ?? "", ...kind.heuristics.slice(1), OWN] : kind.heuristics;
      const read = understoodWithOwn(core, request);
      const defaults: GivenRequest = {
        algorithm: "auto",
        heuristic: heuristics[0],
        mover: movers[0],
        ...USUAL_RULES,
      };
      inLab = mode === "lab" ? request : undefined;
      const shown: GivenRequest = {
        ...(isDiagnostic(read) ? request : read),
        ...(inLab && labEntrant(core, inLab)),
      };
      // The fastest solvers cannot be watched.
      const method = kind.algorithms.includes(ROW_BY_ROW) && { [ROW_BY_ROW]: toyWords(text).rowByRow };
      const algorithms = inLab ? lab.algorithms : { auto: app.fastest, ...lab.algorithms, ...method };
      setChildren(algorithm.control, ...options(algorithms));
      setChildren(heuristic.control, ...optionsFor(heuristics, heuristicNames(kind, text, own)));
      setChildren(mover.control, ...optionsFor(movers, tabOf(name).messages[text.language].movers));
      for (const { field, control } of settings) {
        const value = shown[field] === "" ? undefined : shown[field];
        control.value = String(value ?? defaults[field] ?? "");
      }
      showFault(read);
      // A race's entrants have pickers of their own.
      algorithm.element.hidden = mode === "race";
      const inUse = algorithm.element.hidden ? "" : (shown.algorithm ?? "");
      const mendable = (field: string) => isDiagnostic(read) && read.field === field;
      heuristic.element.hidden = heuristics.length === 0 || !(isInformed(inUse) || mendable("heuristic"));
      weight.element.hidden = inUse !== "astar" && !mendable("weight");
      ties.element.hidden = !(hasTies(inUse) || mode === "race" || mendable("ties"));
      order.element.hidden = ["auto", ROW_BY_ROW].includes(inUse) && !mendable("order");
      mover.element.hidden = movers.length === 0;
    },
  };
}
