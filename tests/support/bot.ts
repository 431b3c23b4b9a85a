/** Playing a fight out. */
import { assert } from "@std/assert";
import { type Command, type Game, type GameEvent, observe } from "../../core/mod.ts";
import { nextInFight } from "../../tools/autoplay/fighter.ts";
import { must } from "./games.ts";

export { nextInFight as nextCommand };

const MAX_COMMANDS = 1000;

/** Plays the present fight to its end, choosing each command with `choose`. */
export function fightOut(game: Game, choose: (game: Game) => Command = nextInFight): GameEvent[] {
  const events: GameEvent[] = [];
  for (let commands = 0; !events.some(({ type }) => type === "fight_ended"); commands++) {
    assert(commands < MAX_COMMANDS, "The fight never ends.");
    events.push(...must(game, choose(game)));
  }
  return events;
}

/** Lets the foes do as they like. */
export function standStill(game: Game): Command {
  return { type: observe(game).fight?.turn ? "end_turn" : "proceed" };
}

/** Lets everyone else pass or play until it is a member's turn. */
export function awaitTurn(game: Game, id = "hero"): GameEvent[] {
  const events: GameEvent[] = [];
  while (observe(game).fight?.active?.id !== id) events.push(...must(game, standStill(game)));
  return events;
}
