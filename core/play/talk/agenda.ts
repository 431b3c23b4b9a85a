/** Everything that the party could say next, and the few things most worth saying. */
import { accessOf } from "../townsfolk/trust.ts";
import { checkView } from "./attempts.ts";
import { RANKS, type Sitting, type Topic, type TopicKind } from "./topic.ts";
import { amends } from "./topics/amends.ts";
import { authoredTopics } from "./topics/authored.ts";
import { carriersTopic } from "./topics/carriers.ts";
import { confrontations } from "./topics/confronting.ts";
import { contractTopics } from "./topics/contracts.ts";
import { directions } from "./topics/directions.ts";
import { inquiries, partyKnowledge } from "./topics/inquiries.ts";
import { lifeTopics } from "./topics/life.ts";
import { newsTopics } from "./topics/news.ts";
import { tellings } from "./topics/telling.ts";
import { ownTopics } from "./topics/themselves.ts";
import { witnessTopics } from "./topics/witnesses.ts";

const MOST_SHOWN = 5;
/** A check with a worse chance than this is left behind "Ask about". */
const HOPELESS = 0.05;
/** All that someone hostile will stay to hear. */
const HEARD_BY_ENEMIES: readonly TopicKind[] = ["hush", "source", "lie", "confront", "authored"];

/** Those that have not been finished with in this talk, or attempted in any. */
export function openTopics(sitting: Sitting): Topic[] {
  const { game, person, talk, past } = sitting;
  if (talk.ended) return [];
  const known = partyKnowledge(game);
  const isHostile = accessOf(game, person) === "hostile";
  return [
    ...amends(sitting),
    ...witnessTopics(sitting),
    ...confrontations(sitting, known),
    ...authoredTopics(sitting),
    ...contractTopics(sitting),
    ...lifeTopics(sitting),
    ...newsTopics(sitting),
    carriersTopic(sitting, known),
    ...ownTopics(sitting),
    ...inquiries(sitting, known),
    ...directions(sitting),
    ...tellings(sitting, known),
  ].filter(({ id, purpose = id, kind }) =>
    !talk.closed.includes(id) && !Object.hasOwn(past.tried, purpose) && (!isHostile || HEARD_BY_ENEMIES.includes(kind))
  );
}

/** Whatever was on show keeps its place, and the rest fill the gaps, the best first. */
function seated(topics: readonly Topic[], before: readonly string[]): Topic[] {
  const newcomers = topics.filter(({ id }) => !before.includes(id));
  const places = before.flatMap((id) => topics.find((topic) => topic.id === id) ?? newcomers.shift() ?? []);
  return [...places, ...newcomers];
}

/** Of the ways to silence a witness, only the first that is worth trying is on show. */
export function ranked(sitting: Sitting, topics: readonly Topic[]): Topic[] {
  const { past, talk: { shown } } = sitting;
  const rankOf = ({ id, rank, lasting }: Topic) =>
    past.raised.includes(id) && !lasting ? Math.min(rank, RANKS.stale) : rank;
  const best = topics
    .filter(({ rank, attempt }) => rank > 0 && (!attempt || checkView(sitting, attempt).chance >= HOPELESS))
    .sort((a, b) => rankOf(b) - rankOf(a) || Number(shown.includes(b.id)) - Number(shown.includes(a.id)));
  const means = best.find(({ kind, refused }) => kind === "hush" && !refused);
  return seated(best.filter((topic) => topic.kind !== "hush" || topic === means).slice(0, MOST_SHOWN), shown);
}
