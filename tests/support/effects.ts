/** Shorthand for effects, as they are written in a pack. */
import { type Arena, arena, type Role, type Setup } from "./arena.ts";
import type { Fields } from "./rules.ts";

export function harm(dice: string, damage_type = "force"): Fields {
  return { type: "damage", dice, damage_type };
}

export function inflict(condition: string, rest: Fields = {}): Fields {
  return { type: "condition", condition, ...rest };
}

export function unlessSaved(ability: string, effects: Fields[], rest: Fields = {}): Fields {
  return { type: "save", ability, effects, ...rest };
}

/** A fight in which A has one power, `trick`. It is aimed at a foe within 10 tiles, unless it says otherwise. */
export function withTrick(
  map: string,
  trick: Fields,
  roles: Readonly<Record<string, Role>> = {},
  setup: Setup = {},
): Arena {
  const powers = { ...setup.powers, trick: { range: 10, ...trick } };
  return arena(map, { ...roles, A: { powers: Object.keys(powers), ...roles.A } }, { ...setup, powers });
}

/** The HP that each of some creatures has left. */
export function health({ who }: Arena, ids: string): number[] {
  return [...ids].map((id) => who(id).hp);
}

/** Ends turns, on no dice, until the active creature's comes again. */
export function nextRound({ active, endTurn }: Arena): void {
  const first = active();
  do endTurn(); while (active() !== first);
}
