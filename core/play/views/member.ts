import { entry } from "../../math/table.ts";
import type { Tactics } from "../../rules/ai/gambit.ts";
import { createHero, type HeroChoices } from "../../rules/character/creation.ts";
import { MAX_LEVEL, xpForLevel } from "../../rules/character/levels.ts";
import { reactionsOf } from "../../rules/combat/reactions.ts";
import { type ConditionDef, conditionsOn } from "../../rules/conditions/condition.ts";
import type { Creature } from "../../rules/creature.ts";
import { bonuses } from "../../rules/effects/modifier.ts";
import type { Setting } from "../../rules/effects/predicate.ts";
import type { ItemDef, Slot } from "../../rules/items/item.ts";
import { slotsHolding } from "../../rules/items/wield.ts";
import type { PowerDef } from "../../rules/powers/power.ts";
import { ownPowers } from "../../rules/powers/use_power.ts";
import { creatureIn, OPEN_GROUND } from "../../rules/scene.ts";
import { type Attack, type Sheet, sheetOf } from "../../rules/sheet.ts";
import { armourClass, initiativeTest, powerDc, speedInFeet } from "../../rules/stats.ts";
import { type Tally, tally } from "../../rules/tally.ts";
import { SURFACE } from "../../world/place.ts";
import { hiringFee, recruitsHere } from "../commands/hiring.ts";
import { NO_TACTICS } from "../commands/orders.ts";
import type { Content } from "../content.ts";
import { type Game, partyOf } from "../game.ts";
import { perceives } from "../perception.ts";
import { sceneOf } from "../surroundings.ts";

export interface Belonging {
  readonly item: ItemDef;
  readonly count: number;
  readonly slots: readonly Slot[];
}

/** What the player may know of anyone in sight. */
export interface Card {
  readonly id: string;
  readonly name: string;
  readonly sheet: Sheet;
  readonly hp: number;
  readonly ac: Tally;
  readonly speedFeet: Tally;
  readonly initiative: Tally;
  readonly powerDc: Tally;
  /** With the bonuses that hold whoever the target is. */
  readonly attacks: readonly { readonly attack: Attack; readonly toHit: Tally; readonly damageBonus: Tally }[];
  readonly powers: readonly PowerDef[];
  readonly conditions: readonly ConditionDef[];
}

/** All that the player may know of a member of the party. */
export interface MemberView extends Card {
  readonly mp: number;
  readonly xp: number;
  /** Absent at the highest level. */
  readonly nextLevelXp?: number;
  readonly belongings: readonly Belonging[];
  readonly tactics: Tactics;
  readonly reactions: readonly string[];
}

function cardOf(scene: Setting, self: Creature): Card {
  const sheet = sheetOf(scene.content, self.build);
  const moment = { scene, self };
  return {
    id: self.id,
    name: self.name,
    sheet,
    hp: self.hp,
    ac: armourClass(moment),
    speedFeet: speedInFeet(moment),
    initiative: initiativeTest(moment).bonus,
    powerDc: powerDc(moment),
    attacks: sheet.attacks.map((attack) => ({
      attack,
      toHit: tally(attack.toHit, bonuses({ ...moment, attack }, "attack")),
      damageBonus: tally(attack.damageBonus, bonuses({ ...moment, attack }, "damage")),
    })),
    powers: ownPowers(scene.content, self),
    conditions: conditionsOn(scene.content, self),
  };
}

function memberView(scene: Setting, self: Creature): MemberView {
  const card = cardOf(scene, self);
  return {
    ...card,
    mp: self.mp,
    xp: self.xp,
    nextLevelXp: card.sheet.level < MAX_LEVEL ? xpForLevel(card.sheet.level + 1) : undefined,
    belongings: self.bag.map(({ item, count }) => ({
      item: entry(scene.content.items, item),
      count,
      slots: slotsHolding(self, item),
    })),
    tactics: self.tactics ?? NO_TACTICS,
    reactions: reactionsOf(scene.content, self),
  };
}

function alone(content: Content): Setting {
  return { content, fight: null, creatures: [], board: OPEN_GROUND };
}

export function observeMember(game: Game, id: string): MemberView | undefined {
  const party = partyOf(game);
  const self = party.find((member) => member.id === id);
  return self && memberView(game.state.fight ? sceneOf(game) : { ...alone(game.content), creatures: party }, self);
}

export function observeCard(game: Game, id: string): Card | undefined {
  const scene = sceneOf(game);
  const self = creatureIn(scene, id);
  return self && perceives(game, self) ? cardOf(scene, self) : undefined;
}

/** Who is for hire, when the hero is in an inn. */
export function observeRecruits(
  game: Game,
): { readonly fee: number; readonly recruits: readonly MemberView[] } | undefined {
  const recruits = game.state.fight ? undefined : recruitsHere(game);
  return recruits &&
    { fee: hiringFee(game), recruits: recruits.map((recruit) => memberView(alone(game.content), recruit)) };
}

/** The hero that some choices would make. */
export function previewHero(content: Content, choices: HeroChoices): MemberView {
  return memberView(alone(content), createHero(content, "", choices, { x: 0, y: 0, level: SURFACE, span: 1 }));
}
