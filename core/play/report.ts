import { hasFlag } from "../rules/effects/influences.ts";
import { knownAs } from "../society/people/acquaintance.ts";
import type { GameEvent } from "./events.ts";
import type { Game } from "./game.ts";
import { narrate } from "./narrate/narrate.ts";
import type { LogLine } from "./state.ts";
import { partySees, perceives } from "./surroundings/perception.ts";

const MAX_LOG_LINES = 150;

function witnessed(game: Game, event: GameEvent): boolean {
  const creature = "who" in event ? game.state.creatures[event.who] : undefined;
  if (!creature || perceives(game, creature)) return true;
  if (event.type === "attacked") return game.state.creatures[event.target]?.side === "party";
  return event.type === "moved" && partySees(game, event.from) && !hasFlag(game.content, creature, "unseen");
}

export function writeLog({ state }: Game, line: LogLine): void {
  state.logged++;
  if (state.log.push(line) > MAX_LOG_LINES) state.log.shift();
}

/** Tells the player of an event and logs it, if the party could perceive it. `name` is for a subject not in the state. */
export function report(game: Game, event: GameEvent, name = "Someone"): void {
  if (!witnessed(game, event)) return;
  const { state } = game;
  if (event.type === "summoned" && !perceives(game, state.creatures[event.by]!)) event = { ...event, by: "" };
  game.events.push(event);
  const line = narrate(event, {
    nameOf(id) {
      const person = game.census.person(id);
      return state.creatures[id]?.name ?? (person ? knownAs(game, person) : name);
    },
    inParty: (id) => state.creatures[id]?.side === "party",
  });
  if (line) writeLog(game, line);
  for (const system of game.systems) system.onEvent?.(game, event);
}
