import { type CheckReport, publicVerdict } from "../../engine/reports.js";
import type { Attempt } from "../../state/attempts.js";
import type { Game } from "../../state/game.js";
import { concealed } from "../../state/terms.js";
import type { ModeHost } from "../mode.js";

/** What the host may know of a judged answer. */
export function verdictFor({ kind, checked, helped }: Attempt, secret: boolean) {
  const report = checked as CheckReport;
  return { ...publicVerdict(secret ? concealed(kind, report) : report), helped };
}

/** Fires `attempt` for each answer that counts, when it is first judged, and `giveup`. */
export function announceAttempts(game: Game, emit: ModeHost["emit"]): void {
  const told = new Set(game.attempts.filter(({ checked }) => checked));
  let open = !game.revealed;
  game.onChange(() => {
    const { counted = game.attempts, left } = game.standing ?? {};
    const closed = game.revealed;
    const gaveUp = open && game.helped;
    open = !closed;
    for (const attempt of counted) {
      if (!attempt.checked || told.has(attempt)) continue;
      told.add(attempt);
      const limit = left !== undefined && { left };
      emit("attempt", { ...verdictFor(attempt, !closed), answer: attempt.answer, ...limit, closed });
    }
    if (gaveUp) emit("giveup", { attempts: counted.length });
  });
}
