/** What the search for each kind of role is given, and what it gives back. */
import { sum } from "../../../math/dice.ts";
import type { Next } from "../../../math/draws.ts";
import { entry } from "../../../math/table.ts";
import type { Binding } from "../../../society/roles.ts";
import type { Settlement } from "../../../world/continent/world.ts";
import type { Spawn } from "../../../world/tiles/chunk.ts";
import type { Game } from "../../game.ts";
import type { QuestDef } from "../content.ts";

export interface Casting {
  readonly game: Game;
  readonly def: QuestDef;
  readonly town: Settlement;
  /** Those filled so far. */
  readonly roles: Record<string, Binding>;
  /** Ids that this or another quest has a claim on. */
  readonly claimed: Set<string>;
  /** Those that this quest has. */
  readonly own: Set<string>;
  /** Whether to settle for a place that is cleared, known or not of the party's level, or for someone hostile. */
  readonly makesDo: boolean;
  readonly next: Next;
}

export function townOf({ game, roles }: Casting, role: string): Settlement {
  return entry(game.census.towns, roles[role]!.id);
}

export interface Found extends Binding {
  /** The level that a dungeon suits. */
  readonly level?: number;
  /** The templates of the strongest group in the way. */
  readonly foes?: readonly string[];
  /** The level and the price of some goods. */
  readonly value?: { readonly level: number; readonly fangs: number };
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
