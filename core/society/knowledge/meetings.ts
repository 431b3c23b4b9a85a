/** Who speaks to whom, and when. It follows from routines alone, so it is the same whether or not anyone is watching. */
import { below, mix, mixText } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { DAY, MINUTE } from "../../world/clock.ts";
import type { Folk } from "../people/census.ts";
import { isDisturbed } from "../people/detours.ts";
import { type Activity, type Person, type Stop, type Trust, VENUES } from "../people/person.ts";
import { cycleOf, LONGEST_WALK, spellAt } from "../people/routine.ts";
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
/** How many people someone looks to before giving up. */
const GLANCES = 8;
/** The chance that each glance is at a tie of theirs, if any is there. */
const FAMILIAR_PERCENT = 30;
/** People there are too far apart to talk. */
const SCATTERED: readonly string[] = [VENUES.fields, VENUES.streets, VENUES.road];

/** The time for which someone is settled at one stop of their routine, in minutes from the start of its `cycle`. */
interface Stay {
  readonly person: Person;
  readonly stop: Stop;
  readonly from: number;
  readonly until: number;
  readonly cycle: number;
}

/** A moment at which someone has something to say, if anyone is there to hear it. */
export interface Urge {
  readonly speaker: Person;
  readonly stay: Stay;
  /** Every stay at the same venue, and those of the speaker's ties. */
  readonly company: readonly Stay[];
  readonly familiars: readonly Stay[];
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

const timetables = new WeakMap<Folk, readonly (readonly Urge[])[]>();

function staysOf({ settlement }: Folk, person: Person): Stay[] {
  const cycle = cycleOf(person) / MINUTE;
  return person.routine.filter(({ town, activity }) => town === settlement.id && activity !== "sleeping").map(
    (stop) => {
      const until = spellAt(person, stop.from * MINUTE).until / MINUTE;
      return { person, stop, from: stop.from + LONGEST_WALK / MINUTE, until, cycle };
    },
  );
}

function drawUp({ world }: Society, folk: Folk): Urge[][] {
  const timetable: Urge[][] = Array.from({ length: MINUTES_IN_DAY }, () => []);
  const stays = folk.people.flatMap((person) => staysOf(folk, person));
  for (const [venue, company] of Map.groupBy(stays, ({ stop }) => folk.venueOf(stop.venue))) {
    if (SCATTERED.includes(venue)) continue;
    const byPerson = Map.groupBy(company, ({ person }) => person.id);
    for (const stay of company) {
      const { person: speaker, person: { personality, ties }, stop, from, until } = stay;
      const usual = QUIET_MINUTES[stop.activity];
      if (!usual) continue;
      const own = mixText(streamKey(world.seed, "meetings"), speaker.id);
      const quiet = usual * (personality.includes("talkative") ? 0.6 : personality.includes("close") ? 2 : 1);
      const tied = ties.flatMap((tie) => byPerson.get(tie.with) ?? []);
      for (let minute = from + below(mix(own, stop.from), quiet); minute < until; minute += quiet) {
        const familiars = tied.filter((other) => other.cycle !== stay.cycle || covers(other, minute));
        timetable[minute % MINUTES_IN_DAY]!.push({ speaker, stay, company, familiars, key: mix(own, minute) });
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
  return timetable[society.state.clock % DAY / MINUTE]!;
}

function covers({ from, until, cycle }: Stay, minute: number): boolean {
  // As whole numbers, whose remainder is far quicker to take.
  return (minute + 2 * cycle - from | 0) % (cycle | 0) < until - from;
}

/** The meeting that routines would bring about. It is held only if `isHeld`. */
export function meetingOf(
  { state }: Society,
  { speaker, stay, company, familiars, key: own }: Urge,
): Meeting | undefined {
  const minute = Math.floor(state.clock / MINUTE);
  if (!covers(stay, minute)) return undefined;
  const key = mix(own, Math.floor(state.clock / DAY));
  for (let glance = 0; glance < GLANCES; glance++) {
    const among = familiars.length > 0 && below(mix(key, -glance - 1), 100) < FAMILIAR_PERCENT ? familiars : company;
    const other = among[below(mix(key, glance), among.length)]!;
    if (!covers(other, minute) || other.person === speaker) continue;
    const tie = speaker.ties.find((tie) => tie.with === other.person.id);
    if (tie?.kind === "rival") continue;
    return { town: stay.stop.town, speaker, listener: other.person, trust: tie?.trust ?? "surface", key };
  }
  return undefined;
}

/** Whether both are really there: alive, and about their usual business. */
export function isHeld(society: Society, { speaker, listener }: Meeting): boolean {
  return [speaker.id, listener.id].every((id) => isAtLarge(society, id) && !isDisturbed(society, id));
}
