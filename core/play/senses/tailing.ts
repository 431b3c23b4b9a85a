/** Follow: keeping a few tiles behind someone, a step at a time. */
import { distance, type Point } from "../../math/grid.ts";
import { chanceToSneak, sneakPast } from "../../rules/combat/surprise.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Checked, isRefusal, refuse } from "../../rules/refusal.ts";
import { stir } from "../../society/people/minds.ts";
import type { Person } from "../../society/people/person.ts";
import { isAsleep, STEP_SECONDS, whereIs } from "../../society/people/whereabouts.ts";
import { calendar, MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import { checkStep } from "../commands/step.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { embody, isAbout } from "../people.ts";
import { perceives } from "../perception.ts";
import { report } from "../report.ts";
import { sceneOf } from "../surroundings.ts";
import { previewWalk } from "../views/walking.ts";
import type { VigilEnd } from "./events.ts";
import type { Tail, Wariness } from "./state.ts";
import { whyNoVigil } from "./vigil.ts";

const BEHIND_TILES = 4;
/** After this many steps behind someone in one day, they have their one chance to notice. */
export const STEPS_BEFORE_CHECK = 8;
/** The party gives up on someone out of sight, or on someone who never sets off, after this long. */
export const PATIENCE = { unseen: 4 * MINUTE, still: 30 * MINUTE };
/** The seconds of a slice spent waiting for them to set off. */
const LOITER_SECONDS = 30;
/** What it does to someone to feel eyes on their back, and to see whose they are. */
const TAILED = { unnoticed: { stress: 5 }, noticed: { stress: 20, regard: -10 } };

export interface Follow {
  readonly type: "follow";
  readonly person: string;
}

function sightOf(game: Game, id: string): Creature | undefined {
  return sceneOf(game).creatures.find((one) => one.id === id && isAbout(game, one) && perceives(game, one));
}

function warinessToday({ state }: Game, id: string): Wariness {
  const { day } = calendar(state.clock);
  const had = state.senses.wariness[id];
  return had?.day === day ? had : { day, steps: 0, hasNoticed: false };
}

/** The chance that the party follows someone unnoticed. It is 1 or 0 once the day's check has been made. */
export function chanceToTail(game: Game, quarry: Creature): number {
  const { steps, hasNoticed } = warinessToday(game, quarry.id);
  return steps >= STEPS_BEFORE_CHECK ? Number(!hasNoticed) : chanceToSneak(sceneOf(game), partyOf(game), [quarry]);
}

/** Counts a step behind someone, and returns whether they notice. */
function riskNotice(game: Game, person: Person, at: Point): boolean {
  const { wariness } = game.state.senses;
  const today = wariness[person.id] = warinessToday(game, person.id);
  if (++today.steps !== STEPS_BEFORE_CHECK) return false;
  today.hasNoticed = !sneakPast(sceneOf(game), partyOf(game), [embody(game, person, at)]);
  stir(game, person, TAILED[today.hasNoticed ? "noticed" : "unnoticed"]);
  return today.hasNoticed;
}

function isUnderAnotherRoof(game: Game, { x, y }: Point): boolean {
  const { at } = heroOf(game);
  const building = game.ground.buildingAt(x, y);
  return building !== undefined && building.id !== game.ground.buildingAt(at.x, at.y)?.id;
}

/** The next step towards a tile, unless there is no way or it would cross a threshold that is the player's to cross. */
function stepTowards(game: Game, goal: Point): (() => void) | undefined {
  const { at } = heroOf(game);
  const next = previewWalk(game, goal)?.[0];
  if (!next || isUnderAnotherRoof(game, next)) return undefined;
  const step = checkStep(game, next.x - at.x, next.y - at.y);
  return isRefusal(step) ? undefined : step;
}

/** They have gone where the party will not follow unbidden, or where it cannot tell. */
function whyOutOfReach(game: Game, { lastSeen }: Tail): VigilEnd {
  return isUnderAnotherRoof(game, lastSeen) ? "indoors" : "lost";
}

function keepUp(game: Game, person: Person, tail: Tail): VigilEnd | undefined {
  const { state } = game;
  const isInSight = tail.seenAt === state.clock;
  const isClose = isInSight && distance(heroOf(game).at, tail.lastSeen) <= BEHIND_TILES;
  if (isClose) advance(game, tail.isUnderWay ? STEP_SECONDS : LOITER_SECONDS);
  else {
    const step = stepTowards(game, tail.lastSeen);
    if (!step) return whyOutOfReach(game, tail);
    step();
  }
  tail.clock = state.clock;
  const seen = sightOf(game, person.id);
  if (!seen) return state.clock - tail.seenAt >= PATIENCE.unseen ? "lost" : undefined;
  const { walking } = whereIs(game, person);
  tail.lastSeen = { x: seen.at.x, y: seen.at.y };
  tail.seenAt = state.clock;
  tail.isUnderWay ||= walking;
  if (walking) return riskNotice(game, person, seen.at) ? "noticed" : undefined;
  if (!tail.isUnderWay) return state.clock - tail.begun >= PATIENCE.still ? "done" : undefined;
  return isClose ? "stopped" : undefined;
}

function tailFrom({ state: { clock } }: Game, { id, at: { x, y } }: Creature): Tail {
  return { person: id, begun: clock, clock, lastSeen: { x, y }, seenAt: clock, isUnderWay: false };
}

export function checkFollow(game: Game, { person: id }: Follow): Checked {
  const { clock, senses } = game.state;
  const going = senses.tail && senses.tail.person === id && senses.tail.clock === clock ? senses.tail : undefined;
  const seen = going ? undefined : sightOf(game, id);
  const tail = going ?? (seen && tailFrom(game, seen));
  const person = tail && game.census.person(id);
  if (!tail || !person) return refuse("Nobody like that is in sight.");
  if (seen && isAsleep(whereIs(game, person))) return refuse(`${seen.name} is asleep.`);
  if (seen && warinessToday(game, id).hasNoticed) return refuse(`${seen.name} is watching for you today.`);
  return whyNoVigil(game, "follow") ?? (() => {
    const { day } = calendar(clock);
    for (const [other, had] of Object.entries(senses.wariness)) if (had.day !== day) delete senses.wariness[other];
    senses.tail = tail;
    report(game, { type: "lingered", vigil: "follow", ending: keepUp(game, person, tail) });
  });
}
