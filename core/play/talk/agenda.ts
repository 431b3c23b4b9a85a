/** Everything that the party could say next, and the few things most worth saying. */
import { RANKS, type Sitting, type Topic } from "./topic.ts";
import { ownTopics } from "./topics/themselves.ts";

export const MOST_SHOWN = 5;

export function openTopics(sitting: Sitting): Topic[] {
  const { talk, past } = sitting;
  if (talk.ended) return [];
  return ownTopics(sitting).filter(({ id }) => !talk.closed.includes(id) && !Object.hasOwn(past.tried, id));
}

export function ranked({ past }: Sitting, topics: readonly Topic[]): Topic[] {
  const rankOf = ({ id, rank }: Topic) => past.raised.includes(id) ? Math.min(rank, RANKS.stale) : rank;
  return topics.filter(({ rank }) => rank > 0).sort((a, b) => rankOf(b) - rankOf(a)).slice(0, MOST_SHOWN);
}
