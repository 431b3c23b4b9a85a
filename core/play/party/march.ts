/** What walking costs the party: time, which a heavy load stretches, and past a day's march its strength. */
import { sum } from "../../math/dice.ts";
import type { Point } from "../../math/grid.ts";
import { rollSave } from "../../rules/checks.ts";
import { conditionsWithRole } from "../../rules/conditions/condition.ts";
import { befall, isImmuneTo } from "../../rules/conditions/lifecycle.ts";
import { isUp } from "../../rules/creature.ts";
import { OPEN_GROUND } from "../../rules/scene.ts";
import { speedInFeet } from "../../rules/stats.ts";
import { HOUR } from "../../world/clock.ts";
import { isInCountry, isPaved } from "../../world/travel/pace.ts";
import { advance } from "../advance.ts";
import { type Game, partyOf } from "../game.ts";
import { report } from "../report.ts";
import { mountPace } from "../roads/mounts.ts";
import { isSheltered, skyPace } from "../sky/weather.ts";
import { sceneOf } from "../surroundings/scene.ts";

export const DAYS_MARCH_SECONDS = 12 * HOUR;
/** The save for the first hour past a day's march is 1 more than this, and so on. */
const MARCH_DC = 10;
const SLOWEST_PACE = 0.25;

/** From 1 down: the share of their own speed that is left to whoever is most hindered. */
export function paceOf(game: Game): number {
  const creatures = partyOf(game);
  const scene = { content: game.content, creatures, fight: null, board: OPEN_GROUND };
  const shares = creatures.map((self) => {
    const { total, terms } = speedInFeet({ scene, self });
    const unhindered = sum(terms.map(({ value }) => Math.max(0, value)));
    return unhindered > 0 ? total / unhindered : 1;
  });
  return Math.max(SLOWEST_PACE, Math.min(1, ...shares));
}

/** The pace of one step on to a tile. Mounts and the sky count only in open country. */
export function stepPace(game: Game, to: Point): number {
  const { ground } = game;
  if (!isInCountry(ground, to)) return paceOf(game);
  const sky = isSheltered(ground, to) ? 1 : skyPace(game);
  return paceOf(game) * sky * mountPace(game, ground.biomeAt(to.x, to.y), isPaved(ground, to));
}

export function atPace(seconds: number, pace: number): number {
  return Math.round(seconds / pace);
}

/** Each failed save brings the next stage of exhaustion. */
function strain(game: Game, hoursOver: number): void {
  const scene = sceneOf(game);
  for (const member of partyOf(game).filter(isUp)) {
    const stage = conditionsWithRole(game.content, "exhaustion")
      .find(({ id }) => !member.conditions.some((had) => had.id === id) && !isImmuneTo(scene, member, id));
    if (stage && !rollSave(scene, member, "CON", MARCH_DC + hoursOver, "a forced march")) {
      befall(scene, member, stage.id);
    }
  }
}

/** Passes the time of a walk across country. */
export function march(game: Game, seconds: number): void {
  const { state } = game;
  const hoursOver = () => Math.max(-1, Math.floor((state.marched - DAYS_MARCH_SECONDS - 1) / HOUR));
  const before = hoursOver();
  state.marched += seconds;
  advance(game, seconds);
  for (let hour = before + 1; hour <= hoursOver(); hour++) {
    if (hour === 0) report(game, { type: "footsore" });
    else strain(game, hour);
  }
}

/** Whether a journey stops for the night rather than begin a leg. */
export function campsBefore(legSeconds: number, marched: number, forced: boolean): boolean {
  return !forced && marched > 0 && marched + legSeconds > DAYS_MARCH_SECONDS;
}
