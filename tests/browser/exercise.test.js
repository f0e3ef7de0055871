// The single exercise with `ask` and `attempts`, and what it tells its host.
import { expect, test } from "vitest";
import { headline, newPage, openApp, position, press, textOf } from "../support/browser.js";
import { hostSite, puzzle } from "../support/host-site.js";
import { root } from "../support/product.js";

const { cdn, host } = await hostSite(`${root}dist`);
const SPY = `<script>
  var heard = [];
  const types = ["attempt", "giveup", "solved", "error"];
  for (const type of types) addEventListener(type, ({ detail }) => heard.push({ type, ...detail }), true);
  addEventListener("message", ({ data: { type, detail } }) => types.includes(type) && heard.push({ type, ...detail }));
</script>`;
const exercise = (attributes, script = "fewest.js") =>
  host(`${SPY}<script src="${cdn}/${script}"></script>${puzzle(`mode="exercise" ${attributes}`)}`);
const heard = (page) => expect.poll(() => page.evaluate(() => globalThis.heard));
const remark = (page) => textOf(page, ".remark");
const left = (page) => textOf(page, ".left");
const SECRET = "Reach the goal in the fewest moves";
const judged = { status: "checked", goal: "blank-last", helped: false };

async function check(page, answer) {
  await page.getByLabel("Your answer").fill(answer);
  await press(page, "Check");
}

test("as released, a longer route shows the optimum, and to type that in is helped", async () => {
  const page = await exercise("");
  await check(page, "4");
  await heard(page).toEqual([
    { type: "attempt", ...judged, answer: "4", verdict: "wrong", steps: 4, closed: false },
  ]);
  await left(page).toBe("");
  await check(page, "RUDR");
  await remark(page).toContain("4 against 2");
  await check(page, "2");
  await heard(page).toMatchObject([
    {},
    { type: "attempt", verdict: "longer", best: 2, closed: true },
    { type: "solved", verdict: "longer", helped: false },
    { type: "attempt", verdict: "optimal", helped: true },
    { type: "solved", verdict: "optimal", helped: true },
  ]);
});

test("a route is asked for: nothing is given away until the attempts are used, and a reload restores none", async () => {
  const page = await exercise('ask="route" attempts="2" remember');
  await left(page).toBe("2 attempts left");
  await check(page, "2");
  await remark(page).toBe("Make or type the moves. That used no attempt.");
  await check(page, "RUDR");
  await remark(page).toBe("At the goal in 4 moves, but there is a shorter way.");
  const longer = { ...judged, verdict: "longer", steps: 4 };
  await heard(page).toEqual([
    { type: "attempt", ...longer, answer: "RUDR", left: 1, closed: false },
    { type: "solved", ...longer, moves: "RUDR" },
  ]);

  await page.reload();
  await left(page).toBe("1 attempt left");
  await textOf(page, ".detail").toBe(SECRET);
  await heard(page).toEqual([{ type: "solved", ...longer, moves: "RUDR" }]);
  await check(page, "U");
  await textOf(page, ".detail").toBe("The fewest possible is 2");
  await left(page).toBe("No attempts left");
  await check(page, "RR");
  await remark(page).toContain("Optimal");
  await heard(page).toMatchObject([{}, { verdict: "unfinished", best: 2, left: 0, closed: true }]);
});

test("a count is asked for in a frame, whose parent hears each attempt and the giving up", async () => {
  const link = `${cdn}/embed.html#v=1&puzzle=tiles&start=123456078&mode=exercise&ask=count`;
  const page = await host(`${SPY}<iframe width="410" height="300" src="${link}"></iframe>`);
  const frame = page.frameLocator("iframe");
  for (const name of ["Right", "Right", "Check"]) await press(frame, name);
  await remark(frame).toBe("Type the number of moves. That used no attempt.");
  await check(frame, "6");
  await left(frame).toBe("2 attempts left");
  await press(frame, "Give up");
  await press(frame, "Show the solution");
  await check(frame, "2");
  await remark(frame).toBe("Right: it takes 2 moves.");
  await heard(page).toEqual([
    { type: "attempt", ...judged, answer: "6", verdict: "wrong", steps: 6, left: 2, closed: false },
    { type: "giveup", attempts: 1 },
  ]);
});

test("the last wrong count is not told to try again", async () => {
  const page = await exercise('attempts="1"');
  await check(page, "5");
  await remark(page).toBe("Wrong: it takes 2 moves. Goal: blank last.");
});

