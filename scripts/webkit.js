// A smoke test in WebKitGTK, which has Safari's engine. It needs a display, and makes one where there is none.
import { fail, run, which } from "./shell.js";

const driver = which(["WebKitWebDriver"]);
const display =
  process.env.DISPLAY || process.env.WAYLAND_DISPLAY ? [] : [which(["xvfb-run"]), "--auto-servernum"];
if (!driver || display.includes(undefined))
  fail("this needs WebKitWebDriver and a display. On Debian: apt-get install webkit2gtk-driver xvfb xauth");

await import("./build.js");
const [program = "", ...args] = [...display, process.execPath, "--test", "tests/webkit/smoke.js"].map(String);
run(program, args, { stdio: "inherit" });
