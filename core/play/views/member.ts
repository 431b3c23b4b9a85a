/** All that the player may know of a member of the party, or of someone who might become one. */
import type { Tactics } from "../../rules/ai/gambit.ts";
import type { Character } from "../../rules/character/character.ts";
import type { HeroChoices } from "../../rules/character/choices.ts";
import { createHero } from "../../rules/character/creation.ts";
import { levelForXp, MAX_LEVEL, xpForLevel } from "../../rules/character/levels.ts";
import { reactionsOf } from "../../rules/combat/reactions.ts";
import type { Creature } from "../../rules/creature.ts";
import type { Setting } from "../../rules/effects/predicate.ts";
import type { Burden } from "../../rules/items/burdens.ts";
import { holdingsOf } from "../../rules/items/holdings.ts";
import { burdenOf, weighDown, weightCarried } from "../../rules/items/load.ts";
import { usesLeft, whyUnready } from "../../rules/powers/use_power.ts";
import { OPEN_GROUND, type Scene } from "../../rules/scene.ts";
import { SURFACE } from "../../world/place.ts";
import { hiringFee, recruitsHere } from "../commands/hiring.ts";
import { NO_TACTICS } from "../commands/orders.ts";
import type { Content } from "../content.ts";
import { type Game, partyOf } from "../game.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { type Belonging, belongingOf } from "./belongings.ts";
import { type Card, cardOf, type Rolls, rollsOf } from "./cards.ts";

export interface Readiness {
  /** Absent for a power that has no limit. */
  readonly usesLeft?: number;
  /** What the member lacks for it, such as MP. */
  readonly unready?: string;
}

export interface MemberView extends Card {
  /** Absent for a member that is a template. */
  readonly character?: Character;
  readonly mp: number;
  /** Of each of its powers, by id. */
  readonly readiness: Readonly<Record<string, Readiness>>;
  readonly xp: number;
  /** Absent at the highest level. */
  readonly nextLevelXp?: number;
  /** Whether it has the XP for a level that it has not taken. */
  readonly hasEarnedLevel: boolean;
  /** Levels that `level_up` would take now. */
  readonly levelsDue: number;
  readonly levelsItself: boolean;
  readonly hitDiceLeft: number;
  /** The bag in the order that it was filled, and then what is in use. */
  readonly belongings: readonly Belonging[];
  readonly pounds: number;
  readonly burden?: Burden;
  readonly tactics: Tactics;
  readonly reactions: readonly string[];
  /** Saves and skills. They are worked out when asked for, so ask before the next command. */
  readonly rolls: () => Rolls;
}

export function memberView(scene: Setting, self: Creature): MemberView {
  const { content } = scene;
  const card = cardOf(scene, self);
  const { level } = card.sheet;
  return {
    ...card,
    character: self.build.kind === "character" ? self.build : undefined,
    mp: self.mp,
    readiness: Object.fromEntries(card.powers.map((power) => [
      power.id,
      { usesLeft: usesLeft(self, power), unready: whyUnready(scene, self, power)?.refused },
    ])),
    xp: self.xp,
    nextLevelXp: level < MAX_LEVEL ? xpForLevel(level + 1) : undefined,
    hasEarnedLevel: levelForXp(self.xp) > level,
    levelsDue: self.levelsDue,
    levelsItself: self.levelsItself,
    hitDiceLeft: level - self.hitDiceSpent,
    belongings: holdingsOf(self).map((holding) => belongingOf(content, card.sheet, holding)),
    pounds: weightCarried(content, self),
    burden: burdenOf(content, self),
    tactics: self.tactics ?? NO_TACTICS,
    reactions: reactionsOf(content, self),
    rolls: () => rollsOf(scene, self),
  };
}

/** A scene for trying something out on a copy: nothing is reported, and nothing may be rolled. */
export function rehearsal(content: Content, creatures: readonly Creature[] = []): Scene {
  const nothing = () => {};
  return {
    content,
    fight: null,
    creatures,
    board: OPEN_GROUND,
    forgiving: false,
    roll() {
      throw new Error("A preview rolls no dice.");
    },
    emit: nothing,
    admit: nothing,
    setFixture: nothing,
  };
}

/** A member as they would be after something is done to them. The member itself is left alone. */
export function supposing(scene: Scene, member: Creature, change: (copy: Creature) => void): MemberView {
  const copy = { ...member, bag: member.bag.map((stack) => ({ ...stack })) };
  change(copy);
  weighDown(scene, copy);
  return memberView(scene, copy);
}

export function observeMember(game: Game, id: string): MemberView | undefined {
  const party = partyOf(game);
  const self = party.find((member) => member.id === id);
  return self && memberView(game.state.fight ? sceneOf(game) : rehearsal(game.content, party), self);
}

/** Who is for hire, when the hero is in an inn. */
export function observeRecruits(game: Game): (MemberView & { readonly fee: number })[] | undefined {
  const recruits = game.state.fight ? undefined : recruitsHere(game);
  return recruits?.map((recruit) => ({
    ...memberView(rehearsal(game.content), recruit),
    fee: hiringFee(game),
  }));
}

/** The hero that some choices would make. They need not be complete, so long as every id in them is known. */
export function previewHero(content: Content, choices: HeroChoices, level = 1): MemberView {
  const hero = createHero(content, "", choices, { x: 0, y: 0, level: SURFACE, span: 1 }, level);
  return supposing(rehearsal(content), hero, () => {});
}
