import { signed } from "../../math/dice.ts";
import { ABILITIES, type Ability, type Scores } from "../abilities.ts";
import type { Training } from "../items/item.ts";
import type { Skill } from "../skills.ts";
import { capitalised, spoken } from "../words.ts";
import { describeWelcome, type Knack, KNACKS, type Welcome } from "./knacks.ts";

/** What a trait writes on a character's sheet, where a modifier acts on the moment. */
export interface Grants {
  readonly ability_mods?: Partial<Scores>;
  readonly skills?: readonly Skill[];
  readonly saves?: readonly Ability[];
  readonly trainings?: readonly Training[];
  readonly hp_per_level?: number;
  readonly mp?: number;
  readonly carry_lb?: number;
  /** Added to each hit die spent in a short rest. */
  readonly hit_die_bonus?: number;
  /** How far its party sees in the dark, in tiles. */
  readonly darkvision?: number;
  readonly nimble_natural_weapons?: boolean;
  readonly refits_gear?: boolean;
  readonly knacks?: readonly Knack[];
  readonly welcome?: readonly Welcome[];
}

export const TRAINING_NAMES: Readonly<Record<Training, string>> = {
  simple: "simple weapons",
  martial: "martial weapons",
  natural: "natural weapons",
  light: "light armour",
  medium: "medium armour",
  heavy: "heavy armour",
  shields: "shields",
};

export function describeMods(mods: Partial<Scores>): string[] {
  return ABILITIES.flatMap((ability) => mods[ability] ? [`${ability} ${signed(mods[ability])}`] : []);
}

export function describeGrants(grants: Grants): string[] {
  const { ability_mods = {}, skills = [], saves = [], trainings = [], hp_per_level, mp, carry_lb, hit_die_bonus } =
    grants;
  const taught = [
    ...skills.map((skill) => capitalised(spoken(skill))),
    ...saves.map((ability) => `${ability} saves`),
    ...trainings.map((training) => TRAINING_NAMES[training]),
  ];
  return [
    describeMods(ability_mods).join(", "),
    taught.length > 0 && `Trained in ${taught.join(", ")}`,
    hp_per_level && `${signed(hp_per_level)} HP for each level`,
    mp && `${signed(mp)} MP`,
    carry_lb && `${signed(carry_lb)} lb to what you can carry`,
    hit_die_bonus && `${signed(hit_die_bonus)} HP for each hit die spent in a short rest`,
    grants.darkvision &&
    `Your party sees ${grants.darkvision} tiles in the dark with no light, and is seen from as far`,
    grants.nimble_natural_weapons && "Natural weapons use DEX if that is better",
    grants.refits_gear && "In an hour's rest, you can refit one thing to the size of whoever in the party carries it",
    ...(grants.knacks ?? []).map((knack) => KNACKS[knack]),
    ...(grants.welcome ?? []).map(describeWelcome),
  ].filter((text): text is string => typeof text === "string" && text !== "");
}

/** The first of some traits that gives a knack. */
export function traitWith<T extends { readonly grants?: Grants }>(traits: readonly T[], knack: Knack): T | undefined {
  return traits.find(({ grants }) => grants?.knacks?.includes(knack));
}
