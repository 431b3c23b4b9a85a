import type { Point } from "../../math/grid.ts";
import type { Creature } from "../../rules/creature.ts";
import type { Checked } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";
import { checkAlms } from "./alms.ts";
import { checkAskWatch, checkPayFine, checkPlead, checkServeTime, type Plea } from "./arrest.ts";
import { checkAssault, checkResist } from "./brawls.ts";
import { checkPickPocket, checkRummage, checkSteal } from "./theft.ts";

/** A `target` is the id of a townsperson. Unless `lethal` is true, the party's blows only knock townspeople out. */
export type LawCommand =
  /** Looks into a chest or the like beside the hero, or empties it. */
  | { readonly type: "rummage" | "steal"; readonly at: Point }
  /** Stops looking. */
  | { readonly type: "leave_be" }
  | { readonly type: "pick_pocket"; readonly target: string }
  | { readonly type: "assault"; readonly target: string; readonly lethal?: boolean }
  | { readonly type: "ask_watch" | "pay_fine" | "serve_time" | "give_alms" }
  | { readonly type: "plead"; readonly skill: Plea }
  | { readonly type: "resist"; readonly lethal?: boolean };

export const isLawCommand = guardOf<LawCommand>({
  rummage: true,
  steal: true,
  leave_be: true,
  pick_pocket: true,
  assault: true,
  ask_watch: true,
  pay_fine: true,
  serve_time: true,
  give_alms: true,
  plead: true,
  resist: true,
});

export function checkLaw(game: Game, member: Creature, command: LawCommand): Checked {
  switch (command.type) {
    case "rummage":
      return checkRummage(game, command.at);
    case "leave_be":
      return () => game.state.law.rummaged = null;
    case "steal":
      return checkSteal(game, command.at);
    case "pick_pocket":
      return checkPickPocket(game, command.target);
    case "assault":
      return checkAssault(game, command.target, command.lethal);
    case "ask_watch":
      return checkAskWatch(game);
    case "pay_fine":
      return checkPayFine(game);
    case "serve_time":
      return checkServeTime(game);
    case "give_alms":
      return checkAlms(game);
    case "plead":
      return checkPlead(game, member, command.skill);
    case "resist":
      return checkResist(game, command.lethal);
  }
}
