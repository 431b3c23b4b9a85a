import type { Game } from "../game.ts";
import { type EventView, eventView } from "./answering.ts";
import { isMounted, ownMount } from "./mounts.ts";
import type { MapNote } from "./state.ts";

export interface RoadsView {
  /** The one that waits for an answer. */
  readonly event?: EventView;
  readonly mount?: { readonly name: string; readonly icon: string; readonly isRidden: boolean };
  readonly notes: readonly MapNote[];
}

export function roadsView(game: Game): RoadsView {
  const mount = ownMount(game);
  return {
    event: eventView(game),
    mount: mount && { name: mount.name, icon: mount.icon, isRidden: isMounted(game) },
    notes: [...game.state.roads.notes],
  };
}
