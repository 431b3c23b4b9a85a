import { distance } from "../../math/grid.ts";
import type { Creature } from "../../rules/creature.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { whereIs } from "../../society/people/whereabouts.ts";
import { type Game, heroOf } from "../game.ts";
import { isAbout } from "../people.ts";
import { perceives } from "../perception.ts";
import { sceneOf } from "../surroundings.ts";
import { chanceToTail, checkFollow } from "./tailing.ts";

export interface SensesView {
  /** The id of the person being followed. */
  readonly following?: string;
}

/** Someone in sight who could be followed. */
export interface Quarry {
  readonly id: string;
  readonly tiles: number;
  readonly walking: boolean;
  /** Of going unnoticed. */
  readonly chance: number;
  readonly refused?: string;
}

export function sensesView({ state }: Game, _seen: readonly Creature[]): SensesView {
  return { following: state.senses.tail?.person };
}

/** Those on the move come first, and then the nearest. */
export function observeQuarries(game: Game, most: number): Quarry[] {
  const { at } = heroOf(game);
  return sceneOf(game).creatures.filter((one) => isAbout(game, one) && perceives(game, one))
    .map((one) => ({ one, tiles: distance(at, one.at), walking: whereIs(game, game.census.person(one.id)!).walking }))
    .sort((a, b) => Number(b.walking) - Number(a.walking) || a.tiles - b.tiles).slice(0, most)
    .map(({ one, ...rest }) => {
      const checked = checkFollow(game, { type: "follow", person: one.id });
      const refused = isRefusal(checked) ? checked.refused : undefined;
      return { ...rest, id: one.id, chance: chanceToTail(game, one), refused };
    });
}
