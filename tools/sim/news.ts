/** Sets a deed loose among the people, and follows it. */
import { length } from "../../core/math/grid.ts";
import { type Content, type Game, type World } from "../../core/mod.ts";
import { advance } from "../../core/play/advance.ts";
import { chainOf, learn } from "../../core/society/knowledge/beliefs.ts";
import { factsWithRole } from "../../core/society/knowledge/catalogue.ts";
import { type Fact, factOf } from "../../core/society/knowledge/fact.ts";
import { isAsleep, whereIs } from "../../core/society/people/whereabouts.ts";
import { PARTY } from "../../core/society/society.ts";
import { DAY, HOUR } from "../../core/world/clock.ts";
import type { Settlement } from "../../core/world/continent/world.ts";
import { SURFACE } from "../../core/world/place.ts";
import { sandboxGame } from "../sandbox.ts";

const WITNESSES = 3;

export interface Arrival {
  readonly settlement: string;
  /** Since the deed. */
  readonly hour: number;
  /** From the witness to the first who had it there. */
  readonly chain: readonly string[];
}

/** A game whose hero is of no consequence. */
export function onlooker(content: Content, world: World): Game {
  const [[species = ""], [classId = ""]] = [content.species.keys(), content.classes.keys()];
  return sandboxGame(content, world, { name: "Onlooker", species, class: classId });
}

export function population({ census, world }: Game): number {
  return world.settlements.reduce(
    (count, { id }) => count + census.folkOf(id).residents.length,
    census.travellers.length,
  );
}

/** Whoever is nearest the middle of a town is killed, before the eyes of the next nearest. */
export function plantKilling(game: Game, town: Settlement, killer = PARTY): Fact | undefined {
  const [def] = factsWithRole(game.content, "killing");
  const [victim, ...others] = game.census.folkOf(town.id).residents.map((person) => whereIs(game, person))
    .filter((one) => one.person.tier !== 1 && !isAsleep(one)).sort((a, b) => length(a.at, town) - length(b.at, town));
  if (!def || !victim) return undefined;
  const at = { ...victim.at, level: SURFACE };
  const fact = factOf(def, { who: killer, whom: victim.person.id, town: town.id, at, time: game.state.clock });
  game.state.gone.push(victim.person.id);
  for (const { person } of others.slice(0, WITNESSES)) learn(game, person.id, fact, "saw", town.id);
  return fact;
}

/** Passes some days, and returns the towns that a deed reached in the order that it did. */
export function follow(game: Game, fact: Fact, days: number): Arrival[] {
  const reached = new Map<string, Arrival>();
  // Each day, since those who forget a thing drop out of the record.
  for (let day = 0; day < days; day++) {
    advance(game, DAY);
    const beliefs = Object.entries(game.state.society.news[fact.id]?.beliefs ?? {});
    for (const [who, { town, since }] of beliefs.sort(([, a], [, b]) => a.since - b.since)) {
      if (reached.has(town) || who === PARTY) continue;
      const hour = Math.round(10 * (since - (fact.time ?? 0)) / HOUR) / 10;
      reached.set(town, { settlement: town, hour, chain: chainOf(game, who, fact).map((link) => link.who) });
    }
  }
  return [...reached.values()];
}
