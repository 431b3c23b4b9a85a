import type { Point } from "../../math/grid.ts";
import type { Look } from "../../rules/content.ts";
import type { Game } from "../game.ts";
import { describeTrap, glossTrap } from "./describe.ts";
import type { TrapStatus } from "./state.ts";
import { isHidden, statusOf, trapsWhere } from "./trap.ts";

export interface TrapView extends Look {
  readonly at: Point;
  readonly name: string;
  /** One that is `found` is still armed. */
  readonly status: Exclude<TrapStatus, "missed">;
  readonly sign: string;
  /** What it would do. Empty once it is harmless. */
  readonly effects: readonly string[];
  /** What the conditions among them mean. */
  readonly glosses: readonly string[];
  /** Whether it would go off under someone thrown on to it in a fight. */
  readonly springsInFight: boolean;
}

export interface TrapsView {
  /** Those on this floor that the party knows of. */
  readonly known: readonly TrapView[];
}

export function trapsView(game: Game): TrapsView {
  const met = trapsWhere(game, (spot) => statusOf(game, spot) !== undefined);
  return {
    known: met.flatMap(({ at, def, status, dungeon }) => {
      if (isHidden(status)) return [];
      const { name, icon, colour, sign, sequel } = def;
      const isImminent = game.state.fight !== null && !sequel;
      const effects = status === "found" ? describeTrap(game.content, def, dungeon.suitedLevel, isImminent) : [];
      const glosses = status === "found" ? glossTrap(game.content, def) : [];
      return [{ at, name, icon, colour, status, sign, effects, glosses, springsInFight: !sequel }];
    }),
  };
}

/** The traps on this floor that the party knows to be armed, which a planned walk goes round if it can. */
export function knownTraps(game: Game): readonly Point[] {
  return trapsWhere(game, (spot) => statusOf(game, spot) === "found").map(({ at }) => at);
}
