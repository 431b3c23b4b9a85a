/** Goods that can be stolen from a stash and sold to a fence, if the watch does not smell them first. */
import type { Checked } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";
import type { System } from "../system.ts";
import { checkSellContraband, checkTakeContraband, sniffOut } from "./dealing.ts";

export type { ContrabandContent } from "./content.ts";
export type { ContrabandEvent } from "./events.ts";
export { type ContrabandState, firstContrabandState } from "./state.ts";

export type ContrabandCommand =
  | { readonly type: "take_contraband"; readonly stash: string }
  | { readonly type: "sell_contraband"; readonly goods: string; readonly buyer: string };

export const isContrabandCommand = guardOf<ContrabandCommand>({ take_contraband: true, sell_contraband: true });

export function checkContraband(game: Game, command: ContrabandCommand): Checked {
  switch (command.type) {
    case "take_contraband":
      return checkTakeContraband(game, command.stash);
    case "sell_contraband":
      return checkSellContraband(game, command.goods, command.buyer);
  }
}

/** Between minutes the watch answers only to the hero's steps, so that it is all one how a wait is sliced. */
function onStock(game: Game): void {
  if (game.events.some((event) => event.type === "moved" && event.who === game.state.party[0])) sniffOut(game);
}

export const contraband: System = { onMinute: sniffOut, onStock };
