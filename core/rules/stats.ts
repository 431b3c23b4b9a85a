/** A creature's numbers at a given moment: its sheet, with every modifier that applies. */
import { abilityModifier } from "./abilities.ts";
import type { Test } from "./d20.ts";
import { flaggedBy, hasFlag } from "./effects/influences.ts";
import { bonuses, testOf, valueOf } from "./effects/modifier.ts";
import type { Moment } from "./effects/predicate.ts";
import { sheetOf } from "./sheet.ts";
import { FEET_PER_TILE } from "./size.ts";
import { type Tally, tally } from "./tally.ts";

const AC_FLOOR = 5;
const AC_CEILING = 30;
const POWER_DC_BASE = 8;

export function armourClass(moment: Moment): Tally {
  const ac = tally(sheetOf(moment.scene.content, moment.self.build).ac, bonuses(moment, "ac"));
  const excess = Math.max(0, AC_FLOOR - ac.total) + Math.min(0, AC_CEILING - ac.total);
  return excess === 0 ? ac : tally(ac.terms, [{ label: "Limit", value: excess }]);
}

export function speedInFeet(moment: Moment): Tally {
  const base = sheetOf(moment.scene.content, moment.self.build).speedFeet;
  const speed = tally([{ label: "Base", value: base }], bonuses(moment, "speed_ft"));
  const label = flaggedBy(moment.scene.content, moment.self, "half_speed");
  const left = label ? FEET_PER_TILE * Math.floor(speed.total / 2 / FEET_PER_TILE) : speed.total;
  // Only being held stops a creature altogether.
  const least = Math.min(base, FEET_PER_TILE);
  if (left === speed.total && left >= least) return speed;
  const halving = { label: label ?? "", value: Math.min(0, left - speed.total) };
  return tally(speed.terms, [halving, { label: "Limit", value: Math.max(0, least - speed.total - halving.value) }]);
}

/** Its speed in tiles, whether or not it is free to use it. */
export function stride(moment: Moment): number {
  return Math.floor(speedInFeet(moment).total / FEET_PER_TILE);
}

export function speedInTiles(moment: Moment): number {
  return hasFlag(moment.scene.content, moment.self, "no_movement") ? 0 : stride(moment);
}

export function initiativeTest(moment: Moment): Test {
  const { scores } = sheetOf(moment.scene.content, moment.self.build);
  return testOf(moment, "initiative", [{ label: "DEX", value: abilityModifier(scores.DEX) }]);
}

export function attacksPerAction(moment: Moment): number {
  return Math.max(1, 1 + tally(bonuses(moment, "attacks")).total);
}

/** The number that a save against one of its powers must reach. */
export function powerDc(moment: Moment): Tally {
  const sheet = sheetOf(moment.scene.content, moment.self.build);
  return tally([
    { label: "Base", value: POWER_DC_BASE },
    { label: "Proficiency", value: sheet.proficiency },
    { label: sheet.primary, value: valueOf("primary", sheet) },
  ], bonuses(moment, "power_dc"));
}
