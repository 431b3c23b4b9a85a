/** How a creature keeps itself from harm. */
import { distance } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { movementLeft } from "../combat/movement.ts";
import type { Creature } from "../creature.ts";
import { type Effect, someEffect } from "../effects/effect.ts";
import { hasFlag } from "../effects/influences.ts";
import type { Modifier } from "../effects/modifier.ts";
import { powersOf } from "../powers/use_power.ts";
import type { Battle } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import { speedInTiles } from "../stats.ts";
import { bestOf, isReady, type Plan, planPower } from "./plans.ts";
import type { Survey } from "./survey.ts";

/** From how many tiles away a creature could walk up and land a blow in one turn. */
export function chargeOf(battle: Battle, self: Creature): number {
  const reaches = sheetOf(battle.content, self.build).attacks.map(({ tags, range }) =>
    tags.includes("melee") ? range : 1
  );
  return speedInTiles({ scene: battle, self }) + Math.max(...reaches);
}

/** The use of a power that would put the creature under a certain modifier. Its own powers come before common ones. */
function planStance(survey: Survey, isWanted: (modifier: Modifier) => boolean): Plan | undefined {
  const { battle: { content }, self } = survey;
  const power = powersOf(content, self).find((power) =>
    power.target === "self" &&
    power.effects.some((effect) =>
      effect.type === "condition" && entry(content.conditions, effect.condition).modifiers.some(isWanted)
    ) && isReady(survey, power)
  );
  return power && planPower(survey, power, self);
}

/** Makes itself harder to hit, if a foe could attack it before its next turn. */
export function planGuard(survey: Survey): Plan | undefined {
  const { battle, self, foes, temperament } = survey;
  const threatens = (foe: Creature) =>
    sheetOf(battle.content, foe.build).roles.includes("archer") || distance(self.at, foe.at) <= chargeOf(battle, foe);
  if (temperament.headlong || !foes.some(threatens)) return undefined;
  return planStance(survey, (modifier) => modifier.type === "disadvantage" && modifier.on === "attacks_against");
}

/** The use of a power that could end whatever keeps it from moving. */
export function planStruggle(survey: Survey): Plan | undefined {
  const { battle: { content }, self } = survey;
  if (!hasFlag(content, self, "no_movement")) return undefined;
  const holds = self.conditions.map(({ id }) => id).filter((id) =>
    entry(content.conditions, id).modifiers.some((modifier) =>
      modifier.type === "flag" && modifier.flag === "no_movement"
    )
  );
  const frees = (effect: Effect) => effect.type === "cure" && effect.conditions.some((id) => holds.includes(id));
  const powers = powersOf(content, self).filter((power) => someEffect(power.effects, frees) && isReady(survey, power));
  return bestOf(powers.map((power) => planPower(survey, power, self)));
}

/** A walk to somewhere with more room or cover, if there is such a place. */
export function planRetreat(survey: Survey): Plan | undefined {
  const { battle, self, foes } = survey;
  const [place] = foes.length > 0 && movementLeft(battle, self) > 0 && !survey.isPinned ? survey.places("apart") : [];
  const stand = place && survey.standAt(place);
  if (!stand || stand.path.length === 0) return undefined;
  return { path: [], action: { type: "walk", path: stand.path }, worth: () => -stand.risk };
}

/** A retreat, for which it first makes itself safe from parting blows if it can. */
export function planEscape(survey: Survey): Plan | undefined {
  const isEngaged = survey.engaging.length > 0 && survey.reach.tiles().length > 1;
  const slip = isEngaged && planStance(survey, (modifier) => modifier.type === "flag" && modifier.flag === "elusive");
  return slip || planRetreat(survey);
}
