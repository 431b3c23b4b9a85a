import type { Point } from "../../math/grid.ts";
import type { Action } from "../../rules/combat/actions.ts";

/** What the party can do outside a fight. */
export type Errand =
  /** One tile, in any of the eight directions. */
  | { readonly type: "step"; readonly dx: number; readonly dy: number }
  /** Sets out across the map. Each `proceed` then walks one leg, and any other command ends the journey. */
  | { readonly type: "travel"; readonly to: Point }
  | { readonly type: "halt" }
  /** Works away a fixture beside the hero, such as by chopping a tree. */
  | { readonly type: "work"; readonly at: Point }
  | { readonly type: "burn" }
  | { readonly type: "drop"; readonly item: string; readonly count: number }
  /** Picks up everything on a tile within reach. */
  | { readonly type: "take"; readonly at: Point }
  | { readonly type: "equip" | "unequip"; readonly item: string }
  | { readonly type: "rest" };

/** Everything that can be asked of a game. `proceed` lets the next leg of a journey, or a foe's turn, happen. */
export type Command = Errand | Action | { readonly type: "proceed" };
