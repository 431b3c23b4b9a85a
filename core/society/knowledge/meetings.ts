/** Who speaks to whom, and when. It follows from routines alone, so it is the same whether or not anyone is watching. */
import { below, mix, mixText } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { DAY, MINUTE } from "../../world/clock.ts";
import type { Folk } from "../people/census.ts";
import { isDisturbed } from "../people/detours.ts";
import { type Activity, type Person, type Stop, type Trust, VENUES } from "../people/person.ts";
import { LONGEST_WALK, spellAt } from "../people/routine.ts";
import { isAtLarge } from "../people/whereabouts.ts";
import type { Society } from "../society.ts";

const MINUTES_IN_DAY = DAY / MINUTE;
/** How long someone goes between finding things to say. */
const QUIET_MINUTES: Partial<Record<Activity, number>> = {
  drinking: 45,
  idling: 40,
  visiting: 40,
  resting: 90,
  working: 180,
};
/** How many people someone looks to before giving up. Every other one is a tie of theirs. */
const GLANCES = 6;
/** People there are too far apart to talk. */
const SCATTERED: readonly string[] = [VENUES.fields, VENUES.streets, VENUES.road];

/** A moment at which someone has something to say, if anyone is there to hear it. */
export interface Urge {
  readonly speaker: Person;
  readonly stop: Stop;
  /** Everyone whose routine brings them to the same venue. */
  readonly regulars: readonly Person[];
  readonly key: number;
}

export interface Meeting {
  readonly town: string;
  readonly speaker: Person;
  readonly listener: Person;
  readonly trust: Trust;
  /** For any choice about it. */
  readonly key: number;
}

const timetables = new WeakMap<Folk, readonly (readonly Urge[] | undefined)[]>();

function drawUp({ world }: Society, folk: Folk): Urge[][] {
  const timetable: Urge[][] = [];
  const venues = new Map<string, Person[]>();
  for (const speaker of folk.people) {
    const own = mixText(streamKey(world.seed, "meetings"), speaker.id);
    for (const stop of speaker.routine) {
      const venue = folk.venueOf(stop.venue);
      const usual = QUIET_MINUTES[stop.activity];
      if (!usual || stop.town !== folk.settlement.id || SCATTERED.includes(venue)) continue;
      const regulars = venues.get(venue) ?? venues.set(venue, []).get(venue)!;
      if (regulars.at(-1) !== speaker) regulars.push(speaker);
      const { personality } = speaker;
      const quiet = usual * (personality.includes("talkative") ? 0.6 : personality.includes("close") ? 2 : 1);
      const first = stop.from + LONGEST_WALK / MINUTE + below(mix(own, stop.from), quiet);
      const until = spellAt(speaker, stop.from * MINUTE).until / MINUTE;
      for (let minute = first; minute < until; minute += quiet) {
        (timetable[minute % MINUTES_IN_DAY] ??= []).push({ speaker, stop, regulars, key: mix(own, minute) });
      }
    }
  }
  return timetable;
}

/** Those of this minute in a town. */
export function urgesIn(society: Society, town: string): readonly Urge[] {
  const folk = society.census.folkOf(town);
  let timetable = timetables.get(folk);
  if (!timetable) timetables.set(folk, timetable = drawUp(society, folk));
  return timetable[society.state.clock % DAY / MINUTE] ?? [];
}

/** The stop at which someone is settled, awake and undisturbed. */
function settledAt(society: Society, person: Person): Stop | undefined {
  const { clock } = society.state;
  const { stop, since } = spellAt(person, clock);
  const isFree = clock - since >= LONGEST_WALK && stop.activity !== "sleeping" && !isDisturbed(society, person.id);
  return isFree && isAtLarge(society, person.id) ? stop : undefined;
}

export function meetingOf(society: Society, { speaker, stop, regulars, key: urgeKey }: Urge): Meeting | undefined {
  const { census, state } = society;
  if (settledAt(society, speaker) !== stop) return undefined;
  const { town } = stop;
  const { venueOf } = census.folkOf(town);
  const key = mix(urgeKey, Math.floor(state.clock / DAY));
  for (let glance = 0; glance < GLANCES; glance++) {
    const hash = mix(key, glance);
    const tied = glance % 2 === 0 && speaker.ties[below(hash, speaker.ties.length)];
    const listener = tied ? census.person(tied.with) : regulars[below(hash, regulars.length)];
    const theirs = listener && listener !== speaker && settledAt(society, listener);
    if (!theirs || theirs.town !== town || venueOf(theirs.venue) !== venueOf(stop.venue)) continue;
    const tie = speaker.ties.find((tie) => tie.with === listener.id);
    if (tie?.kind !== "rival") return { town, speaker, listener, trust: tie?.trust ?? "surface", key };
  }
  return undefined;
}
