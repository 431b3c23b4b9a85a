/** Gear wears in fights, and takes an hour to mend or refit. */
import { countedRoller } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { ITEM_CONDITIONS, nameOf } from "../../rules/items/bag.ts";
import { fits } from "../../rules/items/fit.ts";
import { alter, holdingOf, holdingsOf, NOT_CARRIED, type Possession } from "../../rules/items/holdings.ts";
import { wearsOut } from "../../rules/items/item.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { SIZE_RULES } from "../../rules/size.ts";
import { HOUR } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import { type Game, hasTool, partyOf } from "../game.ts";
import { report } from "../report.ts";
import { whyRestless } from "./rest.ts";

const MENDING_TOOL = "mending";
export const WORK_SECONDS = HOUR;
/** Each weapon, armour and shield in use comes out the worse from one fight in so many. */
const FIGHTS_PER_WEAR = 15;

/** Call once for each member as a fight ends. */
export function wearGear(game: Game, member: Creature): void {
  const { content, world, state } = game;
  const roll = countedRoller(world.seed, "wear", `${state.fights} ${member.id}`, { rolls: 0 });
  for (const holding of holdingsOf(member)) {
    const { which, piece } = holding;
    const condition = ITEM_CONDITIONS[piece.condition ? ITEM_CONDITIONS.indexOf(piece.condition) + 1 : 0];
    if (typeof which === "number" || !wearsOut(entry(content.items, piece.item)) || !condition) continue;
    if (roll(FIGHTS_PER_WEAR) > 1) continue;
    alter(content, member, holding, { condition });
    report(game, { type: "gear_wore", who: member.id, item: nameOf(content, piece), condition });
  }
}

export function checkMend(game: Game, member: Creature, possession: Possession): Checked {
  const holding = holdingOf(member, possession);
  if (!holding) return NOT_CARRIED;
  const item = nameOf(game.content, holding.piece);
  if (!holding.piece.condition) return refuse(`${item} is sound.`);
  if (!hasTool(game, MENDING_TOOL)) return refuse("Nobody in the party has a tool for mending.");
  return whyRestless(game) ?? (() => {
    alter(game.content, member, holding, { condition: undefined });
    advance(game, WORK_SECONDS);
    report(game, { type: "mended", who: member.id, item });
  });
}

/** It is cut for whoever carries it, by any member who knows how. */
export function checkRefit(game: Game, member: Creature, possession: Possession): Checked {
  const { content } = game;
  const holding = holdingOf(member, possession);
  if (!holding) return NOT_CARRIED;
  const { size } = sheetOf(content, member.build);
  const item = nameOf(content, holding.piece);
  if (fits(entry(content.items, possession.item), holding.piece, size)) return refuse(`${item} fits ${member.name}.`);
  const wright = partyOf(game).find((one) =>
    isUp(one) && sheetOf(content, one.build).traits.some(({ grants }) => grants?.refits_gear)
  );
  if (!wright) return refuse("Nobody in the party knows how to refit gear.");
  return whyRestless(game) ?? (() => {
    alter(content, member, holding, { size: SIZE_RULES[size].wears });
    advance(game, WORK_SECONDS);
    report(game, { type: "refitted", who: wright.id, item, wearer: member.id });
  });
}
