/** A guard who has not been disturbed paces a loop round its post. Where it is follows from the clock alone. */
import { distance, type Point } from "../math/grid.ts";
import type { Creature } from "../rules/creature.ts";
import { sheetOf } from "../rules/sheet.ts";
import type { Game } from "./game.ts";

/** About one of the hero's steps across country. */
const PACE_SECONDS = 32;
const BEAT: readonly Point[] = [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1]]
  .map(([x = 0, y = 0]) => ({ x, y }));

/** They keep in step, and each stops short of what is in its way, so no two ever meet. */
export function sendOnPatrol(game: Game, untouched: readonly Creature[], kept: readonly Creature[]): void {
  const guards = untouched.filter(({ side, build, at }) =>
    side === "hostile" && at.span === 1 && sheetOf(game.content, build).template?.behavior === "site_guard"
  );
  if (guards.length === 0) return;
  const posts = untouched.map(({ at }) => at);
  const offset = BEAT[Math.floor(game.state.clock / PACE_SECONDS) % BEAT.length]!;
  for (const guard of guards) {
    const to = { ...guard.at, x: guard.at.x + offset.x, y: guard.at.y + offset.y };
    const isTaken = [...posts, ...kept.map(({ at }) => at)].some((body) => distance(body, to) === 0);
    if (!isTaken && game.ground.passageAt(to.x, to.y) !== "blocked") guard.at = to;
  }
}
