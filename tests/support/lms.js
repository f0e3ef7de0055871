// An LMS around scorm-again, which plays a SCORM 1.2 zip in a frame and keeps each student's record between visits.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { newPage } from "./browser.js";
import { serve } from "./serve.js";
import { find, parseXml } from "./xml.js";

const RUNTIME = new URL("../../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url);

/** Runs in the LMS's page. Only a commit reaches `lms.record`, as only a commit would reach a server. */
function install({ record, failing, reopens }) {
  const lms = { record, failing, calls: [] };
  let runtime;
  let error;
  const begin = () => {
    runtime = new Scorm12API({ logLevel: 5 });
    const { total_time, session_time, exit, ...core } = lms.record.core;
    runtime.loadFromJSON({ cmi: { core, suspend_data: lms.record.suspend_data } });
  };
  begin();
  const call = (name, ...values) => {
    lms.calls.push([name, ...values]);
    // scorm-again allows more than the standard does.
    const tooLong = values[0] === "cmi.suspend_data" && values[1]?.length > 4096;
    const fails = lms.failing.some((each) => each === name || each === `${name} ${values[0]}`);
    error = tooLong ? "405" : fails ? "101" : undefined;
    if (error) return name === "LMSGetValue" ? "" : "false";
    const result = runtime[name](...values);
    if (result === "true" && (name === "LMSCommit" || name === "LMSFinish")) {
      const { core, suspend_data } = JSON.parse(JSON.stringify(runtime.cmi));
      lms.record = { core, suspend_data };
    }
    if (name === "LMSFinish" && reopens) begin();
    return result;
  };
  window.lms = lms;
  window.API = { LMSGetLastError: () => error ?? runtime.LMSGetLastError() };
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"])
    window.API[name] = (...values) => call(name, ...values);
}

/** `records` has each student's `{ core, suspend_data }` as of their last `leave()`. `url` is the package's own page. */
export async function lmsWith(zip) {
  const files = Object.entries(unzipSync(new Uint8Array(zip))).map(([name, bytes]) => [
    `/package/${name}`,
    [strFromU8(bytes)],
  ]);
  const pages = {
    ...Object.fromEntries(files),
    "/scorm12.js": [readFileSync(RUNTIME, "utf8")],
    "/course": [
      `<!doctype html><html lang="en"><title>Course</title><script src="/scorm12.js"></script>
       <body style="margin: 0"><iframe name="activity" title="Activity" style="display: block; width: 100%; height: 100vh; border: 0"></iframe>`,
    ],
  };
  const site = await serve(import.meta.dirname, pages);
  const { href } = find(parseXml(pages["/package/imsmanifest.xml"][0]), "resources/resource").attributes;
  const [url, records] = [`${site}/package/${href}`, {}];

  /**
   * Opens the package on a machine with empty storage; or, given an earlier visit's `page`, on that one.
   * `failing` lists calls, as "LMSCommit" or "LMSGetValue cmi.suspend_data". With `reopens` a finished session
   * can begin again, as in Moodle; with `popup` the package has a window of its own.
   */
  async function launch(student, { page, mode = "normal", failing = [], reopens, popup, ...options } = {}) {
    page ??= await newPage(options);
    await page.goto(`${site}/course`);
    const { core, suspend_data = "" } = records[student] ?? {};
    const record = { core: { ...core, student_id: student, lesson_mode: mode }, suspend_data };
    await page.evaluate(install, { record, failing, reopens });
    const opened = popup && page.waitForEvent("popup");
    await page.evaluate(([to, target]) => void open(to, target), [url, popup ? "_blank" : "activity"]);
    const frame = popup ? await opened : page.frames()[1];
    await frame.waitForURL(url);
    const visit = {
      page,
      /** The package's page. */
      frame,
      record: () => page.evaluate(() => lms.record),
      calls: () => page.evaluate(() => lms.calls),
      fail: (...calls) => page.evaluate((failing) => void Object.assign(lms, { failing }), calls),
      /** Goes on to another page, and gives the record. */
      async leave() {
        await frame.goto("about:blank");
        records[student] = await visit.record();
        return records[student];
      },
    };
    await frame.waitForFunction(
      () => document.querySelector("fewest-worksheet").submission || !document.querySelector("[student]"),
    );
    return visit;
  }
  return { url, records, launch };
}
