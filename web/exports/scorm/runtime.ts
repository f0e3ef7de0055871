// The script that joins a package's <fewest-worksheet> to its LMS. It runs before the element is defined.
import type { WorksheetElement } from "../../course/worksheet/worksheet-element.js";
import type { Language } from "../../messages/languages.js";
import type { Script } from "../../state/worksheet/script.js";
import { Lms } from "./lms.js";
import { MESSAGES } from "./messages.js";
import { Session } from "./session.js";
import { totalOf } from "./suspend.js";

const RETRY_MILLISECONDS = 10_000;

const element = document.querySelector("fewest-worksheet") as WorksheetElement;
const words = MESSAGES[document.documentElement.lang as Language];
const lms = Lms.find();
let session = lms && Session.open(lms);
let retry = 0;
let syncing = false;

/** While marks are not reaching the gradebook, the element offers its own ways to hand in. */
function show(recording: boolean, notice?: string): void {
  element.toggleAttribute("lms", recording);
  if (notice) element.setAttribute("notice", notice);
  else element.removeAttribute("notice");
}

function remark({ mode }: Session, script?: Script): string | undefined {
  const abridged =
    script && totalOf(script) > script.total && words.abridged(totalOf(script), script.possible);
  return abridged || (mode === "normal" ? undefined : words[mode]);
}

function sync(): void {
  // Taking in the LMS's work changes the score, which comes back here.
  if (syncing) return;
  clearTimeout(retry);
  if (!session) {
    show(false, lms ? words.unopened : words.missing);
    return;
  }
  syncing = true;
  const trouble = session.sync(element.script);
  syncing = false;
  show(!trouble, trouble ? words[trouble] : remark(session, element.script));
  if (trouble) retry = window.setTimeout(sync, RETRY_MILLISECONDS);
}

// Someone who browses must not see the worked answers to their own puzzles.
const student = session?.student;
if (session) element.setAttribute("student", session.mode === "browse" ? "preview" : session.student);
element.toggleAttribute("preview", session?.mode === "browse");
element.toggleAttribute("review", session?.mode === "review");
element.addEventListener("ready", sync);
element.addEventListener("score", sync);
sync();

// iOS fires no `beforeunload`.
addEventListener("pagehide", () => {
  sync();
  clearTimeout(retry);
  session?.close();
  session = undefined;
});

addEventListener("pageshow", ({ persisted }) => {
  const reopened = persisted && lms && Session.open(lms);
  if (reopened && reopened.student === student) session = reopened;
  if (persisted) sync();
});
