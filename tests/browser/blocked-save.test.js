import { expect, test } from "vitest";
import { press } from "../support/browser.js";
import { hostSite } from "../support/host-site.js";
import { root } from "../support/product.js";

const { cdn, host } = await hostSite(`${root}dist`);

async function framed(sandbox, address) {
  const page = await host(`<iframe ${sandbox} width="800" height="600" src="${address}"></iframe>`, {
    tolerate: /Download is disallowed/,
  });
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  return { frame: page.frameLocator("iframe"), downloads };
}

const RACE = "embed.html#v=1&puzzle=tiles&start=123456078&mode=race&expanded=all";

async function openTable(frame) {
  await frame.getByRole("rowheader", { name: "Breadth-first" }).waitFor();
  await frame.locator(".race summary").first().click();
}

test.each([
  ["allow-scripts", cdn],
  ["allow-scripts allow-same-origin", cdn],
  ["allow-scripts allow-same-origin", ""],
])("a save that sandbox=%j drops is offered to copy (%#)", async (flags, origin) => {
  const { frame, downloads } = await framed(`sandbox="${flags}"`, `${origin}/${RACE}`);
  await openTable(frame);
  for (let times = 0; times < 2; times++) await press(frame, "Save CSV");
  await frame.getByText("No file saved?").click();
  await frame.getByText("allow-downloads").waitFor();
  expect(await frame.getByLabel("race.csv").inputValue()).toContain("Breadth-first");
  expect(downloads).toEqual([]);
  await press(frame, "Close");
  expect(await frame.getByText("No file saved?").count()).toBe(0);
});

test.each(["", 'sandbox="allow-scripts allow-same-origin allow-downloads"'])(
  "a frame that can see that it may save says nothing: %s",
  async (sandbox) => {
    const { frame, downloads } = await framed(sandbox, `/${RACE}`);
    await openTable(frame);
    await press(frame, "Save CSV");
    await expect.poll(() => downloads).toEqual(["race.csv"]);
    expect(await frame.getByText("No file saved?").count()).toBe(0);
  },
);

test("the manual's sandbox saves a figure, and the offer can be reached over the dialog", async () => {
  const { frame, downloads } = await framed(
    'sandbox="allow-scripts allow-same-origin allow-downloads"',
    `${cdn}/embed-course.html#v=1&puzzle=tiles&start=123456078`,
  );
  await frame.locator("button.save").click();
  await frame.locator(".save-dialog img").waitFor();
  await frame.locator(".save-dialog .primary").click();
  await expect.poll(() => downloads).toEqual(["tiles-board.png"]);
  await frame.getByText("No file saved?").click();
  expect(await frame.locator(".save-dialog [role=status]").textContent()).toBe("");
  const image = frame.getByAltText("tiles-board.png");
  await expect.poll(() => image.evaluate((each) => each.naturalWidth)).toBeGreaterThan(0);
});

test("the manual's sandbox, which allows no forms, runs an experiment by Run and by Enter", async () => {
  const { frame } = await framed(
    'sandbox="allow-scripts allow-same-origin allow-downloads"',
    `${cdn}/embed-course.html#v=1&puzzle=tiles&mode=experiments&experiment=depths:4;sample:2`,
  );
  await press(frame, "Run");
  await frame.getByText("Finished: 2 puzzles.").waitFor();
  await frame.getByLabel("Sample").fill("3");
  await frame.getByLabel("Sample").press("Enter");
  await frame.getByText("Finished: 3 puzzles.").waitFor();
});
