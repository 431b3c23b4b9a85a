/** Whose a band is, and what it holds. */
import type { Game } from "../game.ts";
import type { BandRole } from "./content.ts";
import { defOf, type Quest } from "./state.ts";

/** The quest whose own role it is, and not one that shares it. */
export function ownerOf(game: Game, id: string): { readonly quest: Quest; readonly band: BandRole } | undefined {
  const { active, ended } = game.state.quests;
  for (const quest of [...active, ...ended]) {
    for (const [name, band] of Object.entries(defOf(game, quest).roles)) {
      if (band.is === "band" && quest.roles[name]?.id === id) return { quest, band };
    }
  }
  return undefined;
}

export function isHeldByBand({ state }: Game, id: string): boolean {
  return Object.values(state.quests.bands)
    .some(({ dungeon, members }) => dungeon === id && members.some((member) => !state.gone.includes(member)));
}
