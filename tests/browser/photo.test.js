import { readFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.js";
import { box, drag, headline, picture, textOf } from "../support/browser.js";
import { expectSheetFits, openOnPhone, openSheet, sheet, sheetIsOpen, tap } from "../support/toy.js";

/** Nine squares in reading order, in colours that the page does not use. */
const COLOURS = ["f00", "0f0", "00f", "ff0", "f0f", "0ff", "f80", "80f", "080"];
const SOLVED = [0, 1, 2, 3, 4, 5, 6, 7];

async function squares(page, colours = COLOURS) {
  const url = await page.evaluate((colours) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
    const context = canvas.getContext("2d");
    for (const [index, colour] of colours.entries()) {
      context.fillStyle = `#${colour}`;
      context.fillRect((index % 3) * 100, Math.floor(index / 3) * 100, 100, 100);
    }
    return canvas.toDataURL("image/jpeg", 1);
  }, colours);
  return Buffer.from(url.split(",")[1], "base64");
}

/** Which of the squares a canvas shows large, in the order in which they first appear. */
const squaresOn = (canvas) =>
  canvas.evaluate((canvas, colours) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const found = colours.map((colour, index) => {
      const channels = [...colour].map((digit) => Number.parseInt(digit, 16) * 17);
      let [pixels, x, y] = [0, 0, 0];
      for (let at = 0; at < data.length / 4; at++) {
        if (channels.some((value, channel) => Math.abs(data[4 * at + channel] - value) > 12)) continue;
        [pixels, x, y] = [pixels + 1, x + (at % canvas.width), y + Math.floor(at / canvas.width)];
      }
      return { index, pixels, x: x / pixels, y: y / pixels };
    }, colours);
    const large = found.filter(({ pixels }) => pixels > 400);
    return large.sort((a, b) => (Math.abs(a.y - b.y) > 20 ? a.y - b.y : a.x - b.x)).map(({ index }) => index);
  }, COLOURS);

const onBoard = (page) => expect.poll(() => squaresOn(page.locator(".centre .stage canvas")));
const inCrop = (page) => expect.poll(() => squaresOn(page.locator(".cropper canvas")));
const piece = (page, cell) => page.locator(".pieces button").nth(cell);

const give = (page, buffer, name = "toy.jpg", mimeType = "image/jpeg") =>
  page.locator("[type=file]").first().setInputFiles({ name, mimeType, buffer });

async function finish(page) {
  for (const name of ["Next", "Next", "Done"]) await tap(sheet(page), name);
}

/** A puzzle of one move, whose last square is the blank. */
async function withPhoto(page) {
  await give(page, await squares(page));
  await tap(sheet(page), "Next");
  await tap(sheet(page), "Next");
  for (const cell of [5, 8]) await piece(page, cell).tap();
  await tap(page, "Done");
  await onBoard(page).toEqual([0, 1, 2, 3, 4, 6, 7, 5]);
  return page;
}

const storedPhotos = (page) =>
  expect.poll(() =>
    page.evaluate(async () => {
      const result = (request) =>
        new Promise((done) => request.addEventListener("success", () => done(request.result)));
      const database = await result(indexedDB.open("fewest.photos", 1));
      return result(database.transaction("photos").objectStore("photos").count());
    }),
  );

