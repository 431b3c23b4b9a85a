/** How news goes round a town, and from one town to the next. */
import { compareIds } from "../../math/scalar.ts";
import { DAY, MINUTE } from "../../world/clock.ts";
import { isAtLeast, type Person, VENUES } from "../people/person.ts";
import { spellAt } from "../people/routine.ts";
import type { News, Society } from "../society.ts";
import { roadsIn, setAbuzz, tell, tiresOfTelling } from "./beliefs.ts";
import { defOf } from "./catalogue.ts";
import type { Fact } from "./fact.ts";
import { isHeld, type Meeting, meetingOf, urgesIn } from "./meetings.ts";
import { isOutdated } from "./outdated.ts";

/** A meeting, with the news that passed at it. */
export interface Chat extends Meeting {
  readonly fact?: Fact;
}

/** Whether someone has news that they would pass on in a town. */
function isItching(society: Society, who: string, { fact, beliefs }: News, town: string): boolean {
  const belief = beliefs[who];
  return belief !== undefined && !belief.hush && belief.how !== "background" && fact.who !== who &&
    society.state.clock < tiresOfTelling(society, fact, belief) && roadsIn(town, belief) <= defOf(society, fact).roads;
}

/** The newest comes first. */
function byInterest({ fact: a }: News, { fact: b }: News): number {
  return (b.time ?? 0) - (a.time ?? 0) || compareIds(a.id, b.id);
}

/** The speaker tells the best thing that the listener has not heard, and may be trusted with. */
function exchange(society: Society, meeting: Meeting, stories: readonly News[]): Chat {
  const { speaker, listener, trust } = meeting;
  const fit = stories.filter(({ fact }) => isAtLeast(trust, defOf(society, fact).secrecy) && fact.who !== listener.id)
    .filter(({ fact }) => !isOutdated(society, speaker.id, fact))
    .sort(byInterest);
  const told = fit.find(({ fact }) => tell(society, speaker.id, listener.id, fact, meeting));
  // With nothing new to say, they go over the old.
  return { ...meeting, fact: (told ?? fit[0])?.fact };
}

const arrivals = new WeakMap<readonly Person[], Map<number, Person[]>>();

/** By the minute of the day, the travellers who come into a town then on one of their days. */
function arrivalsOf(travellers: readonly Person[]): Map<number, Person[]> {
  let byMinute = arrivals.get(travellers);
  if (byMinute) return byMinute;
  arrivals.set(travellers, byMinute = new Map());
  for (const traveller of travellers) {
    for (const { from } of traveller.routine.filter(({ venue }) => venue === VENUES.road)) {
      const minute = spellAt(traveller, from * MINUTE).until % DAY / MINUTE;
      byMinute.set(minute, [...byMinute.get(minute) ?? [], traveller]);
    }
  }
  return byMinute;
}

/** Travellers who have just come in from the road bring what they know. */
function unpack(society: Society): void {
  const { state, census } = society;
  for (const traveller of arrivalsOf(census.travellers).get(state.clock % DAY / MINUTE) ?? []) {
    const { town } = spellAt(traveller, state.clock).stop;
    for (const news of Object.values(state.society.news)) {
      if (!isItching(society, traveller.id, news, town)) continue;
      setAbuzz(society, news, town, tiresOfTelling(society, news.fact, news.beliefs[traveller.id]!));
    }
  }
}

/**
 * Holds this minute's meetings, and returns those of the `watched` town. Elsewhere, only those at which there is
 * something new to tell are troubled with.
 */
export function gossip(society: Society, watched?: string): Chat[] {
  const chats: Chat[] = [];
  if (society.abuzz.size > 0) unpack(society);
  for (const { id: town } of society.world.settlements) {
    const buzz = society.abuzz.get(town);
    if (!buzz?.size && town !== watched) continue;
    for (const urge of urgesIn(society, town)) {
      const meeting = meetingOf(society, urge);
      if (!meeting) continue;
      const { speaker, listener } = meeting;
      const stories: News[] = [];
      for (const news of buzz ?? []) {
        const matters = town === watched || news.beliefs[listener.id] === undefined;
        if (matters && isItching(society, speaker.id, news, town)) stories.push(news);
      }
      if (stories.length === 0 && town !== watched || !isHeld(society, meeting)) continue;
      const chat = exchange(society, meeting, stories);
      if (town === watched) chats.push(chat);
    }
  }
  return chats;
}
