/** Who is near enough to be spoken to, and whether they can be. */
import { around, distance, length } from "../../math/grid.ts";
import { below, mix, mixText } from "../../math/hash.ts";
import { compareIds } from "../../math/scalar.ts";
import { streamKey } from "../../math/seed.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { isNamed } from "../../society/people/acquaintance.ts";
import type { Activity, Person } from "../../society/people/person.ts";
import { isAsleep, isSenseless, whereIs } from "../../society/people/whereabouts.ts";
import { HOUR, MINUTE } from "../../world/clock.ts";
import { type Game, heroOf } from "../game.ts";
import { isAwaitedByStory } from "../quests/meetings.ts";
import { report } from "../report.ts";
import { whyBarred } from "../story/parts.ts";
import { creaturesIn } from "../surroundings/creatures.ts";
import { perceives } from "../surroundings/perception.ts";
import { REACH_TILES } from "../townsfolk/reach.ts";
import { callOut } from "../townsfolk/speech.ts";
import { accessOf } from "../townsfolk/trust.ts";
import { grudgesOf } from "./accounts.ts";

/** Far enough to take in anyone who stands aside into reach, and whoever they stand aside for. */
const JOSTLE_TILES = 12;
/** The per cent of hours in which someone would hail the party as it came near. */
const HAIL_PERCENT = { stranger: 12, known: 35 };
const HAIL_GAP = 10 * MINUTE;
const BUSY: Partial<Record<Activity, string>> = {
  fleeing: "They are too frightened to talk yet.",
  tracking: "They are busy on a trail.",
};

export interface Neighbour {
  readonly person: Person;
  readonly body: Creature;
}

/** Of some creatures that the party perceives, the townspeople within reach, nearest first. */
export function withinReach(game: Game, seen: readonly Creature[]): Neighbour[] {
  const { at } = heroOf(game);
  return seen.flatMap((body) => {
    const person = distance(at, body.at) <= REACH_TILES && game.census.person(body.id);
    return person ? [{ person, body }] : [];
  }).sort(({ body: a }, { body: b }) => length(at, a.at) - length(at, b.at) || compareIds(a.id, b.id));
}

export function neighbours(game: Game): Neighbour[] {
  return withinReach(game, creaturesIn(game, around(heroOf(game).at, JOSTLE_TILES))).filter(({ body }) =>
    perceives(game, body)
  );
}

export function whyNotTalk(game: Game, { person, body }: Neighbour): Refusal | undefined {
  const { state } = game;
  const presence = whereIs(game, person);
  const busy = BUSY[presence.activity] ?? whyBarred(game, person);
  if (!isUp(body) || isSenseless(presence)) return refuse("They are in no state to talk.");
  if (body.side === "hostile") return refuse("They are hostile.");
  if (isAsleep(presence)) return refuse("They are asleep.");
  if (busy) return refuse(busy);
  if (state.law.arrest) return refuse("The watch is waiting for your answer.");
  if (state.sighted.length > 0) return refuse("Not with foes in sight.");
  if (state.clock < (state.talk.dealings[person.id]?.sulksUntil ?? 0)) {
    return refuse("They have had enough of you for now.");
  }
  // Someone with a grudge has that much to say, which leaves a way to silence them.
  const shuns = accessOf(game, person) === "hostile" && grudgesOf(game, person).length === 0;
  return shuns && !isAwaitedByStory(game, person) ? refuse("They are hostile, and will not talk to you.") : undefined;
}

function hail(game: Game, { person, body }: Neighbour): void {
  const { state, world } = game;
  if (state.clock < state.talk.quietUntil || state.talk.current || state.sneaking || state.journey) return;
  const percent = HAIL_PERCENT[isNamed(game, person.id) ? "known" : "stranger"];
  const key = mix(mixText(streamKey(world.seed, "hails"), person.id), Math.floor(state.clock / HOUR));
  if (below(key, 100) >= percent || !isUp(body)) return;
  const presence = whereIs(game, person);
  if (isAsleep(presence) || BUSY[presence.activity] || presence.activity === "reporting") return;
  state.talk.quietUntil = state.clock + HAIL_GAP;
  callOut(game, person, accessOf(game, person) === "hostile" ? "refuse" : "hail");
}

/** Reports those who have come within reach, and those who have gone out of it. */
export function noteComings(game: Game, now: readonly Neighbour[]): void {
  const { talk } = game.state;
  const before = talk.near;
  talk.near = now.map(({ person }) => person.id);
  for (const who of before) if (!talk.near.includes(who)) report(game, { type: "went_off", who });
  for (const neighbour of now.filter(({ person }) => !before.includes(person.id))) {
    report(game, { type: "came_near", who: neighbour.person.id });
    hail(game, neighbour);
  }
}
