import type { Point } from "../../math/grid.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Checked, isRefusal } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";
import { report } from "../report.ts";
import { isTileAtHand, OUT_OF_REACH } from "../surroundings/touch.ts";
import { checkCraft, type Commission } from "./crafting.ts";
import { checkGather, workableNode } from "./gathering.ts";
import { stationsOn } from "./stations.ts";

export type CraftsCommand =
  /** Looks over a node or a station within reach. It takes no time, and commits the party to nothing. */
  | { readonly type: "size_up"; readonly at: Point }
  /** The moves are a whole game of the node's pattern. */
  | { readonly type: "gather"; readonly at: Point; readonly moves: readonly number[] }
  | { readonly type: "craft" } & Commission;

export const isCraftsCommand = guardOf<CraftsCommand>({ size_up: true, gather: true, craft: true });

function checkSizeUp(game: Game, tile: Point): Checked {
  if (!isTileAtHand(game, tile)) return OUT_OF_REACH;
  const at = { x: tile.x, y: tile.y };
  if (stationsOn(game, at).length > 0) return () => report(game, { type: "sized_up", at, what: "station" });
  const node = workableNode(game, at);
  return isRefusal(node) ? node : () => report(game, { type: "sized_up", at, what: "node" });
}

export function checkCrafts(game: Game, member: Creature, command: CraftsCommand): Checked {
  switch (command.type) {
    case "size_up":
      return checkSizeUp(game, command.at);
    case "gather":
      return checkGather(game, member, command.at, command.moves);
    case "craft":
      return checkCraft(game, member, command);
  }
}
