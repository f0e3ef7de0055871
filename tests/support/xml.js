import { SaxesParser } from "saxes";

/** The root as `{ name, namespace, attributes, children, text }`. It throws on what is not well-formed XML 1.0. */
export function parseXml(text) {
  const parser = new SaxesParser({ xmlns: true });
  const open = [{ children: [], text: "" }];
  parser.on("opentag", ({ local, uri, attributes }) => {
    const values = Object.entries(attributes).map(([name, { value }]) => [name, value]);
    const element = {
      name: local,
      namespace: uri,
      attributes: Object.fromEntries(values),
      children: [],
      text: "",
    };
    open.at(-1).children.push(element);
    open.push(element);
  });
  parser.on("text", (piece) => {
    open.at(-1).text += piece;
  });
  parser.on("closetag", () => open.pop());
  parser.write(text).close();
  return open[0].children[0];
}

/** By a path such as `questiontext/text`. */
export const findAll = (element, path) =>
  path
    .split("/")
    .reduce(
      (found, step) => found.flatMap(({ children }) => children.filter(({ name }) => name === step)),
      [element],
    );

export const find = (element, path) => findAll(element, path)[0];
