import { areFoes, type Creature, isAlive } from "../creature.ts";
import { holds } from "../effects/predicate.ts";
import type { Consumable } from "../items/item.ts";
import type { PowerDef } from "../powers/power.ts";
import { powersOf } from "../powers/use_power.ts";
import { healthOf } from "./behaviours.ts";
import { planEscape } from "./caution.ts";
import type { Gambit } from "./gambit.ts";
import { MOST_CONSIDERED, quarry } from "./instinct.ts";
import { bestOf, isReady, type Plan, planAssault, planItem, planPower, purposeOf } from "./plans.ts";
import type { Survey } from "./survey.ts";

/** Worst hurt first. The fallen are among them, and summoned creatures are not. */
function friendsOf({ battle, self }: Survey, fits: (friend: Creature) => boolean = () => true): Creature[] {
  const friends = battle.creatures.filter((other) =>
    other.side === self.side && isAlive(other) && !other.summoned && fits(other)
  );
  return friends.length > 1 ? friends.sort((a, b) => healthOf(battle, a) - healthOf(battle, b)) : friends;
}

function targetsOf(survey: Survey, { subject, condition, target }: Gambit): readonly Creature[] {
  const { battle, self, foes } = survey;
  const asked = battle.content.gambit_conditions.get(condition);
  const fits = (other: Creature) => asked !== undefined && holds(asked.when, { scene: battle, self, target: other });
  const subjects = subject === "ally" ? friendsOf(survey, fits) : (subject === "self" ? [self] : foes).filter(fits);
  if (subjects.length === 0) return subjects;
  switch (target) {
    case "subject":
      return subject === "foe" ? quarry(survey, subjects) : subjects.slice(0, MOST_CONSIDERED);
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

function powersFor(survey: Survey, { action, using }: Gambit): PowerDef[] {
  if (action === "power") return powersOf(survey.battle.content, survey.self).filter(({ id }) => id === using);
  return survey.powers.filter((power) => purposeOf(power) === action);
}

function itemsFor({ battle: { content }, self }: Survey, { action, using }: Gambit): Consumable[] {
  return self.bag.flatMap((stack) => {
    const item = content.items.get(stack.item);
    if (item?.kind !== "consumable") return [];
    return (action === "item" ? item.id === using : action === "remedy" && purposeOf(item) === "heal") ? [item] : [];
  });
}

function planGambit(survey: Survey, gambit: Gambit): Plan | undefined {
  const { action } = gambit;
  const targets = targetsOf(survey, gambit);
  if (targets.length === 0) return undefined;
  if (action === "retreat") {
    // No gambit further down may walk it back in.
    const plan = survey.rooted ? undefined : planEscape(survey);
    survey.rooted = true;
    return plan;
  }
  const powers = powersFor(survey, gambit).filter((power) => isReady(survey, power));
  if (action === "attack" || action === "harm") {
    const { opener, blow } = planAssault(survey, targets.filter((target) => areFoes(survey.self, target)), powers);
    return opener ?? blow;
  }
  const items = itemsFor(survey, gambit);
  return bestOf(targets.map((target) =>
    bestOf([
      ...powers.map((power) => planPower(survey, power, target)),
      ...items.map((item) => planItem(survey, item, target)),
    ])
  ));
}

/** The first gambit that applies and can be carried out, counted from 1. */
export function chooseByGambits(survey: Survey, gambits: readonly Gambit[]): { rank: number; plan: Plan } | undefined {
  for (let rank = 1; rank <= gambits.length; rank++) {
    const plan = planGambit(survey, gambits[rank - 1]!);
    if (plan) return { rank, plan };
  }
  return undefined;
}

/** Whether a member's gambits would have it go after a foe that it cannot yet touch, or cannot see. */
export function seeksFoes(survey: Survey, gambits: readonly Gambit[]): boolean {
  const isAimedAtFoe = ({ subject, target }: Gambit) =>
    target === "subject" ? subject === "foe" : target.endsWith("foe");
  const first = gambits.find((gambit) =>
    gambit.action === "retreat"
      ? targetsOf(survey, gambit).length > 0
      : isAimedAtFoe(gambit) && (survey.foes.length === 0 || targetsOf(survey, gambit).length > 0)
  );
  return first !== undefined && first.action !== "retreat";
}
