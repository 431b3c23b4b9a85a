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