test.each([
  { locale: "en-US", colorScheme: "light", photo: "Photo" },
  { locale: "zh-CN", colorScheme: "dark", photo: "照片" },
])("a photo is cut, given a blank and matched to the toy, in $locale", async ({ photo, ...options }) => {
  const page = await openOnPhone({}, options);
  const onward = async () => {
    await expectSheetFits(page);
    await expectAccessible(page);
    await page.locator(".sheet-actions .primary").tap();
  };
  await openSheet(page);
  await tap(page, photo);
  expect(await page.locator("[capture]").getAttribute("accept")).toBe("image/*");
  await give(page, await squares(page));
  await inCrop(page).toHaveLength(9);
  await onward();
  await piece(page, 2).tap();
  await onward();
  for (const cell of [2, 5]) await piece(page, cell).tap();
  await page.reload();
  for (const cell of [5, 4]) await piece(page, cell).tap();
  await onward();
  await textOf(page, ".figure").toBe("2");
  await box(page, "goal").toBe("1 2 0\n3 4 5\n6 7 8");
  await onBoard(page).toEqual([0, 1, 5, 3, 4, 6, 7, 8]);
  await page.locator(".moves button").last().tap();
  await onBoard(page).toEqual([0, 1, 3, 4, 5, 6, 7, 8]);
});

test("it shows in every view that has the board, with or without numbers", async () => {
  const page = await withPhoto(await openOnPhone());
  const numbered = await picture(page);
  await page.getByLabel("Show numbers").uncheck();
  expect(await picture(page)).not.toBe(numbered);
  for (const name of [/^Follow/, "Exercise", "Play it"]) {
    await page.getByRole("button", { name }).tap();
    await onBoard(page).toHaveLength(8);
  }
  await page.keyboard.press("ArrowDown");
  await onBoard(page).toEqual(SOLVED);
});

test("the crop follows a mouse, the keys and fingers", async () => {
  const page = await openOnPhone();
  await give(page, await squares(page));
  await inCrop(page).toHaveLength(9);
  for (let presses = 0; presses < 24; presses++) await page.keyboard.press("+");
  await inCrop(page).toEqual([4]);
  for (let presses = 0; presses < 30; presses++) await page.keyboard.press("ArrowLeft");
  await inCrop(page).toEqual([3]);
  await drag(page, [180, 110], [180, 470]);
  await inCrop(page).toEqual([0]);
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 280, id })) });
  await touch("touchStart", 30, 330);
  for (const apart of [100, 50, 20]) await touch("touchMove", 180 - apart, 180 + apart);
  await touch("touchEnd");
  await inCrop(page).toHaveLength(9);
  await page.getByRole("button", { name: "Turn a quarter clockwise" }).click();
  await inCrop(page).toEqual([6, 3, 0, 7, 4, 1, 8, 5, 2]);
  await page.getByRole("slider", { name: "Zoom" }).press("End");
  await finish(page);
  await onBoard(page).toEqual([4]);
});

test("a camera's rotation is respected", async () => {
  const page = await openOnPhone();
  const jpeg = await squares(page);
  // APP1 with one big-endian TIFF field: Orientation (0112), a short, 6 for a quarter turn clockwise.
  const exif = "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000";
  await give(
    page,
    Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(" ", ""), "hex"), jpeg.subarray(2)]),
  );
  await inCrop(page).toEqual([6, 3, 0, 7, 4, 1, 8, 5, 2]);
});

test.each(["drop", "paste"])("a picture opens by %s", async (way) => {
  const page = await openOnPhone();
  await page.locator("header").evaluate(
    (header, { way, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "toy.jpg", { type: "image/jpeg" }));
      const init = {
        dataTransfer: data,
        clipboardData: data,
        bubbles: true,
        composed: true,
        cancelable: true,
      };
      header.dispatchEvent(way === "drop" ? new DragEvent(way, init) : new ClipboardEvent(way, init));
    },
    { way, bytes: [...(await squares(page))] },
  );
  await inCrop(page).toHaveLength(9);
  await page.goBack();
  await sheetIsOpen(page).toBe(false);
  await headline(page).toBe("12 moves");
  await openSheet(page);
  await inCrop(page).toHaveLength(9);
});

