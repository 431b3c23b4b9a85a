/** Layouts of chambers scattered through the rock, and joined to their neighbours. */
import { length, type Point } from "../../../math/grid.ts";
import { lerp } from "../../../math/scalar.ts";
import { grown } from "../../tiles/plot.ts";
import { carveBlob, carveDisc, carveRect, carveRun } from "../carve.ts";
import type { Dig } from "../dig.ts";
import type { Outline } from "./layout.ts";
import { chooseLinks, everyPair } from "./links.ts";

const SCATTER_TRIES = 120;
/** A link that would pass by a third chamber counts as this many times longer. */
const BYPASS_PENALTY = 3;

/** Points at least `spacing` apart and `margin` inside the bounds. The first is by the southern edge. */
function scatter({ bounds, luck }: Dig, margin: number, spacing: number): Point[] {
  const { x, y, width, height } = grown(bounds, -margin);
  const points = [{ x: x + luck.whole(0, width - 1), y: y + height - 1 }];
  for (let tries = 0; tries < SCATTER_TRIES; tries++) {
    const point = { x: x + luck.whole(0, width - 1), y: y + luck.whole(0, height - 1) };
    if (points.every((other) => length(point, other) >= spacing)) points.push(point);
  }
  return points;
}

function joinUp(dig: Dig, points: readonly Point[], join: (from: Point, to: Point) => void): void {
  const links = everyPair(points.length).map((link) => {
    const [from, to] = [points[link.a]!, points[link.b]!];
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const span = length(from, to);
    const passesBy = points.some((other) => other !== from && other !== to && length(other, middle) < 0.6 * span);
    return { ...link, from, to, cost: passesBy ? BYPASS_PENALTY * span : span };
  }).sort((one, other) => one.cost - other.cost);
  for (const { from, to } of chooseLinks(links, points.length, dig.def.loops)) join(from, to);
}

/** Ragged caverns that run into one another through throats of uneven width. */
export function caverns(dig: Dig): Outline {
  const { luck } = dig;
  const points = scatter(dig, 5, 12);
  const chambers = points.map((point, index) => carveBlob(dig, point, index === 0 ? 3 : luck.between(3.6, 5.4)));
  joinUp(dig, points, (from, to) => {
    carveRun(dig, from, to, luck.between(-1.5, 1.5));
    const t = luck.between(0.35, 0.65);
    carveBlob(dig, { x: Math.round(lerp(from.x, to.x, t)), y: Math.round(lerp(from.y, to.y, t)) }, 2);
  });
  return { entry: points[0]!, chambers };
}

/** Small round dens, and runs that wind between them. */
export function dens(dig: Dig): Outline {
  const { luck } = dig;
  const points = scatter(dig, 3, 11);
  const chambers = points.map((point) => carveDisc(dig, point, luck.chance(0.5) ? 2.5 : 3.5, dig.def.inlay));
  joinUp(dig, points, (from, to) => carveRun(dig, from, to, luck.chance(0.5) ? 2.2 : -2.2));
  return { entry: points[0]!, chambers };
}

/** Square rooms, floored and lived in, with passages that turn at right angles. The way in is a natural cave. */
export function lodgings(dig: Dig): Outline {
  const { luck } = dig;
  const points = scatter(dig, 4, 12);
  joinUp(dig, points, (from, to) => {
    const corner = luck.chance(0.5) ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
    carveRun(dig, from, corner);
    carveRun(dig, corner, to);
  });
  const chambers = points.map((point, index) => {
    if (index === 0) return carveBlob(dig, point, 3);
    const [width, height] = [luck.whole(6, 9), luck.whole(6, 8)];
    const room = { x: point.x - (width >> 1), y: point.y - (height >> 1), width, height };
    carveRect(dig, room, dig.def.inlay);
    return room;
  });
  return { entry: points[0]!, chambers };
}
