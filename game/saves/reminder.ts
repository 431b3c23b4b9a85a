/** When to suggest an export. It goes by a run's play time, so a game that is left alone is never due. */
import { stored } from "../settings.ts";

export const REMINDER_SECONDS = 2 * 3600;

/** The play time of each run when it was first seen here, last exported or last reminded of. */
const marks = new Map<string, number>();
const keyOf = (run: string) => `theriapolis.exported.${run}`;

function markOf(run: string): number {
  return marks.get(run) ?? parseFloat(stored((storage) => storage.getItem(keyOf(run))) ?? "");
}

/** Exporting an older save after a newer brings the reminder no nearer. */
export function restartReminder(run: string, playSeconds: number): void {
  if (playSeconds < Math.floor(markOf(run))) return;
  marks.set(run, playSeconds);
  stored((storage) => storage.setItem(keyOf(run), String(playSeconds)));
}

/** Answers yes once for each long stretch of play. */
export function takeReminder(run: string, playSeconds: number): boolean {
  const mark = markOf(run);
  const isDue = playSeconds - mark >= REMINDER_SECONDS;
  if (isDue || Number.isNaN(mark)) restartReminder(run, playSeconds);
  return isDue;
}
