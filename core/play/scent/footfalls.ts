/** The prints that a walk leaves in an area, over some span of time. */
import { contains, enclosing, overlaps, type Point, type Rect } from "../../math/grid.ts";
import { lerp } from "../../math/scalar.ts";
import { type Print, tread } from "./trail.ts";

/** It has both its ends, and is empty when they are the wrong way round. */
export interface Span {
  readonly since: number;
  readonly until: number;
}

export function within(span: Span, since: number, until: number): Span {
  return { since: Math.max(span.since, since), until: Math.min(span.until, until) };
}

/** Someone sets off along a way at `start`, and waits at its end. They are still on the last tile that they reach. */
export function printsAlong(way: readonly Point[], start: number, pace: number, span: Span, area: Rect): Print[] {
  if (span.since > span.until) return [];
  const stepAt = (time: number) => Math.min(way.length - 1, Math.floor((time - start) / pace));
  const isInside = (step: number) => contains(area, way[step]!.x, way[step]!.y);
  const reached = stepAt(span.until);
  let [first, last] = [stepAt(span.since), reached];
  while (first <= last && !isInside(first)) first++;
  while (last > first && !isInside(last)) last--;
  const prints: Print[] = [];
  for (let step = first; step <= last; step++) {
    const { x, y } = way[step]!;
    const time = step === reached ? span.until : start + Math.ceil(step * pace);
    if (time >= span.since) prints.push({ x, y, time });
  }
  return prints;
}

/** Someone takes the whole of `leg` over a road, whose points are a short way apart. */
export function printsOnRoad(road: readonly Point[], leg: Span, span: Span, area: Rect): Print[] {
  if (span.since > span.until) return [];
  const last = road.length - 1;
  const share = (time: number) => last * (time - leg.since) / (leg.until - leg.since);
  const from = Math.floor(share(span.since));
  const points = road.slice(from, Math.ceil(share(span.until)) + 1);
  const crosses = points.slice(1).map((point, index) => overlaps(area, enclosing([points[index]!, point], 0)));
  if (!crosses.includes(true)) return [];
  const prints: Print[] = [];
  for (let index = crosses.indexOf(true); index <= crosses.lastIndexOf(true) + 1; index++) {
    tread(prints, points[index]!, Math.round(lerp(leg.since, leg.until, (from + index) / last)));
  }
  return prints.filter(({ time }) => time >= span.since && time <= span.until);
}
