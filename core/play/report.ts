import type { GameEvent } from "./events.ts";
import type { Game } from "./game.ts";
import { narrate } from "./narrate.ts";
import { partySees, perceives } from "./perception.ts";

const MAX_LOG_LINES = 60;

function witnessed(game: Game, event: GameEvent): boolean {
  const creature = "who" in event ? game.state.creatures[event.who] : undefined;
  return !creature || perceives(game, creature) || (event.type === "moved" && partySees(game, event.from));
}

/** Tells the player of an event and logs it, if the party could perceive it. `name` is for a subject not in the state. */
export function report(game: Game, event: GameEvent, name = "Someone"): void {
  if (!witnessed(game, event)) return;
  const { state } = game;
  game.events.push(event);
  const line = narrate(event, {
    nameOf: (id) => state.creatures[id]?.name ?? name,
    inParty: (id) => state.party.includes(id),
  });
  if (!line) return;
  state.logged++;
  if (state.log.push(line) > MAX_LOG_LINES) state.log.shift();
}
