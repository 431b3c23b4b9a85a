/** What a save keeps of things whose content is not loaded. The rules never look inside it. */
import type { Place } from "../world/place.ts";
import type { PackInfo } from "./content.ts";

/** An entry of some pack. */
export interface Need {
  readonly kind: string;
  readonly id: string;
}

export interface Orphan {
  /** The entries for want of which it was set aside. */
  readonly needs: readonly Need[];
  /** The keys that led to it in the state. */
  readonly path: readonly string[];
  readonly value: unknown;
  /** The creature or the pile that it was part of, since neither stays at one path. */
  readonly holder?: Holder;
}

export interface Holder {
  readonly at: Place;
  /** A pile has none. */
  readonly id?: string;
  readonly inParty?: boolean;
  readonly body?: string;
}

export interface Aside {
  /** The packs that the player has agreed to go on without. */
  readonly packs: readonly PackInfo[];
  /** Oldest first. */
  readonly orphans: readonly Orphan[];
}
