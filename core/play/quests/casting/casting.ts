/** What the search for each kind of role is given, and what it gives back. */
import { sum } from "../../../math/dice.ts";
import type { Next } from "../../../society/people/nature.ts";
import type { Binding } from "../../../society/roles.ts";
import type { Settlement } from "../../../world/continent/world.ts";
import type { Spawn } from "../../../world/ground/chunk.ts";
import type { Game } from "../../game.ts";

export interface Casting {
  readonly game: Game;
  readonly town: Settlement;
  /** Those filled so far. */
  readonly roles: Record<string, Binding>;
  /** Ids that this or another quest has a claim on. */
  readonly claimed: Set<string>;
  readonly next: Next;
}

export interface Found extends Binding {
  /** The level that a dungeon suits. */
  readonly level?: number;
  /** The templates of the strongest group in the way. */
  readonly foes?: readonly string[];
}

/** Those that are hostile and still there, by group. */
export function groupsAmong({ content, state }: Game, spawns: readonly Spawn[]): Spawn[][] {
  const hostile = spawns.filter(({ id, template }) =>
    content.npc_templates.get(template)?.allegiance === "hostile" && !state.gone.includes(id)
  );
  return [...Map.groupBy(hostile, ({ group }) => group).values()];
}

export function strongestAmong(game: Game, spawns: readonly Spawn[]): string[] {
  const worth = (group: readonly string[]) => sum(group.map((id) => game.content.npc_templates.get(id)!.xp_award));
  return groupsAmong(game, spawns).map((group) => group.map(({ template }) => template))
    .sort((a, b) => worth(b) - worth(a))[0] ?? [];
}
