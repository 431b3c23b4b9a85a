/** How a creature with no gambits chooses: whatever is worth most to its temperament. */
import { distance } from "../../math/grid.ts";
import { areAllies, type Creature, isUp } from "../creature.ts";
import type { PowerDef } from "../powers/power.ts";
import { healthOf } from "./behaviours.ts";
import { bestOf, isReady, type Plan, planAssault, planPower, purposeOf, scaled } from "./plans.ts";
import type { Survey } from "./survey.ts";

/** So many foes, and so many friends, are considered. It keeps a turn short in any crowd. */
export const MOST_CONSIDERED = 4;
/** A creature readies itself only when a foe is about this near. */
const READYING_TILES = 10;

/** The nearest two, and those that it most wants of the rest. */
export function quarry(survey: Survey, foes = survey.foes): readonly Creature[] {
  const { battle, self, temperament } = survey;
  if (foes.length <= MOST_CONSIDERED) return foes;
  const wanted = foes.slice(2).map((foe) => ({ foe, appetite: temperament.appetite(battle, self, foe) }))
    .sort((a, b) => b.appetite - a.appetite).map(({ foe }) => foe);
  return [...foes.slice(0, 2), ...wanted].slice(0, MOST_CONSIDERED);
}

/** Itself, and then the worst hurt. */
function friends({ battle, self }: Survey): Creature[] {
  const allies = battle.creatures.filter((ally) =>
    areAllies(self, ally) && isUp(ally) && distance(self.at, ally.at) <= READYING_TILES
  );
  return [self, ...allies.sort((a, b) => healthOf(battle, a) - healthOf(battle, b))].slice(0, MOST_CONSIDERED);
}

function planSupport(survey: Survey, power: PowerDef): Plan | undefined {
  const { self, temperament, foes } = survey;
  const purpose = purposeOf(power);
  if (purpose === "harm" || purpose === "aid" && distance(self.at, foes[0]!.at) > READYING_TILES) return undefined;
  const subjects = power.target.endsWith("ally") || power.target === "all_allies" ? friends(survey) : [self];
  return scaled(bestOf(subjects.map((friend) => planPower(survey, power, friend))), () => temperament.care ?? 1);
}

export function chooseByInstinct(survey: Survey): Plan | undefined {
  if (survey.foes.length === 0) return undefined;
  const powers = survey.powers.filter((power) => isReady(survey, power));
  const { opener, blow } = planAssault(survey, quarry(survey), powers.filter((power) => purposeOf(power) === "harm"));
  if (powers.length === 0) return blow;
  const support = (action: boolean) =>
    powers.map((power) => (power.cost === "action") === action ? planSupport(survey, power) : undefined);
  return bestOf([opener, ...support(false)]) ?? bestOf([blow, ...support(true)]);
}
