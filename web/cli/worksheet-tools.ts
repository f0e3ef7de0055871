// worksheet.cjs: what only `fewest worksheet` loads.
export { runErrands } from "../engine/errands.js";
export { wordResultsIn } from "../engine/reports.js";
export { EXPORTS, exportSheet } from "../exports/export-sheet.js";
export { createMarker } from "../state/worksheet/api.js";
export { isClutter, isTeachers } from "../state/worksheet/files.js";
export { markAll, marksTable, percentOf, WORST_SHOWN, worstQuestions } from "../state/worksheet/marks.js";
export { readSheet } from "../state/worksheet/read-sheet.js";
export { submissionsIn } from "../state/worksheet/submission.js";
