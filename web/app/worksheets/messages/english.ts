import { count, number } from "../../../messages/numbers.js";
import type { Variety } from "../../../state/worksheet/variety.js";

export const english = {
  name: "Worksheets",
  about:
    "Set homework that gives each student puzzles of their own, and get a table of marks. It needs no account and no server.",
  newSheet: "New sheet",
  openFile: "Open a file…",
  saveFile: "Save to a file",
  untitled: "Untitled sheet",
  mine: "My sheets",
  toList: "‹ My sheets",
  sheetAbout: (questions: number, changed: string) => `${count(questions, "question")} · ${changed}`,
  ready: "Ready sheets",
  readyHint: "Opening one makes a copy for you to edit.",
  duplicate: "Duplicate",
  delete: "Delete",
  restore: "Restore",
  toolOn: (tool: string, title: string) => `${tool}: ${title}`,
  copyOf: (title: string) => `${title} (copy)`,
  deleted: (title: string) => `“${title}” is deleted.`,
  deletedSheets: (days: number) => `Deleted in the last ${days} days`,
  notKept:
    "This browser's storage is banned or full, so changes will be lost when the page closes. Save your sheet to a file.",
  notHere: "That sheet is not in this browser. Open its file, or ask for its link for a colleague.",
  forked: "Another tab has changed this sheet, so your changes go on in a copy. Both are in My sheets.",
  notOpened: (cause: string) => `The sheet could not be opened. ${cause}`,
  inFile: (name: string, cause: string) => `${name}: ${cause}`,
  notASheet: "This is not a worksheet's file. To mark students' work, open their sheet first.",

  stepsLabel: "Steps",
  steps: { questions: "Questions", preview: "Preview", share: "Share", mark: "Mark" },
  undo: "Undo the change to the sheet",
  redo: "Redo the change to the sheet",
  addFirst: "Add a question first.",
  mendFirst: "There is something to put right first:",

  add: "Add a question",
  asks: {
    route: "Find a route",
    count: "Count the moves",
    solvable: "Solvable or not",
    estimate: "Heuristic value",
    expansions: "Next node",
  },
  question: (at: number) => `Question ${at}`,
  inQuestion: (at: number, sentence: string) => `Question ${at}: ${sentence}`,
  moveUp: (at: number) => `Move question ${at} up`,
  moveDown: (at: number) => `Move question ${at} down`,
  duplicateQuestion: (at: number) => `Duplicate question ${at}`,
  remove: "Remove",
  removeQuestion: (at: number) => `Remove question ${at}`,
  removed: (at: number) => `Question ${at} is removed.`,
  total: (questions: number, points: number) => `${count(questions, "question")}, ${count(points, "point")}.`,
  full: (most: number) => `A sheet holds at most ${most}.`,
  fields: {
    title: "Title",
    sheetAttempts: "Attempts at each",
    classSize: "Class size",
    puzzle: "Puzzle",
    source: "Students get",
    ask: "Task",
    text: "Wording",
    size: "Rows × columns",
    least: "Fewest moves",
    most: "to",
    ownGoal: "Your goal",
    ties: "In a tie",
    count: "Nodes to pick",
    points: "Points",
    attempts: "Attempts",
  },
  thenAsks: (question: string) => `Followed by: ${question}`,
  sources: { generated: "A puzzle each", fixed: "The same puzzle" },
  ownGoal: "Another…",
  anyTie: "Any tied node is right",
  onlyTie: (rule: string) => `Only: ${rule}`,
  usePage: (puzzle: string) => `Use the puzzle on the page (${puzzle})`,
  removeField: "Remove this setting",
  trying: "Trying it out…",
  samples: { generated: "One student's puzzle", fixed: "Everyone's puzzle" },

  faults: {
    startMissing: "Type a puzzle, or use the one on the page.",
    range: (least: number) => `Give two whole numbers, from ${least} up, with the smaller first.`,
    unsuited: "This task does not suit this puzzle. Pick another.",
    unknown: (field: string) => `The file has a setting, “${field}”, that no question takes.`,
    classSize: "Give the number of students.",
  },
  warnings: {
    few({ puzzles, exact }: Variety, range?: [number, number]) {
      const what = exact ? count(puzzles, "board") : `about ${count(puzzles, "puzzle")}`;
      if (!range) return `There are only ${what} of this size. `;
      const moves =
        range[0] === range[1] ? count(range[0], "move") : range.map(number).join(" to ").concat(" moves");
      return `Only ${what} ${puzzles === 1 ? "is" : "are"} ${moves} out. `;
    },
    fewSomewhere: "Part of this range has few puzzles. ",
    sharing: (sharing: number, students: number, ranged: boolean) =>
      `In a class of ${number(students)}, about ${number(sharing)} will have the same one as someone else. ${ranged ? "Try another range." : "Pick a larger size."}`,
    sameCount: (steps: number) => `Every student's answer will be ${number(steps)}. Widen the range.`,
    samePuzzle: "Every student's answer will be the same. Give them a puzzle each.",
    givesAway: (other: number) =>
      `Question ${other} has the same puzzle, so the worked answer to one gives the other away.`,
  },

  versions: {
    changed: (when: string, opened: boolean) =>
      `The questions have changed since you ${opened ? "opened" : "shared"} this sheet (${when}). Work handed in for that version will not match this one.`,
    justChanged:
      "Work handed in for the earlier version will not match now. The way back is at the top of the sheet.",
    restore: "Go back to that version",
    copy: "Open it as a copy",
    restored: "The sheet is back at that version.",
    others: "Other versions that students may have",
    entry: (when: string, questions: number) => `${when} · ${count(questions, "question")}`,
  },

  preview: { as: "Preview as", anyone: "Student 1", answers: "Show this student's answers" },

  share: {
    trying: "Trying the questions out…",
    language: "Students' language",
    frozen: "A link or a file holds the sheet as it is now. After an edit, share it again.",
    links: "Links",
    unpublished:
      "This page is on your own computer, so these addresses work only here. Publish the dist folder and share from there, or use a file.",
    ways: {
      link: {
        label: "Link for students",
        hint: "They hand in a file or a code. It holds no answers, but the solver runs in their browser.",
      },
      iframe: {
        label: "Iframe",
        hint: "The link, inside a course page. It hides no more than the link does.",
      },
      script: {
        label: "Script and element",
        hint: "For pages where you can add a script. It hides no more than the link does.",
      },
      colleague: {
        label: "Link for a colleague",
        hint: "Opens a copy in this builder, which shows anyone's answers. Keep it from students.",
      },
    },
    filesTitle: "Files",
    files: {
      html: {
        label: "Offline file",
        hint: "One page that needs no network. It holds no answers, but it does hold the solver.",
      },
      scorm: {
        label: "SCORM zip",
        hint: "The LMS gives the name and takes the score. The student's browser works it out, so it can be forged.",
      },
      moodle: {
        label: "Moodle XML",
        hint: "For a question bank. Moodle does the marking, so students get neither the answers nor the solver.",
      },
      paper: {
        label: "Printable variants",
        hint: "A page to print. Students get neither the answers nor the solver, if you keep the key at its end.",
      },
    },
    leftOut: (questions: number[]) =>
      `Left out, as Moodle can mark only a number, or yes and no: ${questions.length > 1 ? "questions" : "question"} ${questions.join(", ")}.`,
    allLeftOut: "Moodle can mark only a number, or yes and no, and this sheet asks for neither.",
    variants: "Variants",
    names: "Or names, one a line",
    making: "Making the file",
    stop: "Stop",
    stopped: "Stopped.",
    saved: (name: string) => `Saved as ${name}.`,
  },
};

export type Words = typeof english;
