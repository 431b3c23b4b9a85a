/** The painters are told only of the sites that the party has found, so that panning gives none away. */
import type { World } from "@theriapolis/core";
import { around, type Rect } from "../../core/math/grid.ts";
import type { Site } from "../../core/world/continent/world.ts";
import { kindUnder } from "../../core/world/dungeon/kinds.ts";
import { suitedLevelOf } from "../../core/world/dungeon/levels.ts";
import type { GroundContent } from "../../core/world/tiles/content.ts";
import { MAX_PIECE_SIZE } from "../../core/world/ground/passes/sites.ts";
import { dotted } from "../words.ts";

/** Boughs and shadows reach this far past the tiles that a site changes. */
const OVERHANG_TILES = 6;

export function foundSites({ sites }: World, discovered: readonly string[]): Site[] {
  return sites.filter(({ id }) => discovered.includes(id));
}

/** What a site is, and what waits under it. */
export function describeSite(world: World, content: GroundContent, site: Site, isCleared: boolean): string {
  const below = isCleared ? "cleared" : `suits level ${suitedLevelOf(world, content, site)}`;
  return dotted(content.sites.get(site.kind)?.name, kindUnder(world, content, site) && below);
}

/** The tiles whose picture changes when a site is found. */
export function siteArea(site: Site): Rect {
  return around(site, MAX_PIECE_SIZE + OVERHANG_TILES);
}
