/** What the party knows of the floor that it is on, and of the ways down that it can see. */
import { formatDice } from "../../math/dice.ts";
import type { Point, Rect } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { checkName } from "../../rules/checks.ts";
import { suitedLevelOf } from "../../world/dungeon/levels.ts";
import type { Ground } from "../../world/ground/ground.ts";
import type { Game } from "../game.ts";
import { resultOf } from "../party/trials.ts";
import { isRemembered } from "../surroundings/memory.ts";
import { partySees } from "../surroundings/perception.ts";
import { cacheName, nextTry, waysInto } from "./caches.ts";
import { climbName } from "./climbs.ts";
import { keyName } from "./events.ts";
import { type Peril, perilsOf } from "./hazards.ts";
import { hasKey, isPickable } from "./locks.ts";
import { pilesSeen } from "./spoils.ts";
import { dungeonsAbout, stairwaysAbout, warningOf } from "./stairs.ts";
import { type Below, delvingOf, floorUnderfoot, stillShut } from "./state.ts";

/** A way down from the surface. */
export interface MouthView extends Point {
  readonly id: string;
  readonly name: string;
  readonly suitedLevel: number;
  readonly cleared: boolean;
  /** Present if the place is beyond the party. */
  readonly warning?: string;
}

/** Each list holds only what has been seen. */
export interface FloorView {
  /** The dungeon's. */
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly suitedLevel: number;
  readonly cleared: boolean;
  readonly level: number;
  readonly area: Rect;
  /** `to` is a level. */
  readonly stairs: readonly (Point & { readonly way: "up" | "down"; readonly to: number })[];
  /** Doors still locked. `key` is a name, such as "brass key". */
  readonly locks: readonly (Point & { readonly key: string; readonly held: boolean; readonly pickable: boolean })[];
  /** Those not yet opened. A `jammed` one has beaten both picking and forcing. */
  readonly caches: readonly (Point & { readonly name: string; readonly lock: "none" | "locked" | "jammed" })[];
  readonly inscriptions: readonly (Point & { readonly read: boolean })[];
  /** `made` is absent until it has been tried. */
  readonly climbs: readonly (Point & { readonly name: string; readonly made?: boolean })[];
  /** Those not yet walked into. `risk` is in words. */
  readonly hazards: readonly { readonly name: string; readonly risk: string; readonly tiles: readonly Point[] }[];
  /** Bodies, and things left on the ground. */
  readonly piles: readonly Point[];
  /** The names of the keys held for this dungeon that still have a lock to open. */
  readonly keys: readonly string[];
}

export interface DelveView {
  /** Present under the ground. */
  readonly floor?: FloorView;
  /** Those in sight. */
  readonly mouths: readonly MouthView[];
  /** Those that have been discovered. */
  readonly sites: readonly { readonly id: string; readonly suitedLevel: number; readonly cleared: boolean }[];
  /** Ids of the sites, and the settlements with cellars, that have been cleared. */
  readonly cleared: readonly string[];
}

export function seenOf<T extends Point>(game: Game, things: readonly T[]): T[] {
  return things.filter((thing) => isRemembered(game, thing));
}

function riskOf({ content }: Game, { def: { damage, type, condition }, trial }: Peril): string {
  const also = condition ? ` and is ${entry(content.conditions, condition).name.toLowerCase()} in the next fight` : "";
  return `${checkName(trial.what)} DC ${trial.dc}, or everyone takes ${formatDice(damage)} ${type} damage${also}`;
}

function floorView(game: Game, here: Below): FloorView {
  const { dungeon, floor } = here;
  const { id, name, kind, suitedLevel } = dungeon;
  const { cleared, keys, read } = delvingOf(game, id);
  const at = ({ x, y }: Point) => ({ x, y });
  const hasLock = (key: string) =>
    dungeon.floors.some(({ locks }) => stillShut(game, dungeon, locks).some((lock) => lock.key === key));
  return {
    id,
    name,
    kind,
    suitedLevel,
    cleared,
    level: floor.level,
    area: { ...at(floor), width: floor.width, height: floor.height },
    stairs: seenOf(game, stairwaysAbout(game))
      .map(({ x, y, from, to }) => ({ x, y, to, way: to < from ? "up" : "down" })),
    locks: seenOf(game, stillShut(game, dungeon, floor.locks)).map((lock) => ({
      ...at(lock),
      key: keyName(lock.key),
      held: hasKey(game, here, lock),
      pickable: isPickable(game, lock),
    })),
    caches: seenOf(game, stillShut(game, dungeon, floor.caches)).map((cache) => ({
      ...at(cache),
      name: cacheName(game, cache),
      lock: !waysInto(dungeon, cache) ? "none" : nextTry(game, dungeon, cache) ? "locked" : "jammed",
    })),
    inscriptions: seenOf(game, floor.inscriptions).map((one) => ({ ...at(one), read: Object.hasOwn(read, one.id) })),
    climbs: seenOf(game, floor.climbs)
      .map((climb) => ({ ...at(climb), name: climbName(game, climb), made: resultOf(game, climb.id) })),
    hazards: perilsOf(game, here).flatMap((peril) => {
      const tiles = seenOf(game, peril.tiles).map(at);
      return tiles.length > 0 ? [{ name: peril.name, risk: riskOf(game, peril), tiles }] : [];
    }),
    piles: pilesSeen(game, here).map((pile) => at(pile.at)),
    keys: keys.filter(hasLock).map(keyName),
  };
}

function mouthsInSight(game: Game): MouthView[] {
  return dungeonsAbout(game).filter(({ mouth }) => partySees(game, mouth)).map((dungeon) => {
    const { id, name, suitedLevel, mouth } = dungeon;
    return { ...mouth, id, name, suitedLevel, cleared: delvingOf(game, id).cleared, warning: warningOf(game, dungeon) };
  });
}

/** They are asked for at every step, and never change. */
const SUITED_LEVELS = new WeakMap<Ground, ReadonlyMap<string, number>>();

function suitedLevels({ ground, world, content }: Game): ReadonlyMap<string, number> {
  const levels = SUITED_LEVELS.get(ground) ??
    new Map(world.sites.map((site) => [site.id, suitedLevelOf(world, content, site)]));
  SUITED_LEVELS.set(ground, levels);
  return levels;
}

export function delveView(game: Game): DelveView {
  const { delve: { dungeons }, journey, discovered } = game.state;
  const cleared = Object.keys(dungeons).filter((id) => dungeons[id]!.cleared);
  const levels = suitedLevels(game);
  const sites = discovered.filter((id) => levels.has(id))
    .map((id) => ({ id, suitedLevel: levels.get(id)!, cleared: cleared.includes(id) }));
  const here = floorUnderfoot(game);
  if (here) return { floor: floorView(game, here), mouths: [], sites, cleared };
  // A journey would make a whole dungeon for each site that it passed.
  return { mouths: journey ? [] : mouthsInSight(game), sites, cleared };
}
