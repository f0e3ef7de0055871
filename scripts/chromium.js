import { existsSync } from "node:fs";
import { attempt, fail, runPackage, which } from "./shell.js";

async function findChromium() {
  const { chromium } = await import("playwright-core");
  return [
    process.env.CHROME_BIN,
    which(["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** The path of a Chromium or Chrome. If there is none, it installs Debian's as root, or else Playwright's. */
export async function ensureChromium() {
  const found = await findChromium();
  if (found) return found;
  const apt = process.getuid?.() === 0 && which(["apt-get"]);
  const installed = apt && attempt(apt, ["update", "-qq"]) && attempt(apt, ["install", "-qqy", "chromium"]);
  if (!installed) runPackage("playwright-core", ["install", "chromium", "--no-shell"]);
  return (await findChromium()) ?? fail("could not get Chromium. Set CHROME_BIN to a Chromium or Chrome.");
}
