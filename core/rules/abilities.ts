export const ABILITIES = ["STR", "DEX", "CON", "INT", "WIS", "CHA"] as const;

export type Ability = typeof ABILITIES[number];
export type Scores = Readonly<Record<Ability, number>>;

export const ABILITY_NAMES: Readonly<Record<Ability, string>> = {
  STR: "Strength",
  DEX: "Dexterity",
  CON: "Constitution",
  INT: "Intelligence",
  WIS: "Wisdom",
  CHA: "Charisma",
};

export function abilityModifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function scoresFrom(scoreOf: (ability: Ability) => number): Scores {
  return byAbility(scoreOf);
}

export function byAbility<T>(valueOf: (ability: Ability) => T): Record<Ability, T> {
  return {
    STR: valueOf("STR"),
    DEX: valueOf("DEX"),
    CON: valueOf("CON"),
    INT: valueOf("INT"),
    WIS: valueOf("WIS"),
    CHA: valueOf("CHA"),
  };
}
