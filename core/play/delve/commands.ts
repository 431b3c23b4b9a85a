import type { Point } from "../../math/grid.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { type Game, isTile } from "../game.ts";
import { guardOf } from "../guard.ts";
import { isAtHand, OUT_OF_REACH } from "../surroundings/touch.ts";
import { cacheIn, checkForce, checkOpenCache, checkPickCache } from "./caches.ts";
import { checkClimb } from "./climbs.ts";
import { checkRead } from "./inscriptions.ts";
import { checkPickDoor, checkUnlock } from "./locks.ts";
import { checkHoldStill } from "./quiet.ts";
import { checkSearch } from "./secrets.ts";
import { checkLeave, checkStairs } from "./stairs.ts";
import { floorUnderfoot } from "./state.ts";

export type DelveCommand =
  /** `at` is under the hero or within touch. Stairs include a mouth and a hatch. A door or a cache can be picked. */
  | {
    readonly type: "take_stairs" | "unlock" | "pick_lock" | "force_lock" | "open_cache" | "climb" | "read";
    readonly at: Point;
  }
  | { readonly type: "search" | "hold_still" }
  /** From anywhere in a dungeon that is cleared. */
  | { readonly type: "leave_dungeon" };

const ABOVE_GROUND = refuse("That is for under the ground.");

export const isDelveCommand = guardOf<DelveCommand>({
  take_stairs: true,
  unlock: true,
  pick_lock: true,
  force_lock: true,
  open_cache: true,
  climb: true,
  read: true,
  search: true,
  hold_still: true,
  leave_dungeon: true,
});

export function checkDelve(game: Game, command: DelveCommand): Checked {
  const here = floorUnderfoot(game);
  switch (command.type) {
    case "search":
      return here ? checkSearch(game, here) : ABOVE_GROUND;
    case "hold_still":
      return here ? checkHoldStill(game) : ABOVE_GROUND;
    case "leave_dungeon":
      return here ? checkLeave(game, here) : ABOVE_GROUND;
  }
  if (!isTile(command.at)) return refuse("That is not a tile.");
  const at = { x: command.at.x, y: command.at.y };
  if (!isAtHand(game, at)) return OUT_OF_REACH;
  if (command.type === "take_stairs") return checkStairs(game, at);
  if (!here) return ABOVE_GROUND;
  switch (command.type) {
    case "unlock":
      return checkUnlock(game, here, at);
    case "pick_lock":
      return (cacheIn(game, here, at) ? checkPickCache : checkPickDoor)(game, here, at);
    case "force_lock":
      return checkForce(game, here, at);
    case "open_cache":
      return checkOpenCache(game, here, at);
    case "climb":
      return checkClimb(game, here, at);
    case "read":
      return checkRead(game, here, at);
  }
}
