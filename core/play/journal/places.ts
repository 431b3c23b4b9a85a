/** The journal's entries on the places that its facts speak of. */
import type { Point } from "../../math/grid.ts";
import type { Game } from "../game.ts";
import type { FactEntry } from "./facts.ts";

export interface PlaceEntry {
  readonly id: string;
  readonly name: string;
  /** A site that has not been found is a rumour. */
  readonly kind: "town" | "site" | "rumour";
  /** For a site that has been found. */
  readonly icon?: string;
  /** Where the map shows it, if it does. */
  readonly at?: Point;
}

function placeEntry({ census, content, world, state }: Game, id: string): PlaceEntry | undefined {
  const town = census.towns.get(id);
  if (town) return { id, name: town.name, kind: "town", at: { x: town.x, y: town.y } };
  const site = world.sites.find((site) => site.id === id);
  if (!site) return undefined;
  const { name, kind, x, y } = site;
  return state.discovered.includes(id)
    ? { id, name, kind: "site", icon: content.sites.get(kind)?.icon, at: { x, y } }
    : { id, name, kind: "rumour", at: state.journal.leads.find((lead) => lead.site === id)?.at };
}

export function placeEntries(game: Game, facts: readonly FactEntry[]): PlaceEntry[] {
  return [...new Set(facts.flatMap(({ places }) => places))].flatMap((id) => placeEntry(game, id) ?? []);
}
