// Browser tests in an ordinary Firefox, through WebDriver BiDi. Arguments go to Vitest, in place of the usual files.
import { existsSync } from "node:fs";
import { fail, runPackage, which } from "./shell.js";

/** The files that ask nothing of the driver that only Chromium's can do. */
const USUAL = ["driving", "modes", "worker-engine"].map((name) => `tests/browser/${name}.test.js`);

const firefox =
  [
    process.env.FIREFOX_BIN,
    which(["firefox", "firefox-esr"]),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ].find((path) => path && existsSync(path)) ??
  fail("could not find Firefox. Install it (on Debian: apt-get install firefox-esr), or set FIREFOX_BIN.");

await import("./build.js");
const filters = process.argv.slice(2);
const env = { ...process.env, FEWEST_FIREFOX: firefox };
runPackage("vitest", ["run", ...(filters.length > 0 ? filters : USUAL)], { stdio: "inherit", env });
