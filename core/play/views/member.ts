import { entry } from "../../math/table.ts";
import { MAX_LEVEL, xpForLevel } from "../../rules/character/levels.ts";
import { slotHolding } from "../../rules/items/equipment.ts";
import type { ItemDef, Slot } from "../../rules/items/item.ts";
import { type Sheet, sheetOf } from "../../rules/sheet.ts";
import { armourClass, initiativeBonus, speedInFeet } from "../../rules/stats.ts";
import type { Tally } from "../../rules/tally.ts";
import { type Game, partyOf } from "../game.ts";

export interface Belonging {
  readonly item: ItemDef;
  readonly count: number;
  readonly slot?: Slot;
}

/** All that the player may know of a member of the party. */
export interface MemberView {
  readonly name: string;
  readonly sheet: Sheet;
  readonly ac: Tally;
  readonly speedFeet: Tally;
  readonly initiative: Tally;
  readonly xp: number;
  /** Absent at the highest level. */
  readonly nextLevelXp?: number;
  readonly belongings: readonly Belonging[];
}

export function observeMember(game: Game, id: string): MemberView | undefined {
  const self = partyOf(game).find((member) => member.id === id);
  if (!self) return undefined;
  const { content } = game;
  const sheet = sheetOf(content, self.build);
  const moment = { scene: { content, fight: game.state.fight }, self };
  const equipment = self.build.kind === "character" ? self.build.equipment : {};
  return {
    name: self.name,
    sheet,
    ac: armourClass(moment),
    speedFeet: speedInFeet(moment),
    initiative: initiativeBonus(moment),
    xp: self.xp,
    nextLevelXp: sheet.level < MAX_LEVEL ? xpForLevel(sheet.level + 1) : undefined,
    belongings: self.bag.map(({ item, count }) => ({
      item: entry(content.items, item),
      count,
      slot: slotHolding(equipment, item),
    })),
  };
}
