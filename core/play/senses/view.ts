import { distance } from "../../math/grid.ts";
import type { Creature } from "../../rules/creature.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { isNamed } from "../../society/people/acquaintance.ts";
import { whereIs } from "../../society/people/whereabouts.ts";
import { type Game, heroOf } from "../game.ts";
import { townspeopleInSight } from "./sight.ts";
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

export function sensesView({ state }: Game, _seen?: readonly Creature[]): SensesView {
  return { following: state.senses.tail?.person };
}

function quarryOf(game: Game, body: Creature): Quarry {
  const { id, at } = body;
  const checked = checkFollow(game, { type: "follow", person: id });
  return {
    id,
    tiles: distance(heroOf(game).at, at),
    walking: whereIs(game, game.census.person(id)!).walking,
    chance: chanceToTail(game, body),
    refused: isRefusal(checked) ? checked.refused : undefined,
  };
}

/** Those whose names are known come first, then those on the move, and then the nearest. */
export function observeQuarries(game: Game): Quarry[] {
  const rankOf = ({ id, walking }: Quarry) => 2 * Number(isNamed(game, id)) + Number(walking);
  return townspeopleInSight(game).map((body) => quarryOf(game, body))
    .sort((a, b) => rankOf(b) - rankOf(a) || a.tiles - b.tiles);
}
