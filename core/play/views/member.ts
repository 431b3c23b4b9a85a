import { entry } from "../../math/table.ts";
import { createHero, type HeroChoices } from "../../rules/character/creation.ts";
import { MAX_LEVEL, xpForLevel } from "../../rules/character/levels.ts";
import type { Creature } from "../../rules/creature.ts";
import { bonuses } from "../../rules/effects/modifier.ts";
import type { Moment } from "../../rules/effects/predicate.ts";
import { slotHolding } from "../../rules/items/equipment.ts";
import type { ItemDef, Slot } from "../../rules/items/item.ts";
import { type Attack, type Sheet, sheetOf } from "../../rules/sheet.ts";
import { armourClass, initiativeBonus, speedInFeet } from "../../rules/stats.ts";
import { type Tally, tally } from "../../rules/tally.ts";
import { SURFACE } from "../../world/place.ts";
import type { Content } from "../content.ts";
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
  readonly hp: number;
  readonly ac: Tally;
  readonly speedFeet: Tally;
  readonly initiative: Tally;
  /** With the bonuses that hold whoever the target is. */
  readonly attacks: readonly { readonly attack: Attack; readonly toHit: Tally; readonly damageBonus: Tally }[];
  readonly xp: number;
  /** Absent at the highest level. */
  readonly nextLevelXp?: number;
  readonly belongings: readonly Belonging[];
}

function memberView(scene: Moment["scene"], self: Creature): MemberView {
  const sheet = sheetOf(scene.content, self.build);
  const moment = { scene, self };
  const equipment = self.build.kind === "character" ? self.build.equipment : {};
  return {
    name: self.name,
    sheet,
    hp: self.hp,
    ac: armourClass(moment),
    speedFeet: speedInFeet(moment),
    initiative: initiativeBonus(moment),
    attacks: sheet.attacks.map((attack) => ({
      attack,
      toHit: tally([...attack.toHit, ...bonuses({ ...moment, attack }, "attack")]),
      damageBonus: tally([...attack.damageBonus, ...bonuses({ ...moment, attack }, "damage")]),
    })),
    xp: self.xp,
    nextLevelXp: sheet.level < MAX_LEVEL ? xpForLevel(sheet.level + 1) : undefined,
    belongings: self.bag.map(({ item, count }) => ({
      item: entry(scene.content.items, item),
      count,
      slot: slotHolding(equipment, item),
    })),
  };
}

export function observeMember(game: Game, id: string): MemberView | undefined {
  const self = partyOf(game).find((member) => member.id === id);
  return self && memberView({ content: game.content, fight: game.state.fight }, self);
}

/** The hero that some choices would make. */
export function previewHero(content: Content, choices: HeroChoices): MemberView {
  return memberView(
    { content, fight: null },
    createHero(content, "", choices, { x: 0, y: 0, level: SURFACE, span: 1 }),
  );
}
