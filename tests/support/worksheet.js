// Answers a `<fewest-worksheet>` as a student would. `scope` is a page, a frame's locator or the element's.
import { expect } from "vitest";

const buttonIn = (scope, name) => scope.getByRole("button", { name, exact: true });
const factsOf = (scope) => scope.locator(".asked .title").textContent();

/** Waits for the student's questions too. */
export async function giveName(scope, name) {
  await scope.getByLabel("Your name or student number").fill(name);
  await buttonIn(scope, "Start").click();
  await scope.getByRole("navigation", { name: "Questions" }).waitFor();
}

/** From 1. */
export const goToQuestion = (scope, question) =>
  scope
    .getByRole("navigation", { name: "Questions" })
    .getByRole("button")
    .nth(question - 1)
    .click();

export const feedback = (scope) => expect.poll(() => scope.locator(".feedback").textContent());

/** Gives the question on show an answer as a submission spells it, and does not submit it. */
export async function enter(scope, text) {
  const ask = await scope.locator(".question").getAttribute("data-ask");
  if (ask === "solvable") await buttonIn(scope, text === "yes" ? "Yes" : "No").click();
  else if (ask !== "expansions") await scope.locator(".reply").getByRole("textbox").fill(String(text));
  else await scope.locator(".nodes .position").getByText(text, { exact: true }).locator("../..").click();
}

/** Spends an attempt on a question, even if its route falls short. */
export async function answer(scope, question, text) {
  await goToQuestion(scope, question);
  const before = await factsOf(scope);
  await enter(scope, text);
  await buttonIn(scope, "Submit").click();
  if (await buttonIn(scope, "Submit anyway").isVisible()) await buttonIn(scope, "Submit anyway").click();
  await expect.poll(() => factsOf(scope)).not.toBe(before);
}

/** Takes a submission's `attempts`: a list for each question. */
export async function answerAll(scope, attempts) {
  for (const [index, answers] of attempts.entries())
    for (const text of answers) await answer(scope, index + 1, text);
}

export async function giveUp(scope, question) {
  await goToQuestion(scope, question);
  await buttonIn(scope, "Give up").click();
  await scope.locator(".confirmation").getByRole("button", { name: "Give up" }).click();
}

export const goToHandIn = (scope) =>
  scope.getByRole("navigation").getByRole("button", { name: "Hand in" }).click();

export async function handInCode(scope) {
  await goToHandIn(scope);
  const box = scope.getByLabel("Your code", { exact: true });
  await expect.poll(() => box.inputValue()).not.toBe("");
  return box.inputValue();
}

/** Gives Playwright's Download. */
export async function handInFile(page, scope = page) {
  await goToHandIn(scope);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    buttonIn(scope, "Save the file").click(),
  ]);
  return download;
}

/** The element for a host page's HTML. It notes its events in `window.heard`. */
export function worksheetHtml(questions, attributes = "", more = {}) {
  const json = JSON.stringify({ fewest: 1, title: "Week 3", seed: 7, questions, ...more });
  return `<meta name="viewport" content="width=device-width"><title>Course</title><main><h1>Course</h1>
    <fewest-worksheet ${attributes}><script type="application/json">${json.replaceAll("<", "\\u003c")}</script></fewest-worksheet>
    </main><script>
      window.heard = [];
      for (const type of ["ready", "attempt", "giveup", "score", "error"])
        document.querySelector("fewest-worksheet").addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
    </script><script src="/fewest-course.js"></script>`;
}

export const heard = (page, type) =>
  page.evaluate((wanted) => window.heard.filter((event) => event.type === wanted), type);

/** The line over a question, with its points and its attempts left. */
export const standing = (scope) => expect.poll(() => factsOf(scope));
