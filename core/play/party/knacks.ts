import { type Creature, isUp } from "../../rules/creature.ts";
import { traitWith } from "../../rules/effects/grants.ts";
import type { Knack } from "../../rules/effects/knacks.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { type Game, partyOf } from "../game.ts";

/** The first of the party who is on their feet and has a knack. */
export function withKnack(game: Game, knack: Knack): Creature | undefined {
  return partyOf(game).find((member) => isUp(member) && traitWith(sheetOf(game.content, member.build).traits, knack));
}
