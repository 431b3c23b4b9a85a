/** Keeping up the entries on people: who has one, where they were last seen and how they stood. */
import type { Point } from "../../math/grid.ts";
import { isAlive } from "../../rules/creature.ts";
import { freeze } from "../../society/people/acquaintance.ts";
import { moodOf } from "../../society/people/minds.ts";
import type { Person } from "../../society/people/person.ts";
import { whereIs } from "../../society/people/whereabouts.ts";
import { MINUTE } from "../../world/clock.ts";
import { whereabouts } from "../../world/whereabouts.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { perceives } from "../surroundings/perception.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { townAt } from "../townsfolk/occasions.ts";
import { accessOf, trustOf } from "../townsfolk/trust.ts";
import { type Acquaintance, markUnread } from "./state.ts";

const WORTH_A_LOOK: readonly GameEvent["type"][] = ["noted", "talk_began", "examined", "journey_ended"];

/** Gives someone an entry, unless they have one or are no townsperson. */
export function enter(game: Game, id: string | undefined, town: string): Acquaintance | undefined {
  const person = id === undefined ? undefined : game.census.person(id);
  if (!person) return undefined;
  const { people } = game.state.journal;
  if (!people[person.id]) markUnread(game, person.id);
  freeze(game, person);
  return people[person.id] ??= { town };
}

function see(game: Game, person: Person, entry: Acquaintance, { x, y }: Point): void {
  const { ground, state } = game;
  const building = ground.buildingAt(x, y);
  const { name } = whereabouts(ground, { x, y });
  const outdoors = ground.settlementAt(x, y) ? `The streets of ${name}` : name;
  entry.seen = { time: state.clock, at: { x, y }, where: building ? `${building.name}, ${name}` : outdoors };
  const { activity, walking } = whereIs(game, person);
  if (building && activity === "working" && !walking) entry.workplace = building.name;
}

/** The party is talking to someone, or just has been. */
function meet(game: Game, id: string): void {
  const [person, entry] = [game.census.person(id), enter(game, id, townAt(game))];
  if (!person || !entry) return;
  const time = game.state.clock;
  entry.met = { time, mood: moodOf(game, person), trust: trustOf(game, person), access: accessOf(game, person) };
}

/** Enters whoever the last command named, or brought the party face to face with. */
export function enterNewcomers(game: Game): void {
  const { journal, society: { named } } = game.state;
  for (const event of game.events) {
    if (event.type === "talk_began" || event.type === "topic_raised" || event.type === "talk_ended") {
      meet(game, event.who);
    } else if (event.type === "examined") enter(game, event.who, townAt(game));
  }
  while (journal.named < named.length) enter(game, named[journal.named++], townAt(game));
}

/** Making the scene costs as much as the rest of a step, so mere walking does it only once a minute. */
export function lookForFaces(game: Game): void {
  const { journal, clock, fight } = game.state;
  const isDue = clock - journal.lookedAt >= MINUTE || game.events.some(({ type }) => WORTH_A_LOOK.includes(type));
  if (fight || !isDue || Object.keys(journal.people).length === 0) return;
  journal.lookedAt = clock;
  for (const creature of sceneOf(game).creatures) {
    const entry = journal.people[creature.id];
    const person = entry && game.census.person(creature.id);
    if (entry && person && isAlive(creature) && perceives(game, creature)) see(game, person, entry, creature.at);
  }
}
