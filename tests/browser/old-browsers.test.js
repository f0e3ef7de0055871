// Chromium stands in for older browsers, with features deleted or with a script that it cannot parse.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CANNOT_START } from "../../web/messages/browsers.js";
import { headline, newPage, openApp, picture, press } from "../support/browser.js";
import { puzzle } from "../support/host-site.js";
import { root } from "../support/product.js";
import { serve } from "../support/serve.js";

const built = (name) => readFileSync(`${root}dist/${name}`, "utf8");
const MESSAGE = Object.values(CANNOT_START).map((sentences) => sentences.join(" "));
const STRICT = "default-src 'none'; img-src data:; script-src 'self' 'wasm-unsafe-eval'";
const PAGES = ["index.html", "embed.html", "embed-course.html"];
const pages = {
  ...Object.fromEntries(PAGES.map((name) => [`/${name}`, [built(name), STRICT]])),
  "/element": [`<script src="/fewest.js"></script>${puzzle()}`, STRICT],
  "/module": [
    `<script type="module" src="/course.js"></script><fewest-worksheet></fewest-worksheet>`,
    STRICT,
  ],
};
const site = await serve(`${root}dist`, pages);

const LACKS = {
  DecompressionStream: "delete window.DecompressionStream",
  "constructed stylesheets":
    "for (const each of [Document, ShadowRoot]) delete each.prototype.adoptedStyleSheets",
  "container queries": "CSS.supports = () => false",
  "ARIA properties": "delete Element.prototype.ariaLabel",
  WebAssembly: "delete window.WebAssembly",
  SIMD: "WebAssembly.validate = () => false",
  "much else": `delete window.DecompressionStream; delete window.structuredClone; delete Object.hasOwn;
    delete Array.prototype.at; delete Element.prototype.replaceChildren; delete String.prototype.replaceAll`,
};

const said = (page) => expect.poll(() => page.locator("p:visible").allTextContents());
const unparsable = (script) => `${script}\n)`;

test.each(Object.keys(LACKS))(
  "a browser without %s is told so, once, under a strict policy",
  async (lack) => {
    // The rest of the script may throw, once the message is in place.
    const page = await newPage({ tolerate: /TypeError/ });
    await page.addInitScript(LACKS[lack]);
    const paths = lack === "much else" ? [...PAGES, "element", "module"] : ["index.html", "element"];
    for (const path of paths) {
      await page.goto(`${site}/${path}`);
      await said(page).toEqual(MESSAGE);
    }
  },
);

test("the pages say so where the script cannot be parsed, or is off, and nowhere else", async () => {
  const [broken, off, sound] = [
    await newPage({ tolerate: /SyntaxError|^$/ }),
    await newPage({ javaScriptEnabled: false }),
    await newPage({ tolerate: /Content Security Policy/ }),
  ];
  await broken.route("**/*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: unparsable("") }),
  );
  for (const name of PAGES) {
    for (const page of [broken, off, sound]) await page.goto(`${site}/${name}`);
    await said(broken).toEqual(MESSAGE);
    await said(off).toEqual(MESSAGE);
    expect(await sound.getByText("Fewest could not start").count()).toBe(0);
  }
});

test("the file and the element from Share carry the message", async () => {
  const app = await openApp({ puzzle: "tiles", start: "123456078" });
  await headline(app).toBe("2 moves");
  await press(app, "Share");
  const snippet = await app.locator("[name=script]").inputValue();
  const [download] = await Promise.all([app.waitForEvent("download"), press(app, "Download one HTML file")]);
  const file = readFileSync(await download.path(), "utf8");
  pages["/file"] = [file];
  pages["/broken"] = [file.replace("</script>", `${unparsable("")}</script>`)];
  pages["/snippet"] = [snippet.replace(/<script.*/, "")];
  const page = await newPage({ tolerate: /SyntaxError|^$/ });
  await page.goto(`${site}/file`);
  await headline(page).toBe("2 moves");
  expect(await page.getByText("Fewest could not start").count()).toBe(0);
  await page.goto(`${site}/snippet`);
  expect(await page.locator("body").innerText()).toBe(`${CANNOT_START.en[0]} ${CANNOT_START["zh-Hans"][0]}`);
  await page.addInitScript(LACKS.DecompressionStream);
  for (const path of ["file", "broken"]) {
    await page.goto(`${site}/${path}`);
    await said(page).toEqual(MESSAGE);
  }
});

test("a level is drawn the same with only what Chrome 105 has of arrays and units", async () => {
  const pictures = [];
  for (const script of [
    "",
    `for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
     CSS.supports = (_, value) => value !== "1dvh"`,
  ]) {
    const page = await newPage();
    await page.addInitScript(script);
    await page.goto(`${site}/#puzzle=level`);
    await headline(page).toMatch(/\d+ moves/);
    pictures.push(await picture(page));
  }
  expect(pictures[1]).toBe(pictures[0]);
});

// The compiler's `lib` keeps out built-ins after ES2023, and the bundler lowers syntax.
test.each(["app.js", "fewest.js", "fewest-course.js"])(
  "%s uses nothing that the oldest browsers lack",
  (name) => {
    const newer =
      /\.(toSorted|toReversed|toSpliced|with|showPopover|checkVisibility)\(|URL\.(parse|canParse)|AbortSignal\.any|:has\(|(color-mix|light-dark|oklch)\(|subgrid|@starting-style|@scope|static\{/g;
    expect(built(name).match(newer)).toBeNull();
  },
);
