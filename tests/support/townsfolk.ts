/** People, deeds and the passing of time, for tests of the towns. */
import type { Game } from "../../core/mod.ts";
import { advance } from "../../core/play/advance.ts";
import { type Fact, factOf } from "../../core/society/knowledge/fact.ts";
import type { Person } from "../../core/society/people/person.ts";
import { DAY, HOUR } from "../../core/world/clock.ts";
import { present } from "./present.ts";

export const CAPITAL = "millhaven";

export function residents(game: Game, town = CAPITAL): readonly Person[] {
  return game.census.folkOf(town).residents;
}

export function everyone(game: Game): Person[] {
  return [...game.world.settlements.flatMap(({ id }) => residents(game, id)), ...game.census.travellers];
}

export function oneOf(game: Game, trade: string, town = CAPITAL): Person {
  return present(residents(game, town).find((person) => person.trade === trade && person.tier > 1));
}

/** A deed of the party's, done now in the capital. Nobody knows of it yet. */
export function deed(game: Game, kind: string, who = "hero"): Fact {
  const at = { ...game.world.start, level: 0 };
  return factOf(present(game.content.facts.get(kind)), { who, town: CAPITAL, at, time: game.state.clock });
}

export function holders(game: Game, fact: Fact): string[] {
  return Object.keys(game.state.society.news[fact.id]?.beliefs ?? {});
}

/** To the next time that the clock shows an hour. */
export function skipTo(game: Game, hour: number): void {
  advance(game, (hour * HOUR - game.state.clock % DAY + DAY) % DAY || DAY);
}
