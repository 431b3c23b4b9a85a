/** The party forgets nothing by itself, so the record of its deeds is cut down here. */
import { compareIds } from "../../math/scalar.ts";
import { PARTY } from "../../society/society.ts";
import { forgetSources } from "../../society/standing.ts";
import { DAY } from "../../world/clock.ts";
import type { Game } from "../game.ts";

export const MOST_DEEDS = 200;

/**
 * At midnight the oldest go, and last those with a warrant. Every account of a deed goes with its sources of standing,
 * so that nobody is left to tell of it and have it count again.
 */
export function forgetOldDeeds(game: Game): void {
  const { clock, law, society: { news } } = game.state;
  if (clock % DAY !== 0) return;
  const wanted = new Set(law.warrants.map(({ fact }) => fact));
  const accounts = Object.values(news).filter(({ fact }) => fact.time !== undefined);
  const deeds = [...Map.groupBy(accounts, ({ fact }) => fact.matter)]
    .filter(([, all]) => all.some(({ beliefs }) => beliefs[PARTY]))
    .map(([matter, all]) => ({
      matter,
      all,
      time: all[0]?.fact.time ?? clock,
      isWanted: all.some(({ fact }) => wanted.has(fact.id)),
    }))
    .sort((a, b) => Number(b.isWanted) - Number(a.isWanted) || b.time - a.time || compareIds(a.matter, b.matter));
  for (const { matter, all, time } of deeds.slice(MOST_DEEDS)) {
    // What was done today may be the subject of a talk, or be done again at the same moment.
    if (clock - time < DAY) continue;
    forgetSources(game, matter);
    for (const one of all) {
      delete news[one.fact.id];
      for (const buzz of game.abuzz.values()) buzz.delete(one);
    }
  }
  law.warrants = law.warrants.filter(({ fact }) => Object.hasOwn(news, fact));
}
