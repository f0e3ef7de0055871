// Remakes the manual's pictures with the built product: figures by the command, and screenshots in Chromium.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { ensureChromium } from "./chromium.js";
import { fail, outputOf, root } from "./shell.js";

const built = (/** @type {string} */ name) => pathToFileURL(join(root, "dist", name)).href;

// The manual shows these commands beside their pictures.
const FIGURES = {
  strip: "tiles 413726058 --figure strip",
  tree: "tiles 283164705 --goal snail --figure tree --algorithm astar",
  question: "tiles 413726058 --hide-answers --black-and-white",
};
const IN_CHINESE = { "tree.zh": `${FIGURES.tree} --lang zh`, "question.zh": `${FIGURES.question} --lang zh` };
for (const [name, words] of Object.entries({ ...FIGURES, ...IN_CHINESE })) {
  const svg = outputOf(process.execPath, ["dist/cli.cjs", "draw", ...words.split(" ")]);
  writeFileSync(join(root, `docs/pictures/${name}.svg`), svg || fail(`could not draw ${words}`));
}

const browser = await chromium.launch({ executablePath: await ensureChromium() });

/** For each teacher's guide: its pictures' names, and the words that are pressed or waited for. */
const GUIDES = [
  {
    locale: "en-US",
    suffix: "",
    title: "Week 3",
    frontier: "Frontier",
    left: "2 attempts left",
    sample: "One student's puzzle",
    submit: "Submit",
    mark: "Mark",
    marked: "4 students marked",
  },
  {
    locale: "zh-CN",
    suffix: ".zh",
    title: "第 3 周作业",
    frontier: "待扩展队列",
    left: "2 次",
    sample: "某位学生的题",
    submit: "提交",
    mark: "批改",
    marked: "已批改 4 名学生",
  },
];

/**
 * @param {string} locale
 * @param {string} file
 * @param {Record<string, string>} link
 */
async function open(locale, file, link, width = 1100, height = 660) {
  const page = await browser.newPage({ viewport: { width, height }, locale, reducedMotion: "reduce" });
  await page.goto(`${built(file)}#${new URLSearchParams({ v: "1", ...link })}`);
  return page;
}

/**
 * Saves the page once it shows this text.
 * @param {import("playwright-core").Page} page
 * @param {string} text
 * @param {string} name
 */
async function shoot(page, text, name) {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
  await page.mouse.move(0, 0);
  // A canvas gives no sign that it has come to rest.
  await page.waitForTimeout(1500);
  await page.screenshot({ path: join(root, `docs/${name}.png`) });
}

const front = await open("en-US", "index.html", { puzzle: "level" }, 1280, 720);
await front.locator("select", { hasText: "Frozen Lake" }).selectOption({ label: "13. Frozen Lake" });
await front.getByRole("button", { name: /^Move 17:/ }).click();
await shoot(front, "The fewest possible", "screenshot");

const LAB = { puzzle: "tiles", start: "283164705", goal: "snail", mode: "lab", algorithm: "astar" };
const EXERCISE = { puzzle: "tiles", start: "413726058", mode: "exercise", ask: "route", attempts: "2" };
const SHEET = {
  fewest: 1,
  seed: 7,
  questions: [
    { ask: "route", puzzle: "tiles", size: "3x3", steps: [10, 14], points: 2 },
    { ask: "count", puzzle: "plane", steps: [6, 12] },
    { ask: "count", puzzle: "tiles", size: "3x3", steps: [16, 28], points: 2 },
  ],
};

// A made-up class. Each student's three answers are out by these amounts, or else missing.
const ERRORS = { s1: [0, 0, 0], s2: [2, 0, 0], s3: [0, 1, 2], s4: [0, 0] };
const fewest = await (await import(built("index.js"))).load();
const files = Object.entries(ERRORS).map(([student, errors]) => {
  const { questions } = fewest.deal(SHEET, student);
  const attempts = questions.map(
    (/** @type {{ ask: string, request: object }} */ { ask, request }, at = 0) => {
      const error = errors[at];
      if (error === undefined) return [];
      const { moves, steps } = fewest.solve(request);
      return [ask === "route" ? moves + "UD".repeat(error / 2) : String(steps + error)];
    },
  );
  const buffer = Buffer.from(JSON.stringify({ fewest: 1, student, attempts }));
  return { name: `${student}.json`, mimeType: "application/json", buffer };
});

for (const { locale, suffix, title, ...words } of GUIDES) {
  const lab = await open(locale, "index.html", { ...LAB, list: "frontier", expanded: "3" });
  await shoot(lab, words.frontier, `pictures/lab${suffix}`);
  const exercise = await open(locale, "embed.html", EXERCISE, 720, 400);
  await shoot(exercise, words.left, `pictures/exercise${suffix}`);

  const sheet = JSON.stringify({ ...SHEET, title });
  const student = await open(locale, "embed-course.html", { sheet, student: "s1" }, 900, 520);
  await shoot(student, words.submit, `pictures/student${suffix}`);
  const builder = await open(locale, "index.html", { build: sheet });
  await shoot(builder, words.sample, `pictures/builder${suffix}`);
  await builder.getByRole("button", { name: words.mark, exact: true }).click();
  await builder.locator(".inbox input[type=file]").first().setInputFiles(files);
  await shoot(builder, words.marked, `pictures/marks${suffix}`);
}

await browser.close();
