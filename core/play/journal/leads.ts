/** Rumoured sites, placed on the map as well as the party can. */
import { length, type Point } from "../../math/grid.ts";
import { below, mix, mixText } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import type { Site } from "../../world/continent/world.ts";
import { findRoute } from "../../world/travel/route.ts";
import type { Game } from "../game.ts";
import type { Lead } from "./state.ts";

/** From this certainty a marker is exact. */
const SURE = 90;
const TILES_PER_DOUBT = 2;
/** A party that reaches the marker must be near enough to make the site out. */
const MOST_TILES_OUT = 64;
const GUESSES = 12;

export interface LeadView extends Lead {
  readonly name: string;
}

/** Somewhere near a site, out of any town, that a journey can end at. */
function guessAt({ world, ground }: Game, site: Site, within: number): Point {
  const key = mixText(streamKey(world.seed, "leads"), site.id);
  const out = (roll: number) => below(mix(key, roll), 2 * within + 1) - within;
  for (let guess = 0; guess < GUESSES; guess++) {
    const at = { x: site.x + out(2 * guess), y: site.y + out(2 * guess + 1) };
    if (length(at, site) <= within && findRoute(ground, site, at) && !ground.settlementAt(at.x, at.y)) return at;
  }
  return { x: site.x, y: site.y };
}

/** Returns whether the map has gained a marker, or a better one. */
export function markLead(game: Game, id: string, certainty: number): boolean {
  const { journal, discovered } = game.state;
  const site = game.world.sites.find((site) => site.id === id);
  const within = Math.min(MOST_TILES_OUT, TILES_PER_DOUBT * Math.max(0, SURE - certainty));
  const had = journal.leads.find((lead) => lead.site === id);
  if (!site || discovered.includes(id) || had && had.within <= within) return false;
  journal.leads = [...journal.leads.filter((lead) => lead !== had), {
    site: id,
    at: guessAt(game, site, within),
    within,
  }];
  return true;
}

export function dropFoundLeads({ state: { journal, discovered }, events }: Game): void {
  if (!events.some(({ type }) => type === "discovered")) return;
  journal.leads = journal.leads.filter(({ site }) => !discovered.includes(site));
}

export function leadsOf({ world, state }: Game): LeadView[] {
  return state.journal.leads.flatMap((lead) => {
    const site = world.sites.find(({ id }) => id === lead.site);
    return site ? { ...lead, name: site.name } : [];
  });
}
