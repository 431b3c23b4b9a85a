/** When townspeople died, left and came back. Their trails outlast them, and have nothing for the time between. */
import { isAtLarge } from "../../society/people/whereabouts.ts";
import { MINUTE } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import type { Span } from "./footfalls.ts";

/** Few come back, so they are looked for only now and then. */
const RETURNS_EVERY = 10 * MINUTE;

/** Call on each whole minute, and after a fight. Whoever is away at the first call has been so all along. */
export function noteAbsences(game: Game): void {
  const { clock, gone, society: { away }, scent, scent: { absences } } = game.state;
  const dead = gone.slice(scent.goneNoted ?? 0).filter((id) => game.census.person(id));
  const isFirst = scent.goneNoted === null;
  scent.goneNoted = gone.length;
  for (const id of [...dead, ...away]) {
    const [last, since] = [absences[id], isFirst && away.includes(id) ? 0 : clock];
    if (last?.until !== null) absences[id] = { arrived: last?.until ?? 0, since, until: null };
  }
  if (clock % RETURNS_EVERY !== 0) return;
  for (const [id, absence] of Object.entries(absences)) {
    if (absence.until === null && isAtLarge(game, id)) absences[id] = { ...absence, until: clock };
  }
}

/** The parts of the time from `since` until now for which someone was on the map. */
export function spansAtLarge(game: Game, id: string, since: number): Span[] {
  const { clock, scent: { absences } } = game.state;
  const absence = absences[id];
  if (!absence) return [{ since, until: clock }];
  const before = absence.since > since ? [{ since: Math.max(since, absence.arrived), until: absence.since }] : [];
  const back = absence.until ?? (isAtLarge(game, id) ? clock : undefined);
  return back === undefined ? before : [...before, { since: Math.max(since, back), until: clock }];
}
