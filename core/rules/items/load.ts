/** What a character carries, and what that does to it. */
import { sum } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import { conditionsWithRole } from "../conditions/condition.ts";
import { befall, endConditions, isImmuneTo } from "../conditions/lifecycle.ts";
import type { RulesContent } from "../content.ts";
import { type Creature, isUp } from "../creature.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Scene } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import type { Piece, Stack } from "./bag.ts";
import { type Burden, BURDENS, isBurden } from "./burdens.ts";
import { holdingsOf } from "./holdings.ts";

/** Past this share, it can pick up nothing more. */
const MOST_LIFTED = 3;
const WEIGHT_BY_CUT = { small: 0.5, medium: 1, large: 1.5 };

/** In pounds. */
export function weightOf(content: RulesContent, { item, size = "medium" }: Piece): number {
  return entry(content.items, item).weight_lb * WEIGHT_BY_CUT[size];
}

export function weightCarried(content: RulesContent, self: Creature): number {
  return Math.round(100 * sum(holdingsOf(self).map(({ piece, count }) => count * weightOf(content, piece)))) / 100;
}

function capacityOf(content: RulesContent, { build }: Creature): number {
  return sheetOf(content, build).particulars?.capacity.total ?? Infinity;
}

export function whyCannotLift(content: RulesContent, self: Creature, stacks: readonly Stack[]): Refusal | undefined {
  const added = sum(stacks.map((stack) => stack.count * weightOf(content, stack)));
  const isTooMuch = added > 0 && weightCarried(content, self) + added > MOST_LIFTED * capacityOf(content, self);
  return isTooMuch ? refuse(`${self.name} cannot lift that much.`) : undefined;
}

export function burdenOf(content: RulesContent, self: Creature): Burden | undefined {
  const [capacity, weight] = [capacityOf(content, self), weightCarried(content, self)];
  return BURDENS.find(([, share]) => weight > share * capacity)?.[0];
}

/** Whether a creature's conditions are out of step with its load. Only a character's is reckoned. */
export function isMisweighed(content: RulesContent, self: Creature): boolean {
  const felt = self.conditions.map(({ id }) => entry(content.conditions, id).role).find(isBurden);
  return self.build.kind === "character" && isUp(self) && felt !== burdenOf(content, self);
}

/** Gives a creature the conditions that its load calls for, and takes away those that it no longer does. */
export function weighDown(scene: Scene, self: Creature): void {
  const { content } = scene;
  if (!isMisweighed(content, self)) return;
  const burden = burdenOf(content, self);
  endConditions(scene, self, ({ id }) => isBurden(entry(content.conditions, id).role));
  for (const { id } of burden ? conditionsWithRole(content, burden) : []) {
    if (!isImmuneTo(scene, self, id)) befall(scene, self, id);
  }
}
