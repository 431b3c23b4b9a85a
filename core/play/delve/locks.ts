/** Locked doors, and the picking of any lock. */
import { type Point, samePoint } from "../../math/grid.ts";
import { explore, WALL } from "../../math/path.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { MINUTE } from "../../world/clock.ts";
import type { Lock } from "../../world/dungeon/dungeon.ts";
import { type Game, heroOf } from "../game.ts";
import { resultOf, type Trial, undergo } from "../party/trials.ts";
import { report } from "../report.ts";
import { keyName, type Unlocking } from "./events.ts";
import { layOpen } from "./opening.ts";
import { type Below, delvingOf, stillShut } from "./state.ts";
import { toil } from "./toil.ts";

const PICKING_SECONDS = 2 * MINUTE;
/** More than any walk on one floor, so that the cost of a way counts the doors on it. */
const DOOR_COST = 10_000;
const NO_LOCK = refuse("There is no lock there.");

function lockIn(game: Game, { dungeon, floor }: Below, at: Point): Lock | undefined {
  return stillShut(game, dungeon, floor.locks).find((lock) => samePoint(lock, at));
}

export function pickingOf(id: string, dc: number): Trial {
  return { id: `${id}:pick`, what: "sleight_of_hand", dc };
}

export function isUntried(game: Game, { id }: Trial): boolean {
  return resultOf(game, id) === undefined;
}

export function isPickable(game: Game, { id, dc }: Lock): boolean {
  return isUntried(game, pickingOf(id, dc));
}

/** `open` is what follows if the lock yields. */
export function checkPicking(game: Game, trial: Trial, open: () => void): Checked {
  if (!isUntried(game, trial)) return refuse("You have tried your best at picking this lock.");
  return () =>
    toil(game, PICKING_SECONDS, () => {
      if (undergo(game, trial)) open();
      else report(game, { type: "lock_held", against: "picking" });
    });
}

/** Whether a door stands between the hero and the stairs up, as it can after a fall or a climb. */
function isInside(game: Game, here: Below, lock: Lock): boolean {
  const shut = stillShut(game, here.dungeon, here.floor.locks);
  const cost = (x: number, y: number) =>
    game.ground.passageAt(x, y) !== "blocked"
      ? 1
      : shut.some((door) => door.x === x && door.y === y)
      ? DOOR_COST
      : WALL;
  const reach = explore({ bounds: here.floor, cost, diagonal: 1, cheapest: 1 }, here.floor.up, Infinity);
  const doorsTo = (tile: Point) => Math.floor(reach.costTo(tile) / DOOR_COST);
  return doorsTo(heroOf(game).at) >= doorsTo(lock);
}

export function hasKey(game: Game, { dungeon }: Below, { key }: Lock): boolean {
  return delvingOf(game, dungeon.id).keys.includes(key);
}

/** How a door beside the hero opens with no check, if it does. One always opens from inside, so nobody is shut in. */
export function sureWayOf(game: Game, here: Below, lock: Lock): Unlocking | undefined {
  return hasKey(game, here, lock) ? "key" : isInside(game, here, lock) ? "unbarred" : undefined;
}

function openDoor(game: Game, { dungeon }: Below, lock: Lock, how: Unlocking): void {
  report(game, { type: "lock_opened", how, key: lock.key });
  layOpen(game, dungeon, lock, lock.opened);
}

export function checkUnlock(game: Game, here: Below, at: Point): Checked {
  const lock = lockIn(game, here, at);
  if (!lock) return NO_LOCK;
  const how = sureWayOf(game, here, lock);
  return how ? () => openDoor(game, here, lock, how) : refuse(`You need the ${keyName(lock.key)}.`);
}

export function checkPickDoor(game: Game, here: Below, at: Point): Checked {
  const lock = lockIn(game, here, at);
  return lock ? checkPicking(game, pickingOf(lock.id, lock.dc), () => openDoor(game, here, lock, "picked")) : NO_LOCK;
}
