import { distance } from "../../math/grid.ts";
import { areAllies, type Creature, isUp } from "../creature.ts";
import type { Battle } from "../scene.ts";
import { sheetOf } from "../sheet.ts";

export const BEHAVIORS = ["brigand", "wild_animal", "site_guard", "skirmisher", "support", "pack_hunter"] as const;

export type Behavior = typeof BEHAVIORS[number];

/** How a kind of creature leans when it weighs its choices. */
export interface Temperament {
  /** How much it wants to go for one foe, where 1 is no more than another. */
  readonly appetite: (battle: Battle, self: Creature, foe: Creature) => number;
  /** Whether it keeps its distance, and spends spare movement on getting behind cover. */
  readonly shy?: true;
  /** Whether it rushes in, where another would stop short rather than give away the first blow. */
  readonly headlong?: true;
  /** How much more it values helping a friend. */
  readonly care?: number;
  /** It goes no further than this from where it joined the fight, except while it is hurt and blood is flowing. */
  readonly leash?: number;
}

function nearness(_: Battle, self: Creature, foe: Creature): number {
  return 1 + 2 / distance(self.at, foe.at);
}

/** The share of its HP that a creature has left. */
export function healthOf({ content }: Battle, { hp, build }: Creature): number {
  return hp / sheetOf(content, build).maxHp;
}

function weakness(battle: Battle, _: Creature, foe: Creature): number {
  return 2 - healthOf(battle, foe);
}

function healersFirst(battle: Battle, self: Creature, foe: Creature): number {
  const matters = sheetOf(battle.content, foe.build).roles.includes("healer") || foe.concentrating !== null;
  return weakness(battle, self, foe) * (matters ? 2.5 : 1);
}

function harried(battle: Battle, self: Creature, foe: Creature): number {
  const pack = battle.creatures.filter((ally) => areAllies(self, ally) && isUp(ally) && distance(ally.at, foe.at) <= 1);
  return weakness(battle, self, foe) + pack.length;
}

const TEMPERAMENTS: Readonly<Record<Behavior, Temperament>> = {
  brigand: { appetite: weakness },
  wild_animal: { appetite: nearness, headlong: true },
  site_guard: { appetite: nearness, leash: 14 },
  skirmisher: { appetite: healersFirst, shy: true },
  support: { appetite: weakness, shy: true, care: 3 },
  pack_hunter: { appetite: harried },
};

/** A member of the party finishes off the wounded, where its gambits leave it a choice. An archer hangs back. */
export function temperamentOf({ content }: Battle, { build }: Creature): Temperament {
  const { template, attacks } = sheetOf(content, build);
  return template ? TEMPERAMENTS[template.behavior] : attacks[0]!.tags.includes("ranged") ? ARCHER : PLAIN;
}

const PLAIN: Temperament = { appetite: weakness };
const ARCHER: Temperament = { ...PLAIN, shy: true };
