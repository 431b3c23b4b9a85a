/** Documents to read and what can be spotted in them, and the contraband that they tell of. */
import type { Creature } from "../../rules/creature.ts";
import type { Checked } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";
import type { Game } from "../game.ts";
import type { System } from "../systems.ts";
import type { Interaction } from "../views/walking.ts";
import { checkSellContraband, checkTakeContraband, contrabandOffers, sniffOut } from "./contraband.ts";
import { checkTakePaper, letFall, paperOffers } from "./finding.ts";
import { noticeHoards } from "./hoards.ts";
import { checkPickRow, checkReadPaper } from "./reading.ts";

export type { PapersContent } from "./content.ts";
export { isPapersEvent, narratePapers, type PapersEvent } from "./events.ts";
export { liftPapers } from "./finding.ts";
export { canStudy, givePaper, hasPaper } from "./reading.ts";
export { firstPapersState, type PapersState } from "./state.ts";
export { type HeldPaper, heldPapers, type PapersView, papersView } from "./view.ts";

export type PapersCommand =
  | { readonly type: "take_paper" | "read_paper"; readonly paper: string }
  /** `row` counts from 0. */
  | { readonly type: "pick_row"; readonly paper: string; readonly row: number }
  | { readonly type: "take_contraband"; readonly stash: string }
  | { readonly type: "sell_contraband"; readonly goods: string; readonly buyer: string };

const TYPES: Readonly<Record<PapersCommand["type"], true>> = {
  take_paper: true,
  read_paper: true,
  pick_row: true,
  take_contraband: true,
  sell_contraband: true,
};

export function isPapersCommand(command: Command): command is PapersCommand {
  return Object.hasOwn(TYPES, command.type);
}

export function checkPapers(game: Game, _member: Creature, command: PapersCommand): Checked {
  switch (command.type) {
    case "take_paper":
      return checkTakePaper(game, command.paper);
    case "read_paper":
      return checkReadPaper(game, command.paper);
    case "pick_row":
      return checkPickRow(game, command.paper, command.row);
    case "take_contraband":
      return checkTakeContraband(game, command.stash);
    case "sell_contraband":
      return checkSellContraband(game, command.goods, command.buyer);
  }
}

export function papersInteractions(game: Game): Interaction[] {
  return [...paperOffers(game), ...contrabandOffers(game)];
}

/** Between minutes the watch answers only to the hero's steps, so that it is all one how a wait is sliced. */
function onStock(game: Game): void {
  const { fight, party } = game.state;
  if (fight) return;
  noticeHoards(game);
  if (game.events.some((event) => event.type === "moved" && event.who === party[0])) sniffOut(game);
}

export const papers: System = {
  onMinute: sniffOut,
  onEvent: (game, event) => event.type === "died" ? letFall(game, event.who) : undefined,
  onStock,
};
