/** A creature's numbers at a given moment: its sheet, with every modifier that applies. */
import { abilityModifier } from "./abilities.ts";
import { bonuses } from "./effects/modifier.ts";
import type { Moment } from "./effects/predicate.ts";
import { sheetOf } from "./sheet.ts";
import { FEET_PER_TILE } from "./size.ts";
import { type Tally, tally } from "./tally.ts";

const AC_FLOOR = 5;
const AC_CEILING = 30;

export function armourClass(moment: Moment): Tally {
  const ac = tally([...sheetOf(moment.scene.content, moment.self.build).ac, ...bonuses(moment, "ac")]);
  const excess = Math.max(0, AC_FLOOR - ac.total) + Math.min(0, AC_CEILING - ac.total);
  return excess === 0 ? ac : tally([...ac.terms, { label: "Limit", value: excess }]);
}

export function speedInFeet(moment: Moment): Tally {
  const base = sheetOf(moment.scene.content, moment.self.build).speedFeet;
  return tally([{ label: "Base", value: base }, ...bonuses(moment, "speed_ft")]);
}

export function speedInTiles(moment: Moment): number {
  return Math.max(0, Math.floor(speedInFeet(moment).total / FEET_PER_TILE));
}

export function initiativeBonus(moment: Moment): Tally {
  const { scores } = sheetOf(moment.scene.content, moment.self.build);
  return tally([{ label: "DEX", value: abilityModifier(scores.DEX) }, ...bonuses(moment, "initiative")]);
}
