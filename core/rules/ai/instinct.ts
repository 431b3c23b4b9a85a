/** How a creature with no gambits chooses: whatever is worth most to its temperament. */
import { distance } from "../../math/grid.ts";
import { areAllies, type Creature, isUp } from "../creature.ts";
import type { PowerDef } from "../powers/power.ts";
import { ownPowers } from "../powers/use_power.ts";
import { sheetOf } from "../sheet.ts";
import { bestOf, isReady, type Plan, planAttack, planPower, purposeOf, scaled } from "./plans.ts";
import type { Survey } from "./survey.ts";

/** So many foes, and so many friends, are considered. It keeps a turn short in any crowd. */
export const MOST_CONSIDERED = 4;
/** A creature readies itself only when a foe is about this near. */
const READYING_TILES = 10;

/** The nearest two, and those that it most wants of the rest. */
function quarry(survey: Survey): readonly Creature[] {
  const { battle, self, foes, temperament } = survey;
  if (foes.length <= MOST_CONSIDERED) return foes;
  const wanted = foes.slice(2).map((foe) => ({ foe, appetite: temperament.appetite(battle, self, foe) }))
    .sort((a, b) => b.appetite - a.appetite).map(({ foe }) => foe);
  return [...foes.slice(0, 2), ...wanted].slice(0, MOST_CONSIDERED);
}

/** Itself, and then the worst hurt. */
function friends({ battle, self }: Survey): Creature[] {
  const health = ({ hp, build }: Creature) => hp / sheetOf(battle.content, build).maxHp;
  const allies = battle.creatures.filter((ally) =>
    areAllies(self, ally) && isUp(ally) && distance(self.at, ally.at) <= READYING_TILES
  );
  return [self, ...allies.sort((a, b) => health(a) - health(b))].slice(0, MOST_CONSIDERED);
}

function plansFor(survey: Survey, power: PowerDef, foes: readonly Creature[]): (Plan | undefined)[] {
  const { battle, self, temperament } = survey;
  if (purposeOf(power) === "harm") {
    return foes.map((foe) => scaled(planPower(survey, power, foe), () => temperament.appetite(battle, self, foe)));
  }
  const isEarly = purposeOf(power) === "aid" && distance(self.at, survey.foes[0]!.at) > READYING_TILES;
  if (isEarly) return [];
  const subjects = power.target.endsWith("ally") ? friends(survey) : [self];
  return subjects.map((friend) => scaled(planPower(survey, power, friend), () => temperament.care ?? 1));
}

export function chooseByInstinct(survey: Survey): Plan | undefined {
  const { battle, self, temperament } = survey;
  if (survey.foes.length === 0) return undefined;
  const foes = quarry(survey);
  const powers = ownPowers(battle.content, self).filter((power) => isReady(survey, power));
  const plansCosting = (action: boolean) =>
    powers.flatMap((power) => (power.cost === "action") === action ? plansFor(survey, power, foes) : []);
  // What takes no action comes first, since it may improve what does.
  return bestOf(plansCosting(false)) ?? bestOf([
    ...foes.map((foe) => scaled(planAttack(survey, foe), () => temperament.appetite(battle, self, foe))),
    ...plansCosting(true),
  ]);
}
