export const DAMAGE_TYPES = [
  "bludgeoning",
  "piercing",
  "slashing",
  "fire",
  "cold",
  "lightning",
  "poison",
  "necrotic",
  "radiant",
  "thunder",
  "force",
  "psychic",
] as const;

export type DamageType = typeof DAMAGE_TYPES[number];
