/** Keeps the record of news from growing without end. */
import { compareIds } from "../../math/scalar.ts";
import { type News, PARTY, type Society } from "../society.ts";
import { chainOf, sureness } from "./beliefs.ts";

/** Past this many beliefs in all, the oldest deeds are forgotten before their time. */
const MOST_BELIEFS = 12_000;

/** Those who still remember, and everyone that they had it from. */
function keepOnly(society: Society, { fact, beliefs }: News, remembering: readonly string[]): void {
  const needed = new Set(remembering.flatMap((who) => chainOf(society, who, fact).map((link) => link.who)));
  for (const who of Object.keys(beliefs)) if (!needed.has(who)) delete beliefs[who];
  if (needed.size === 0) delete society.state.society.news[fact.id];
}

/** Indexes what a saved game's towns are talking of. */
export function abuzzIn(news: Readonly<Record<string, News>>): Society["abuzz"] {
  const abuzz: Society["abuzz"] = new Map();
  for (const one of Object.values(news)) {
    for (const town of Object.keys(one.towns)) abuzz.set(town, (abuzz.get(town) ?? new Set()).add(one));
  }
  return abuzz;
}

export function forgetStaleNews(society: Society): void {
  const { abuzz, state } = society;
  let room = MOST_BELIEFS;
  const newestFirst = Object.values(state.society.news)
    .sort(({ fact: a }, { fact: b }) => (b.time ?? state.clock) - (a.time ?? state.clock) || compareIds(a.id, b.id));
  for (const news of newestFirst) {
    const { beliefs, towns, fact } = news;
    const holders = Object.keys(beliefs);
    room -= holders.length;
    const isCrowdedOut = room < 0 && fact.time !== undefined;
    // Someone who forgot a story that is still going round would otherwise hear it afresh, for ever.
    const isCurrent = !isCrowdedOut && Object.values(towns).some((until) => until > state.clock);
    const remembering = holders.filter((who) =>
      who === PARTY || !isCrowdedOut && sureness(society, who, beliefs[who]!) > 0
    );
    if (!isCurrent && remembering.length < holders.length) keepOnly(society, news, remembering);
    for (const [town, until] of Object.entries(towns)) {
      if (until > state.clock && !isCrowdedOut) continue;
      delete towns[town];
      abuzz.get(town)?.delete(news);
    }
  }
}
