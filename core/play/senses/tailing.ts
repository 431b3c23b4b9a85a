/** Follow: keeping a few tiles behind someone, a step at a time. */
import { distance, type Point } from "../../math/grid.ts";
import { chanceToSneak, sneakPast } from "../../rules/combat/surprise.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Checked, isRefusal, refuse } from "../../rules/refusal.ts";
import { audibility } from "../../society/hearing.ts";
import { stir } from "../../society/people/minds.ts";
import type { Person } from "../../society/people/person.ts";
import { isAsleep, isSenseless, type Presence, STEP_SECONDS, whereIs } from "../../society/people/whereabouts.ts";
import { calendar, MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import { checkStep } from "../commands/step.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { report } from "../report.ts";
import { partySees } from "../surroundings/perception.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { embody } from "../townsfolk/bodies.ts";
import { previewWalk } from "../views/walking.ts";
import type { VigilEnd } from "./events.ts";
import { townspersonInSight } from "./sight.ts";
import type { Tail, Wariness } from "./state.ts";
import { whyNoVigil } from "./vigil.ts";

const BEHIND_TILES = 3;
/** How far footsteps carry, so that a corner alone does not shake the party off. */
const FOOTSTEP_TILES = 14;
/** After this many steps behind someone in one day, they have their one chance to notice. */
const STEPS_BEFORE_CHECK = 8;
/** The party gives up on someone out of sight, or on someone who never sets off, after this long. */
const PATIENCE = { unseen: 4 * MINUTE, still: 30 * MINUTE };
/** The seconds of a slice spent waiting for them to set off. */
const LOITER_SECONDS = 30;
/** What it does to someone to feel eyes on their back, and to see whose they are. */
const TAILED = { unnoticed: { stress: 5 }, noticed: { stress: 20, regard: -10 } };

export interface Follow {
  readonly type: "follow";
  readonly person: string;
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

/** Where the party sees someone, or hears them walking. */
function traceOf(game: Game, { person, at, walking }: Presence): Point | undefined {
  const isHeard = walking && audibility(game.ground, at, heroOf(game).at, FOOTSTEP_TILES) > 0;
  return townspersonInSight(game, person.id)?.at ?? (isHeard ? at : undefined);
}

function keepUp(game: Game, person: Person, tail: Tail): VigilEnd | undefined {
  const { state } = game;
  const isClose = tail.markedAt === state.clock && distance(heroOf(game).at, tail.mark) <= BEHIND_TILES &&
    partySees(game, tail.mark);
  if (isClose) advance(game, tail.isUnderWay ? STEP_SECONDS : LOITER_SECONDS);
  else {
    const step = stepTowards(game, tail.mark);
    if (!step) return isUnderAnotherRoof(game, tail.mark) ? "indoors" : "lost";
    step();
  }
  tail.clock = state.clock;
  const presence = whereIs(game, person);
  const trace = traceOf(game, presence);
  if (!trace) return state.clock - tail.markedAt >= PATIENCE.unseen ? "lost" : undefined;
  tail.mark = { x: trace.x, y: trace.y };
  tail.markedAt = state.clock;
  tail.isUnderWay ||= presence.walking;
  if (presence.walking) return riskNotice(game, person, trace) ? "noticed" : undefined;
  if (!tail.isUnderWay) return state.clock - tail.begun >= PATIENCE.still ? "done" : undefined;
  return isClose ? "stopped" : undefined;
}

function tailFrom({ state: { clock } }: Game, { id, at: { x, y } }: Creature): Tail {
  return { person: id, begun: clock, clock, mark: { x, y }, markedAt: clock, isUnderWay: false };
}

export function checkFollow(game: Game, { person: id }: Follow): Checked {
  const { clock, senses } = game.state;
  const going = senses.tail && senses.tail.person === id && senses.tail.clock === clock ? senses.tail : undefined;
  const seen = going ? undefined : townspersonInSight(game, id);
  const tail = going ?? (seen && tailFrom(game, seen));
  const person = tail && game.census.person(id);
  if (!tail || !person) return refuse("Nobody like that is in sight.");
  if (seen && isSenseless(whereIs(game, person))) return refuse(`${seen.name} is lying senseless.`);
  if (seen && isAsleep(whereIs(game, person))) return refuse(`${seen.name} is asleep.`);
  if (seen && warinessToday(game, id).hasNoticed) return refuse(`${seen.name} is watching for you today.`);
  return whyNoVigil(game, "follow") ?? (() => {
    const { day } = calendar(clock);
    for (const [other, had] of Object.entries(senses.wariness)) if (had.day !== day) delete senses.wariness[other];
    senses.tail = tail;
    report(game, { type: "lingered", vigil: "follow", ending: keepUp(game, person, tail) });
  });
}
