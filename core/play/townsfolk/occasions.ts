/** The occasion on which a predicate is asked: where, and between whom. */
import type { Point } from "../../math/grid.ts";
import type { Person } from "../../society/people/person.ts";
import type { Occasion } from "../../society/predicate.ts";
import { nearestSettlement } from "../../world/whereabouts.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { sharedBinding } from "../quests/shared.ts";

/** The id of the settlement that a tile is in, or is nearest to. Left out, the tile is the hero's. */
export function townAt(game: Game, at: Point = heroOf(game).at): string {
  return (game.ground.settlementAt(at.x, at.y) ?? nearestSettlement(game.world, at)).id;
}

export function occasionOf(game: Game, speaker?: Person, listener?: Person): Occasion {
  return occasionIn(game, townAt(game), speaker, listener);
}

/** For what goes on in a town wherever the party is. */
export function occasionIn(game: Game, town: string, speaker?: Person, listener?: Person): Occasion {
  const shared = (name: string) => sharedBinding(game, name);
  return {
    society: game,
    party: partyOf(game),
    town,
    speaker,
    listener,
    shared,
    ask: (...asked) => game.askWorld(game, ...asked),
  };
}
