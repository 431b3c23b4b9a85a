/** The ways between levels. */
import { distance, type Point, samePoint } from "../../math/grid.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { SIGHT_RADIUS } from "../../rules/scene.ts";
import { MINUTE } from "../../world/clock.ts";
import type { Dungeon } from "../../world/dungeon/dungeon.ts";
import { advance } from "../advance.ts";
import { partyLevel } from "../fights/difficulty.ts";
import { foesInSight } from "../fights/encounter.ts";
import { type Game, heroOf } from "../game.ts";
import { bringParty } from "../party/following.ts";
import { report } from "../report.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { isCleared } from "./progress.ts";
import { type Below, floorUnderfoot, keptDelving } from "./state.ts";

const LANDING_TILES = 12;
const STAIRS_SECONDS = MINUTE;
const RETRACING_SECONDS_PER_FLOOR = 10 * MINUTE;
/** A mouth is within this many tiles of its site's point. */
const MOUTH_TILES = 12;
/** The size of party that a dungeon's level is reckoned for. */
const FULL_PARTY = 4;

/** A tile that leads to another level. */
export interface Stairway extends Point {
  readonly dungeon: Dungeon;
  readonly from: number;
  readonly to: number;
}

/** The dungeons whose mouths could be in sight. */
export function dungeonsAbout(game: Game): Dungeon[] {
  const { at } = heroOf(game);
  const sites = game.world.sites.filter((site) => distance(site, at) <= SIGHT_RADIUS + MOUTH_TILES);
  const town = game.ground.settlementAt(at.x, at.y);
  return [...sites, ...town ? [town] : []].flatMap(({ id }) => game.ground.dungeonOf(id) ?? []);
}

/** Those of the present floor, or on the surface the mouths nearby. */
export function stairwaysAbout(game: Game): Stairway[] {
  const here = floorUnderfoot(game);
  if (!here) return dungeonsAbout(game).map((dungeon) => ({ ...dungeon.mouth, dungeon, from: 0, to: 1 }));
  const { dungeon, floor: { up, down, level: from } } = here;
  return [{ ...up, dungeon, from, to: from - 1 }, ...down ? [{ ...down, dungeon, from, to: from + 1 }] : []];
}

/** Why a dungeon is more than the party should take on, if it is. */
export function warningOf(game: Game, { id, suitedLevel }: Dungeon): string | undefined {
  if (isCleared(game, id)) return undefined;
  const [level, size] = [partyLevel(game), game.state.party.length];
  if (level < suitedLevel) {
    return `It is ${level + 1 < suitedLevel ? "far " : ""}beyond your party, which is level ${level}.`;
  }
  // A level in hand makes up for about one missing member.
  return level - suitedLevel < FULL_PARTY - 1 - size
    ? `That is for a party of four, and you are ${size === 1 ? "alone" : "only two"}. Inns have companions for hire.`
    : undefined;
}

/** Puts the party round a tile of any level. */
export function arriveAt(game: Game, to: Point): void {
  bringParty(game, sceneOf(game, [to]), to, LANDING_TILES);
  game.state.unfinished = null;
  game.sight = undefined;
}

/** Puts the party at the head of a floor of a dungeon, or for level 0 at its mouth. */
export function goToLevel(game: Game, id: string, level: number): void {
  game.ground.freezeDungeon(id);
  keptDelving(game, id);
  const dungeon = game.ground.dungeonOf(id)!;
  arriveAt(game, dungeon.floors[level - 1]?.up ?? dungeon.mouth);
}

export function checkStairs(game: Game, at: Point): Checked {
  const way = stairwaysAbout(game).find((way) => samePoint(way, at));
  if (!way) return refuse("There are no stairs there.");
  if (game.state.law.arrest) return refuse("The watch is waiting for your answer.");
  const { dungeon, from, to } = way;
  return () => {
    const { id, name, kind, suitedLevel, floors } = dungeon;
    // The time passes first, so that the party lands among guards where they then are.
    advance(game, STAIRS_SECONDS);
    const foot = to < from ? floors[to - 1]?.down : undefined;
    if (foot) arriveAt(game, foot);
    else goToLevel(game, id, to);
    const warning = warningOf(game, dungeon);
    if (from === 0) report(game, { type: "dungeon_entered", id, name, kind, suitedLevel, warning });
    else report(game, to === 0 ? { type: "dungeon_left", name } : { type: "stairs_taken", level: to });
  };
}

export function checkLeave(game: Game, { dungeon: { id, name }, floor }: Below): Checked {
  if (!isCleared(game, id)) return refuse("The way out is not safe until the place is cleared. Take the stairs.");
  if (foesInSight(game).length > 0) return refuse("You cannot leave with foes in sight.");
  return () => {
    advance(game, floor.level * RETRACING_SECONDS_PER_FLOOR);
    goToLevel(game, id, 0);
    report(game, { type: "dungeon_left", name });
  };
}
