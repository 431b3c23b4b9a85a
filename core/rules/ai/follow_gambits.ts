import { distance } from "../../math/grid.ts";
import { areFoes, type Creature, isAlive } from "../creature.ts";
import { holds } from "../effects/predicate.ts";
import type { Consumable } from "../items/item.ts";
import type { PowerDef } from "../powers/power.ts";
import { ownPowers, powersOf } from "../powers/use_power.ts";
import { sheetOf } from "../sheet.ts";
import type { Gambit } from "./gambit.ts";
import { MOST_CONSIDERED } from "./instinct.ts";
import { bestOf, isReady, type Plan, planAttack, planItem, planPower, purposeOf } from "./plans.ts";
import type { Survey } from "./survey.ts";

/** The fallen are among them, worst hurt first. */
function friendsOf({ battle, self }: Survey): Creature[] {
  const health = ({ hp, build }: Creature) => hp / sheetOf(battle.content, build).maxHp;
  return battle.creatures.filter((other) => other.side === self.side && isAlive(other))
    .sort((a, b) => health(a) - health(b));
}

function targetsOf(survey: Survey, { subject, condition, target }: Gambit): readonly Creature[] {
  const { battle, self, foes } = survey;
  const asked = battle.content.gambit_conditions.get(condition);
  const subjects = (subject === "self" ? [self] : subject === "foe" ? foes : friendsOf(survey))
    .filter((other) => asked && holds(asked.when, { scene: battle, self, target: other }));
  if (subjects.length === 0) return [];
  switch (target) {
    case "subject":
      return subjects.slice(0, MOST_CONSIDERED);
    case "self":
      return [self];
    case "nearest_foe":
      return foes.slice(0, 1);
    case "weakest_foe":
      return foes.toSorted((a, b) => a.hp - b.hp).slice(0, 1);
    case "weakest_ally":
      return friendsOf(survey).slice(0, 1);
  }
}

function powersFor({ battle: { content }, self }: Survey, { action, using }: Gambit): PowerDef[] {
  if (action === "power") return powersOf(content, self).filter(({ id }) => id === using);
  return ownPowers(content, self).filter((power) => purposeOf(power) === action);
}

function itemsFor({ battle: { content }, self }: Survey, { action, using }: Gambit): Consumable[] {
  return self.bag.flatMap((stack) => {
    const item = content.items.get(stack.item);
    if (item?.kind !== "consumable") return [];
    return (action === "item" ? item.id === using : action === "remedy" && purposeOf(item) === "heal") ? [item] : [];
  });
}

/** A walk to somewhere with more room, if there is such a place and it is no more perilous. */
export function planRetreat(survey: Survey): Plan | undefined {
  const [place] = survey.foes.length > 0 && survey.battle.fight.turn.movement > 0 ? survey.places("apart") : [];
  if (!place || distance(place, survey.self.at) === 0) return undefined;
  const { path, risk } = survey.standAt(place);
  return { path: [], action: { type: "walk", path }, worth: () => -risk };
}

function planGambit(survey: Survey, gambit: Gambit): Plan | undefined {
  const targets = targetsOf(survey, gambit);
  if (targets.length === 0) return undefined;
  if (gambit.action === "retreat") return planRetreat(survey);
  const attacks = gambit.action === "attack" || gambit.action === "harm";
  const powers = powersFor(survey, gambit).filter((power) => isReady(survey, power));
  const items = itemsFor(survey, gambit);
  return bestOf(targets.flatMap((target) => [
    attacks && areFoes(survey.self, target) ? planAttack(survey, target) : undefined,
    ...powers.map((power) => planPower(survey, power, target)),
    ...items.map((item) => planItem(survey, item, target)),
  ]));
}

/** The first gambit that applies and can be carried out, counted from 1. */
export function chooseByGambits(survey: Survey, gambits: readonly Gambit[]): { rank: number; plan: Plan } | undefined {
  for (const [index, gambit] of gambits.entries()) {
    const plan = planGambit(survey, gambit);
    if (plan) return { rank: index + 1, plan };
  }
  return undefined;
}

/** Whether a member's gambits would have it go after a foe that it cannot yet touch. */
export function seeksFoes(survey: Survey, gambits: readonly Gambit[]): boolean {
  const first = gambits.find((gambit) =>
    gambit.action === "retreat"
      ? targetsOf(survey, gambit).length > 0
      : gambit.subject === "foe" || gambit.target.endsWith("foe")
  );
  return first !== undefined && first.action !== "retreat";
}