/** All black, at a bit a pixel, so the file is small. */
function hugePng(side) {
  const chunk = (type, data) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, side >> 8, side & 255, 0, 0, side >> 8, side & 255, 1, 0, 0, 0, 0]);
  const rows = deflateSync(Buffer.alloc(side * (side / 8 + 1)));
  const signature = Buffer.from("89504e470d0a1a0a", "hex");
  return Buffer.concat([
    signature,
    chunk("IHDR", header),
    chunk("IDAT", rows),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

test("an oversized or unreadable photo is refused, and the one before stays", async () => {
  const page = await openOnPhone();
  const refusal = () => textOf(page, ".sheet > .error");
  await give(page, await squares(page));
  await inCrop(page).toHaveLength(9);
  await give(page, Buffer.from("\0\0\0\x18ftypheic"), "IMG_1.HEIC", "");
  await refusal().toMatch(/cannot read “IMG_1.HEIC”.*Use a JPEG or PNG/);
  await give(page, hugePng(12_000), "map.png", "image/png");
  await refusal().toContain("past the limit of 120 megapixels");
  await sheet(page).evaluate((dialog) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(30 * 2 ** 20 + 1)], "big.jpg", { type: "image/jpeg" }));
    dialog.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await refusal().toContain("“big.jpg” is past the limit of 30 MB");
  await inCrop(page).toHaveLength(9);
  await expectSheetFits(page);
});

test("it outlasts a reload and a change of language, and replacing or removing it is undone", async () => {
  const page = await withPhoto(await openOnPhone());
  const first = [0, 1, 2, 3, 4, 6, 7, 5];
  const undo = () => page.locator(".undo button").first().tap();
  await give(page, await squares(page, COLOURS.toReversed()));
  await finish(page);
  await onBoard(page).toEqual(first.map((square) => 8 - square));
  await storedPhotos(page).toBe(2);
  await page.reload();
  await onBoard(page).toEqual(first.map((square) => 8 - square));
  await undo();
  await onBoard(page).toEqual(first);
  await tap(page, "Remove the photo");
  await onBoard(page).toEqual([]);
  await headline(page).toBe("1 move");
  await storedPhotos(page).toBe(0);
  await undo();
  await storedPhotos(page).toBe(1);
  await tap(page, "中文");
  await onBoard(page).toEqual(first);
  await tap(page, "移除照片");
  await storedPhotos(page).toBe(0);
  await page.reload();
  await undo();
  await textOf(page, ".entry .error").toContain("本机上已没有这张照片");
});

test("it works for the visit where storage is banned", async () => {
  const page = await openOnPhone();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Banned", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await page.reload();
  await withPhoto(page);
  await page.reload();
  await textOf(page, ".entry .error").toContain("no longer on this device");
  await headline(page).toBe("1 move");
});

/** The address, and all that Share offers. */
async function shared(page) {
  await tap(page, "Share");
  await expect.poll(() => page.locator("[name=link]").inputValue()).toContain("start=");
  const texts = await page.locator(".snippet textarea").evaluateAll((all) => all.map(({ value }) => value));
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Download one HTML file")]);
  await page.locator(".preview .stage canvas").scrollIntoViewIfNeeded();
  await textOf(page, ".preview .figure").toBe("1");
  const preview = await squaresOn(page.locator(".preview .stage canvas"));
  await tap(page, "Close");
  return { address: page.url(), texts, preview, file: crc32(readFileSync(await download.path())) };
}

/** The figure that Save offers first, in each format that is a still picture. */
async function figures(page) {
  const sums = [];
  await tap(page, "Save a figure");
  for (const format of ["svg", "png"]) {
    await page.locator("dialog select").last().selectOption(format);
    await page.locator("dialog[aria-busy=false] img").waitFor();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.locator("dialog .primary").tap(),
    ]);
    sums.push(crc32(readFileSync(await download.path())));
  }
  await tap(page, "Close");
  return sums;
}

test("the photo never leaves the device", async () => {
  const page = await openOnPhone();
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await withPhoto(page);
  const withIt = [await shared(page), await figures(page)];
  await tap(page, "Remove the photo");
  expect(withIt).toEqual([await shared(page), await figures(page)]);
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([]);
});
