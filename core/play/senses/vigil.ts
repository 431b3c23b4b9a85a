/** Wait and Listen, and what brings them or Follow to an end. */
import { distance } from "../../math/grid.ts";
import { type Checked, type Refusal, refuse } from "../../rules/refusal.ts";
import { isNamed } from "../../society/people/acquaintance.ts";
import { whereIs } from "../../society/people/whereabouts.ts";
import { calendar, DAY, type DayPhase, HOUR, MINUTE } from "../../world/clock.ts";
import { isUnderground } from "../../world/underground.ts";
import { advance } from "../advance.ts";
import type { GameEvent } from "../events.ts";
import { foesInSight } from "../fights/encounter.ts";
import { type Game, heroOf } from "../game.ts";
import { isLawEvent } from "../law/events.ts";
import { report } from "../report.ts";
import { lookAbout } from "../story/clues.ts";
import { BEAT_SECONDS } from "../surroundings/patrols.ts";
import { partySees } from "../surroundings/perception.ts";
import { asidesIn } from "./asides.ts";
import type { Vigil, VigilEnd } from "./events.ts";
import { overhear, takeChats } from "./overhearing.ts";

export const LONGEST = { wait: DAY, listen: HOUR };
/** Someone who is looking for the party has found it from this near. */
const FOUND_TILES = 2;
const ALARMS: readonly GameEvent["type"][] = ["foe_sighted", "fight_began", "nose_warned", "talk_began"];

export interface Linger {
  readonly type: "wait" | "listen";
  /** A time on the clock. Left out, it is an hour from now. */
  readonly until?: number;
  /** The most seconds for this one command to pass. Left out, it passes them all. */
  readonly slice?: number;
}

/** When a phase of the day next begins. */
export function nextDawning(clock: number, phase: DayPhase): number {
  let hour = (Math.floor(clock / HOUR) + 1) * HOUR;
  while (calendar(hour).phase !== phase || calendar(hour - HOUR).phase === phase) hour += HOUR;
  return hour;
}

export function whyNoVigil(game: Game, vigil: Vigil): Refusal | undefined {
  return foesInSight(game).length > 0 ? refuse(`You cannot ${vigil} with foes in sight.`) : undefined;
}

/** A stranger's good day, said in passing, wants no answer. */
function isPleasantry(game: Game, who: string): boolean {
  return !isNamed(game, who) && game.events.some((event) => event.type === "came_near" && event.who === who);
}

function breaksIn(game: Game, event: GameEvent): boolean {
  if (event.type === "spoke") return !isPleasantry(game, event.who);
  return isLawEvent(event) || ALARMS.includes(event.type);
}

function hasWords(event: GameEvent): boolean {
  return event.type === "overheard" && (event.clarity === "whole" || event.clarity === "fragments");
}

function endIn(game: Game, vigil: Vigil): VigilEnd | undefined {
  const { events } = game;
  if (events.some((event) => breaksIn(game, event))) return "interrupted";
  return vigil === "listen" && events.some(hasWords) ? "heard" : undefined;
}

/** Whether something is at hand that the game must take stock of before any more time passes. */
function isAccosted(game: Game): boolean {
  const { census, state } = game;
  const isFinder = (id: string) => {
    const person = census.person(id);
    const presence = person && whereIs(game, person);
    return presence?.activity === "tracking" && distance(presence.at, heroOf(game).at) <= FOUND_TILES &&
      partySees(game, presence.at);
  };
  return Object.keys(state.society.detours).some(isFinder) || foesInSight(game).length > 0;
}

function linger(game: Game, vigil: Linger["type"], until: number, slice: number): void {
  const { state } = game;
  const stop = Math.min(until, state.clock + slice);
  const tick = isUnderground(heroOf(game).at) ? BEAT_SECONDS : MINUTE;
  while (state.clock < stop && !endIn(game, vigil)) {
    advance(game, Math.min(stop - state.clock, tick - state.clock % tick));
    const chats = takeChats(game) ?? [];
    if (vigil === "listen") overhear(game, [...chats, ...asidesIn(game)], "listening");
    else overhear(game, chats, "waiting");
    lookAbout(game);
    if (state.clock < stop && isAccosted(game)) {
      return report(game, { type: "lingered", vigil, ending: "interrupted" });
    }
  }
  report(game, { type: "lingered", vigil, ...state.clock === until && { ending: "done" } });
}

export function checkLinger(game: Game, { type, until = game.state.clock + HOUR, slice = DAY }: Linger): Checked {
  const span = Number.isInteger(until) ? until - game.state.clock : 0;
  if (span <= 0 || span > LONGEST[type]) {
    return refuse(`"until" is a time on the clock, at most ${LONGEST[type]} seconds ahead.`);
  }
  if (!Number.isInteger(slice) || slice <= 0) return refuse('"slice" is a whole number of seconds, from 1.');
  return whyNoVigil(game, type) ?? (() => linger(game, type, until, slice));
}

/** Says so, if the command was a slice of a vigil and there should be no other. Much that ends one comes of taking stock. */
export function closeVigil(game: Game): void {
  const { events, state: { senses } } = game;
  const slice = events.find((event) => event.type === "lingered");
  const why = slice && (endIn(game, slice.vigil) ?? slice.ending);
  if (slice && why) report(game, { type: "vigil_ended", vigil: slice.vigil, why, person: senses.tail?.person });
  if (why || slice?.vigil !== "follow") senses.tail = null;
}
