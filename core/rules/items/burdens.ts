import type { ConditionRole } from "../conditions/condition.ts";

/** The shares of its capacity that a character can carry before each burden, the heavier first. */
export const BURDENS = [["overloaded", 1.5], ["encumbered", 1]] as const;

export type Burden = typeof BURDENS[number][0];

export function isBurden(role: ConditionRole | undefined): boolean {
  return BURDENS.some(([burden]) => burden === role);
}
