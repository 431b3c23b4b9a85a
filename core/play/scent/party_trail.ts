/** The trail that the party leaves, which is stored. */
import { sum } from "../../math/dice.ts";
import { distance, enclosing, type Point } from "../../math/grid.ts";
import { findPath, WALL } from "../../math/path.ts";
import { PARTY } from "../../society/society.ts";
import { type Game, heroOf } from "../game.ts";
import { withKnack } from "../party/knacks.ts";
import { NOSES } from "./noses.ts";
import type { Break, Stretch, Trace } from "./state.ts";
import { isWet, lineTo, type Print, printsOn, readsAs, staleness, tread } from "./trail.ts";

/** Two hours of walking in a town, or six across country. */
export const MOST_PRINTS = 720;
const DISCIPLINED_FADE = 4;
/** A leg of a journey, or a fight, moves the party no further. Beyond it they were carried, and left no trail. */
const LONGEST_STRIDE = 20;
const DETOUR_TILES = 6;
/** A journey takes a bridge rather than wade beside it. */
const WADING_COST = 4;
/** How near a tracker must be to pick a trail up. */
const CAST_TILES = 2;

type Odour = Omit<Trace, "fact">;

/** What the party smells of now. */
export function partyOdour(game: Game): Odour {
  const { clock, scent: { maskedUntil, guises } } = game.state;
  const guise = guises[PARTY];
  return {
    masked: clock <= maskedUntil,
    ...guise && clock <= guise.until && { guise: guise.as },
    ...withKnack(game, "scent_discipline") && { fade: DISCIPLINED_FADE },
  };
}

/** The tiles that were walked between two that are a stride apart. */
function wayBetween({ ground }: Game, from: Point, to: Point): Point[] {
  const cost = (x: number, y: number) =>
    ground.passageAt(x, y) === "blocked" ? WALL : isWet(ground, { x, y }) ? WADING_COST : 1;
  const line = lineTo(from, to);
  if (line.length === 1 || line.every(({ x, y }) => cost(x, y) === 1)) return line;
  return findPath({ bounds: enclosing([from, to], DETOUR_TILES), cost, diagonal: 1.4, cheapest: 1 }, from, to) ?? line;
}

function breakOff(stretches: readonly Stretch[], end: Break): void {
  const stretch = stretches.at(-1);
  if (stretch) stretch.end ??= end;
}

function lay({ ground, state: { scent: { stretches } } }: Game, print: Print, { masked, ...odour }: Odour): void {
  if (masked || isWet(ground, print)) return breakOff(stretches, masked ? "mask" : "water");
  const stretch = stretches.at(-1);
  if (stretch && !stretch.end && stretch.guise === odour.guise && stretch.fade === odour.fade) {
    return tread(stretch.prints, print, print.time);
  }
  // To a tracker, a change of scent is as good as a mask.
  if (stretch?.guise !== odour.guise) breakOff(stretches, "mask");
  stretches.push({ ...odour, prints: [print] });
}

function forgetOldest(stretches: Stretch[]): void {
  for (let spare = sum(stretches.map(({ prints }) => prints.length)) - MOST_PRINTS; spare > 0; spare--) {
    const { prints } = stretches[0]!;
    prints.shift();
    if (prints.length === 0) stretches.shift();
  }
}

/** Carries the trail on to where the hero stands. A fight takes no time, so its steps are laid as one when it is over. */
export function layPartyTrail(game: Game): void {
  const { clock, scent, fight } = game.state;
  if (fight) return;
  const { x, y } = heroOf(game).at;
  const { last } = scent;
  const here = scent.last = { x, y, time: clock };
  const stride = last ? distance(last, here) : 0;
  if (stride > LONGEST_STRIDE) breakOff(scent.stretches, "gap");
  const isWalked = last && stride > 0 && stride <= LONGEST_STRIDE;
  const odour = partyOdour(game);
  for (const print of isWalked ? printsOn(wayBetween(game, last, here), last.time, clock) : [{ ...here }]) {
    lay(game, print, odour);
  }
  forgetOldest(scent.stretches);
}

export interface TrailAhead {
  /** Beginning at the print that was picked up, each beside the one before. */
  readonly tiles: readonly Point[];
  /** `PARTY`, or the id of the person whose scent it wore. */
  readonly readsAs: string;
  readonly end: Break | "party";
}

/** What a keen nose can follow of the party's trail, from the freshest print that is within a cast of a tile. */
export function partyTrailFrom(game: Game, from: Point): TrailAhead | undefined {
  const { stretches } = game.state.scent;
  const pickUp = (stretch: Stretch) =>
    stretch.prints.findLastIndex((print) =>
      distance(print, from) <= CAST_TILES && staleness(game, print, stretch) <= NOSES.keen.lasts
    );
  const index = stretches.findLastIndex((stretch) => pickUp(stretch) >= 0);
  const first = stretches[index];
  if (!first) return undefined;
  const broken = stretches.findIndex(({ end }, i) => i >= index && end);
  const joined = stretches.slice(index, broken < 0 ? undefined : broken + 1);
  return {
    tiles: joined.flatMap(({ prints }) => prints).slice(pickUp(first)).map(({ x, y }) => ({ x, y })),
    readsAs: readsAs({ ...first, by: PARTY }),
    end: joined.at(-1)!.end ?? "party",
  };
}
