import { h, labelled, options } from "../elements/dom.js";
import { DEFAULT_REQUEST } from "../engine/request.js";
import type { Panel, PanelHost } from "./panel.js";

/** The request's advanced fields, folded away. A default is left out of the request, and so of the link. */
export function optionsPanel(host: PanelHost): Panel {
  const { app } = host.text;

  const choice = (field: "algorithm" | "mover", labels: Record<string, string>) => {
    const onchange = (): void =>
      host.change({ [field]: select.selectedIndex === 0 ? undefined : select.value });
    const select = h("select", { name: field, onchange }, ...options(labels));
    return { field, control: select, element: labelled(app[field], select), fallback: select.value };
  };
  const amount = (field: "maxSeconds" | "maxMegabytes") => {
    const onchange = (): void =>
      host.change({ [field]: input.value === "" ? undefined : input.valueAsNumber });
    const input = h("input", {
      name: field,
      type: "number",
      min: 0,
      step: "any",
      placeholder: DEFAULT_REQUEST[field],
      onchange,
    });
    return { field, control: input, element: labelled(app[field], input), fallback: "" };
  };

  const mover = choice("mover", app.movers);
  const settings = [choice("algorithm", app.algorithms), mover, amount("maxSeconds"), amount("maxMegabytes")];
  const grid = h("div", { class: "pair" }, ...settings.map((setting) => setting.element));
  return {
    element: h("details", {}, h("summary", {}, app.options), grid),
    show(request) {
      for (const { field, control, fallback } of settings) control.value = String(request[field] || fallback);
      mover.element.hidden = request.puzzle !== "tiles";
    },
  };
}
