/** The party against the carriers, who take news from town to town. */
import { type CarrierView, type Game, observeCarriers, observeJournal, type View } from "@theriapolis/core";
import { formatDuration } from "../../core/world/clock.ts";
import { hourOf } from "../words.ts";
import type { Tip } from "./intent.ts";

/** Where news of the party would start from, and the earliest that it could. */
export interface Source {
  /** The name of a settlement. */
  readonly town: string;
  readonly since: number;
  readonly isMisdeed: boolean;
}

export interface Race {
  readonly source?: Source;
  readonly carriers: readonly Pick<CarrierView, "name" | "runs">[];
}

const races = new WeakMap<View, Race>();

/** The scene of the party's latest misdeed, or else the town that it is in. */
function sourceOf(game: Game, { hero: { at }, clock }: View): Source | undefined {
  const deed = observeJournal(game).facts.find(({ isMisdeed }) => isMisdeed);
  if (deed) return { town: deed.learntAt, since: deed.since, isMisdeed: true };
  const here = game.ground.settlementAt(at.x, at.y);
  return here && { town: here.name, since: clock, isMisdeed: false };
}

/** It is worked out once for a view, however the pointer moves. */
export function raceIn(game: Game, view: View): Race {
  const race = races.get(view) ?? { source: sourceOf(game, view), carriers: observeCarriers(game) };
  races.set(view, race);
  return race;
}

/** When a carrier next gets to a town after calling at the source, by whatever towns lie between. */
function dueIn({ runs }: Race["carriers"][number], { town, since }: Source, goal: string): number | undefined {
  const start = runs.findIndex(({ from, leaves }) => from === town && leaves >= since);
  return start < 0 ? undefined : runs.slice(start).find(({ to }) => to === goal)?.due;
}

/** How a journey to a town that would end at `arrival` compares with the next carrier's. */
export function raceTip(
  { source, carriers }: Race,
  goal: string,
  now: number,
  arrival: number,
): Required<Pick<Tip, "lines" | "warnings">> {
  const own = `You would arrive at ${hourOf(arrival, now)}`;
  if (!source || source.town === goal) return { lines: [own], warnings: [] };
  const from = source.isMisdeed ? `${source.town}, where you last did wrong` : source.town;
  const [next] = carriers.flatMap((carrier) => {
    const due = dueIn(carrier, source, goal);
    return due === undefined ? [] : { name: carrier.name, due };
  }).sort((a, b) => a.due - b.due);
  if (!next) {
    const none = `You know of no carrier bringing news from ${from}. Keepers and guards know who takes the road.`;
    return { lines: [own, none], warnings: [] };
  }
  const theirs = `${next.name} next brings news from ${from}${source.isMisdeed ? "," : ""} at ${hourOf(next.due, now)}`;
  const gap = formatDuration(Math.abs(next.due - arrival));
  if (arrival < next.due) return { lines: [own, `${theirs}: ${gap} after you`], warnings: [] };
  const late = `${theirs}: ${gap} before you`;
  return source.isMisdeed ? { lines: [own], warnings: [late] } : { lines: [own, late], warnings: [] };
}
