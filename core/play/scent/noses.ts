/** Who can smell what. */
import { entry } from "../../math/table.ts";
import { traitWith } from "../../rules/effects/grants.ts";
import type { Knack } from "../../rules/effects/knacks.ts";
import { REMEMBERED_SECONDS } from "../../society/people/detours.ts";
import type { Person } from "../../society/people/person.ts";
import { HOUR, MINUTE } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { withKnack } from "../party/knacks.ts";

/** For each nose, the stalest trail that it can make out, in seconds, and from how many tiles. */
export const NOSES = {
  plain: { lasts: 20 * MINUTE, tiles: 5 },
  keen: { lasts: 4 * HOUR, tiles: 10 },
  literate: { lasts: REMEMBERED_SECONDS, tiles: 10 },
} as const;

export type Nose = keyof typeof NOSES;

/** The best that the party has. */
export function partyNose(game: Game): Nose {
  const { clock, scent } = game.state;
  if (withKnack(game, "scent_literacy")) return "literate";
  return clock <= scent.keenUntil || withKnack(game, "keen_nose") ? "keen" : "plain";
}

/** A townsperson has the nose that a hero of their species is born with. */
export function noseOf({ content }: Game, person: Person): Nose {
  const species = entry(content.species, person.species);
  const clade = entry(content.clades, species.clade_id);
  const has = (knack: Knack) => traitWith(species.traits, knack) ?? traitWith(clade.traits, knack);
  return has("scent_literacy") ? "literate" : has("keen_nose") ? "keen" : "plain";
}

export function hasKeenNose(game: Game, person: Person): boolean {
  return noseOf(game, person) !== "plain";
}
