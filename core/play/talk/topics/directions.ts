/** Asking the way, to a building or to a person. */
import { contains, length, type Point } from "../../../math/grid.ts";
import { compareIds } from "../../../math/scalar.ts";
import { spoken } from "../../../rules/words.ts";
import { buildingName } from "../../../society/knowledge/background.ts";
import { mentions, slainIn } from "../../../society/knowledge/subjects.ts";
import { bearing } from "../../../society/knowledge/words.ts";
import { HOME } from "../../../society/people/households.ts";
import type { Person } from "../../../society/people/person.ts";
import { spellAt } from "../../../society/people/routine.ts";
import type { Building } from "../../../world/tiles/chunk.ts";
import { heroOf } from "../../game.ts";
import { enter } from "../../journal/acquaintances.ts";
import { townAt } from "../../townsfolk/occasions.ts";
import { knowledgeIn, wouldTell } from "../disclosure.ts";
import type { Answered, Sitting, Topic } from "../topic.ts";
import { relate, remark, speak, withhold } from "../voice.ts";
import { refer } from "./referral.ts";

/** How many of the people last heard of can be asked for. */
const MOST_SOUGHT = 8;

export function pointTo(sitting: Sitting, place: string, to: Point): void {
  const way = bearing(heroOf(sitting.game).at, to);
  if (way) speak(sitting, "directions", { slots: { place, way } });
  else remark(sitting, "aside", "They point at the ground where you stand.");
}

function doorOf(building: Building): Point {
  return building.doors[0] ?? building;
}

function buildingTopics(sitting: Sitting, town: string): Topic[] {
  const { at } = heroOf(sitting.game);
  const buildings = sitting.game.census.folkOf(town).plan.buildings.filter(({ purpose }) => purpose !== HOME)
    .sort((a, b) => length(at, doorOf(a)) - length(at, doorOf(b)));
  return [...Map.groupBy(buildings, ({ purpose }) => purpose)].flatMap(([purpose, all]): Topic[] => {
    if (all.some((one) => contains(one, at.x, at.y))) return [];
    const answer = () => pointTo(sitting, buildingName(sitting.game, all[0]!), doorOf(all[0]!));
    return [{
      id: `way ${purpose}`,
      kind: "directions",
      prompt: `Which way is the ${spoken(purpose)}?`,
      rank: 0,
      answer,
    }];
  }).sort((a, b) => compareIds(a.id, b.id));
}

/** Those whom they are tied to or have named as a source, and those who hold a post in their town. */
function knowsHabitsOf({ game, person }: Sitting, other: Person): boolean {
  return person.ties.some((tie) => tie.with === other.id) || other.tier < 3 && other.town === person.town ||
    Object.values(game.state.talk.traced).flat().some(({ who, from }) => who === person.id && from === other.id);
}

function findPerson(sitting: Sitting, other: Person): Answered {
  const { game } = sitting;
  const deaths = knowledgeIn(sitting).filter((known) => slainIn(game, known) === other.id);
  if (deaths.length > 0) {
    const told = deaths.find((known) => wouldTell(sitting, known));
    return told ? relate(sitting, told) : withhold(sitting);
  }
  if (!knowsHabitsOf(sitting, other)) {
    return refer(
      sitting,
      (known) => mentions(game, known, other.id),
      other.id,
      other.id,
    );
  }
  pointOut(sitting, other);
}

/** They say where someone should be at this hour. */
export function pointOut(sitting: Sitting, other: Person): void {
  const { game } = sitting;
  const { stop } = spellAt(other, game.state.clock);
  const folk = game.census.folkOf(stop.town);
  if (stop.town !== townAt(game)) return pointTo(sitting, folk.settlement.name, folk.settlement);
  const building = folk.plan.buildings.find(({ id }) => id === folk.venueOf(stop.venue));
  const place = building && building.purpose !== HOME ? buildingName(game, building) : undefined;
  const { x, y } = game.census.streetsOf(stop.town).spotOf(stop);
  pointTo(sitting, place ?? other.name, { x, y });
  const entry = enter(game, other.id, stop.town);
  if (entry) entry.directed = { time: game.state.clock, at: { x, y }, where: place ?? "where you were sent" };
}

export function directions(sitting: Sitting): Topic[] {
  const { game, person } = sitting;
  const town = townAt(game);
  const sought = game.state.society.named.flatMap((id) => game.census.person(id) ?? [])
    .filter((other) => other.id !== person.id && other.town === town).slice(-MOST_SOUGHT).reverse();
  return [
    ...buildingTopics(sitting, town),
    ...sought.map((other): Topic => ({
      id: `find ${other.id}`,
      kind: "directions",
      prompt: `Where would I find ${other.name}?`,
      rank: 0,
      answer: () => findPerson(sitting, other),
    })),
  ];
}