test("yes or no is answered once, by keyboard too, and the answer outlasts a reload", async () => {
  const page = await exercise('ask="solvable" remember');
  await textOf(page, ".detail").toBe("Can the goal be reached?");
  await page.getByRole("button", { name: "No", exact: true }).press("Space");
  await heard(page).toMatchObject([{ type: "attempt", answer: "no", verdict: "wrong", closed: true }]);
  await page.reload();
  await remark(page).toContain("Wrong: there is a solution.");
  await page.getByRole("button", { name: "Yes", exact: true }).press("Enter");
  expect(await page.getByRole("button", { pressed: true }).textContent()).toBe("No");
  await heard(page).toEqual([]);
});

test.each([
  ['ask="rout"', "choice-unknown", "ask"],
  ['attempts="0"', "whole-number-range", "attempts"],
  ['ask="estimate"', "course-needed", undefined],
])("%s is an error that shows nothing of the answer", async (attributes, code, field) => {
  const page = await exercise(attributes);
  await heard(page).toMatchObject([{ type: "error", code, ...(field && { field }) }]);
  expect(await page.getByText("fewest possible").count()).toBe(0);
  await page
    .locator("fewest-puzzle")
    .evaluate((element) => Object.assign(element, { ask: null, attempts: 4 }));
  await left(page).toBe("4 attempts left");
});

test("an estimate is asked for with the course script, through a reload and another language", async () => {
  const page = await exercise(
    'ask="estimate" heuristic="manhattan" attempts="2" remember',
    "fewest-course.js",
  );
  const answer = async (number) => {
    await page.locator("#number").fill(number);
    await page.keyboard.press("Enter");
  };
  await answer("5");
  const attempt = { type: "attempt", helped: false };
  await heard(page).toEqual([{ ...attempt, answer: "5", verdict: "wrong", left: 1, closed: false }]);
  await page.reload();
  await textOf(page, ".asked .title").toBe("1 attempt left");
  await page.locator("fewest-puzzle").evaluate((element) => element.setAttribute("lang", "zh"));
  await textOf(page, ".asked .title").toContain("次");
  await answer("2");
  await heard(page).toEqual([{ ...attempt, answer: "2", verdict: "optimal", left: 0, closed: true }]);
});

test.each([
  ["", ["optimal", "optimal"]],
  ['ties="oldest"', ["optimal", "wrong"]],
])("with %j, picks of the two nodes that tie in BFS are %j", async (ties, verdicts) => {
  for (const [node, verdict] of verdicts.entries()) {
    const page = await exercise(`ask="expansions" algorithm="bfs" attempts="1" ${ties}`, "fewest-course.js");
    await page
      .locator(".reply .nodes")
      .getByText(`n${node + 1}`)
      .click();
    await press(page, "Submit");
    await heard(page).toMatchObject([{ type: "attempt", verdict, left: 0, closed: true }]);
  }
});

test.each([
  ['ask="expansions" algorithm="idastar"', "algorithm"],
  ['ask="estimate" heuristic="psychic"', "heuristic"],
  ['ask="estimate" attempts="0"', "attempts"],
])("with the course script, %s is an error in %s", async (attributes, field) => {
  await heard(await exercise(attributes, "fewest-course.js")).toMatchObject([{ type: "error", field }]);
});

test("Share sets an exercise's terms, and leaves them out of other views", async () => {
  const page = await openApp({ puzzle: "tiles", start: "123456078", mode: "exercise" });
  await press(page, "Share");
  const dialog = page.locator("dialog");
  const link = () => dialog.locator("[name=link]").inputValue();
  await dialog.getByLabel("Ask for").selectOption("count");
  await dialog.getByLabel("Attempts").fill("2");
  await expect.poll(link).toContain("ask=count&attempts=2");
  expect(await dialog.locator("[name=script]").inputValue()).toContain('ask="count" attempts="2"');
  const student = await newPage();
  await student.goto(await link());
  await left(student).toBe("2 attempts left");
  await dialog.getByLabel("Ask for").selectOption("expansions");
  await expect.poll(link).toMatch(/embed-course.html.*ask=expansions/);
  await dialog.locator("[name=mode]").selectOption("play");
  await expect.poll(link).not.toMatch(/ask|attempts/);
});

test("on the page, a link's terms go with its puzzle", async () => {
  const page = await openApp({ puzzle: "tiles", start: "123456078", mode: "exercise", attempts: 2 });
  await check(page, "R");
  await left(page).toBe("1 attempt left");
  await press(page, "Shuffle");
  await headline(page).toBe("0 moves made");
  await position(page).not.toBe("");
  await left(page).toBe("");
});
