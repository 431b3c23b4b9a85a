/** The parts that a quest has given to this world's people, places and things. */
import type { Point } from "../math/grid.ts";

/** What fills a role. It is frozen as the quest is drawn up. */
export interface Binding {
  /** That of a person, town, dungeon, group of foes or item. Words have none. */
  readonly id: string;
  readonly name: string;
  /** Where it is on the map. For a person, that is their town unless they are stranded. */
  readonly at?: Point;
  /** How many of an item. */
  readonly count?: number;
  /** The ids of a group's creatures. */
  readonly members?: readonly string[];
}

export type Roles = Readonly<Record<string, Binding>>;

/** What a `who` begins with when it names a role. */
export const ROLE_MARK = "@";

const WAY = "_way";
const SHARED_SLOT = /\{(\w+\.\w+)\}/g;

/** The slot for the way to a role. */
export function waySlot(role: string): string {
  return role + WAY;
}

/** Outside its quest, a role goes by the quest's id, a full stop and its name. */
export function splitShared(name: string): { readonly quest: string; readonly role: string } | undefined {
  const [quest, role] = name.split(".");
  return quest && role ? { quest, role } : undefined;
}

/** The roles that a text names in slots such as `{trail.clerk}` and `{trail.den_way}`. */
export function sharedSlotsIn(text: string): { readonly name: string; readonly isWay: boolean }[] {
  return [...text.matchAll(SHARED_SLOT)].map(([, slot = ""]) => {
    const isWay = slot.endsWith(WAY);
    return { name: isWay ? slot.slice(0, -WAY.length) : slot, isWay };
  });
}

export function withoutSharedSlots(text: string): string {
  return text.replace(SHARED_SLOT, "");
}
