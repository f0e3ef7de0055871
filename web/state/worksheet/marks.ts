// Marking deals each student's questions again, and replays their answers.
import type { Core } from "../../engine/core.js";
import { type Diagnostic, isDiagnostic } from "../../engine/diagnostics/diagnostic.js";
import type { Errands } from "../../engine/errands.js";
import { Dealer } from "./deal.js";
import { fingerprint, pointsOf, type Sheet, sumOf } from "./sheet.js";
import { standing } from "./standing.js";
import { studentKey } from "./student.js";
import { goesOnFrom, type HandedIn, readSubmission, type Submission } from "./submission.js";

export interface Row {
  source: string;
  student: string;
  scores: number[];
  total: number;
  submission: Submission;
}

export interface QuestionMarks {
  points: number;
  /** The class's mean score over the points, from 0 to 1. */
  share: number;
  /** How many students scored in full, and how many gave no answer. */
  full: number;
  unanswered: number;
}

export interface Marks {
  /** One for each student, in the order handed in. */
  rows: Row[];
  refused: { source: string; fault: Diagnostic }[];
  questions: QuestionMarks[];
  possible: number;
}

function summaryOf(rows: Row[], points: number, index: number): QuestionMarks {
  const scores = rows.map((row) => row.scores[index] ?? 0);
  return {
    points,
    share: rows.length * points > 0 ? sumOf(scores) / (rows.length * points) : 1,
    full: scores.filter((score) => score >= points).length,
    unanswered: rows.filter(({ submission }) => !submission.attempts[index]?.length).length,
  };
}

/** Of two by one student the first counts, unless the second carries it on. A Diagnostic is a fault of the sheet's. */
export function* markAll(
  core: Core,
  sheet: Sheet,
  handedIn: HandedIn[],
  onProgress?: (done: number, total: number) => void,
  dealer: Pick<Dealer, "deal"> = new Dealer(core, sheet),
): Errands<Marks | Diagnostic> {
  const print = fingerprint(sheet);
  const rows = new Map<string, Row>();
  const refused: Marks["refused"] = [];

  function add(row: Row): void {
    const earlier = rows.get(studentKey(row.student));
    const carriesOn =
      earlier &&
      goesOnFrom(row.submission, earlier.submission) &&
      !goesOnFrom(earlier.submission, row.submission);
    const [kept, left] = earlier && !carriesOn ? [earlier, row] : [row, earlier];
    rows.set(studentKey(row.student), kept);
    if (!left) return;
    const values = { student: kept.student, source: kept.source, total: left.total };
    refused.push({ source: left.source, fault: { code: "submission-repeated", values } });
  }

  for (const [done, handed] of handedIn.entries()) {
    onProgress?.(done, handedIn.length);
    yield;
    const { source } = handed;
    const submission = "fault" in handed ? handed.fault : readSubmission(handed.json, sheet, print);
    if (isDiagnostic(submission)) {
      refused.push({ source, fault: submission });
      continue;
    }
    const hand = yield* dealer.deal(submission.student);
    if (isDiagnostic(hand) && rows.size === 0) return hand;
    if (isDiagnostic(hand)) {
      refused.push({ source, fault: hand });
      continue;
    }
    const scores = hand.map((dealt, index) => standing(core, dealt, submission.attempts[index] ?? []).score);
    add({ source, student: submission.student, scores, total: sumOf(scores), submission });
  }
  onProgress?.(handedIn.length, handedIn.length);
  const [marked, points] = [[...rows.values()], sheet.questions.map(pointsOf)];
  const questions = points.map((each, index) => summaryOf(marked, each, index));
  return { rows: marked, refused, questions, possible: sumOf(points) };
}

/** How many of the worst questions are named. */
export const WORST_SHOWN = 3;

/** Rounded down, so that a question on which any marks were lost never reads as 100%. */
export const percentOf = (share: number) => Math.floor(100 * share + 1e-9);

/** The numbers of the questions on which marks were lost, from 1, the worst first. */
export function worstQuestions({ questions }: Marks): number[] {
  const lost = questions
    .map(({ share }, index) => ({ share, number: index + 1 }))
    .filter(({ share }) => share < 1);
  return lost.sort((a, b) => a.share - b.share).map(({ number }) => number);
}

/** With its headings, for a CSV. */
export function marksTable({ rows, questions, possible }: Marks): (string | number)[][] {
  return [
    ["student", ...questions.map((_, index) => `q${index + 1}`), "total", "possible"],
    ...rows.map(({ student, scores, total }) => [student, ...scores, total, possible]),
  ];
}
