/** The sheets that the player may read: of anyone in sight, and in full of the party. */
import { ABILITIES, type Ability } from "../../rules/abilities.ts";
import { checkTest, passiveSum, saveTest } from "../../rules/checks.ts";
import { type ConditionDef, conditionsOn } from "../../rules/conditions/condition.ts";
import type { Creature } from "../../rules/creature.ts";
import type { Edge, Test } from "../../rules/d20.ts";
import { flaggedBy } from "../../rules/effects/influences.ts";
import { bonuses, edgeOn } from "../../rules/effects/modifier.ts";
import type { Moment, Setting } from "../../rules/effects/predicate.ts";
import type { PowerDef } from "../../rules/powers/power.ts";
import { ownPowers } from "../../rules/powers/use_power.ts";
import { creatureIn } from "../../rules/scene.ts";
import { type Attack, type Sheet, sheetOf } from "../../rules/sheet.ts";
import { FEET_PER_TILE } from "../../rules/size.ts";
import { type Skill, SKILLS } from "../../rules/skills.ts";
import { armourClass, attacksPerAction, initiativeTest, powerDc, speedInFeet } from "../../rules/stats.ts";
import { type Tally, tally } from "../../rules/tally.ts";
import { knowledgeOf } from "../../society/knowledge/beliefs.ts";
import { mentions } from "../../society/knowledge/subjects.ts";
import { factText } from "../../society/knowledge/words.ts";
import { PARTY } from "../../society/society.ts";
import { asObserved } from "../codex/bestiary.ts";
import type { Game } from "../game.ts";
import { perceives } from "../surroundings/perception.ts";
import { sceneOf } from "../surroundings/scene.ts";

export interface Card {
  readonly id: string;
  readonly name: string;
  readonly sheet: Sheet;
  readonly hp: number;
  readonly ac: Tally;
  readonly speedFeet: Tally;
  readonly speedTiles: Tally;
  readonly initiative: Test;
  readonly powerDc: Tally;
  /** With the bonuses that hold whoever the target is. */
  readonly attacks: readonly {
    readonly attack: Attack;
    readonly toHit: Tally;
    readonly edge: Edge;
    readonly damageBonus: Tally;
  }[];
  readonly attacksPerAction: number;
  readonly powers: readonly PowerDef[];
  readonly conditions: readonly ConditionDef[];
}

/** The rolls that a creature would make now. */
export interface Rolls {
  readonly saves: readonly { readonly ability: Ability; readonly trained: boolean; readonly test: Test }[];
  readonly skills: readonly { readonly skill: Skill; readonly trained: boolean; readonly test: Test }[];
  readonly passivePerception: Tally;
}

function standingEdge(moment: Moment, attack: Attack): Edge {
  const { advantage, disadvantage } = edgeOn({ ...moment, attack }, "attack");
  return { advantage, disadvantage: [...attack.drawbacks, ...disadvantage] };
}

/** Each term is worth the whole tiles that it adds to those before it, so that the terms come to the total. */
function inTiles({ scene, self }: Moment, { terms }: Tally): Tally {
  let feet = 0;
  const speed = tally(terms.map(({ label, value }) => {
    const before = Math.floor(feet / FEET_PER_TILE);
    feet += value;
    return { label, value: Math.floor(feet / FEET_PER_TILE) - before };
  }));
  const stop = flaggedBy(scene.content, self, "no_movement") || speed.total < 0 && "Never below 0";
  return stop ? tally(speed.terms, [{ label: stop, value: -speed.total }]) : speed;
}

export function cardOf(scene: Setting, self: Creature): Card {
  const sheet = sheetOf(scene.content, self.build);
  const moment = { scene, self };
  const speedFeet = speedInFeet(moment);
  return {
    id: self.id,
    name: self.name,
    sheet,
    hp: self.hp,
    ac: armourClass(moment),
    speedFeet,
    speedTiles: inTiles(moment, speedFeet),
    initiative: initiativeTest(moment),
    powerDc: powerDc(moment),
    attacks: sheet.attacks.map((attack) => ({
      attack,
      edge: standingEdge(moment, attack),
      toHit: tally(attack.toHit, bonuses({ ...moment, attack }, "attack")),
      damageBonus: tally(attack.damageBonus, bonuses({ ...moment, attack }, "damage")),
    })),
    attacksPerAction: attacksPerAction(moment),
    powers: ownPowers(scene.content, self),
    conditions: conditionsOn(scene.content, self),
  };
}

export function rollsOf(scene: Setting, self: Creature): Rolls {
  const { saves, skills } = sheetOf(scene.content, self.build);
  return {
    saves: ABILITIES.map((ability) => ({
      ability,
      trained: saves.includes(ability),
      test: saveTest(scene, self, ability),
    })),
    skills: SKILLS.map((skill) => ({ skill, trained: skills.includes(skill), test: checkTest(scene, self, skill) })),
    passivePerception: passiveSum(scene, self),
  };
}

/** What the party knows of a townsperson, newest first. Its own lies are left out. */
export function observeKnownOf(game: Game, id: string): string[] {
  return knowledgeOf(game, PARTY)
    .filter((known) => mentions(game, known, id) && known.belief.how !== "invented")
    .sort((a, b) => b.belief.since - a.belief.since)
    .map(({ fact, belief }) => factText(game, fact, { roads: belief.roads }));
}

export function observeCard(game: Game, id: string): Card | undefined {
  const scene = sceneOf(game);
  const self = creatureIn(scene, id);
  if (!self || !perceives(game, self)) return undefined;
  const card = cardOf(scene, self);
  return self.side === "hostile" ? { ...card, sheet: asObserved(game, card.sheet) } : card;
}
