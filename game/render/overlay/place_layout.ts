/** Decides which markers and names the map has room for. Whatever belongs to a greater place wins. */
import type { Point } from "@theriapolis/core";
import { length, overlaps, type Rect } from "../../../core/math/grid.ts";

/** A place on the screen, in CSS pixels. */
export interface Pin {
  readonly at: Point;
  /** The greatest places have the lowest. */
  readonly rank: number;
  readonly radius: number;
  /** Whether its marker is drawn however crowded the map, and no name may hide it. */
  readonly isKept?: boolean;
  /** The size of its name, if it is named at this zoom. */
  readonly name?: { readonly width: number; readonly height: number };
}

export interface Layout<P extends Pin> {
  /** The pins whose markers are drawn, and where each one's name goes if it has room. */
  readonly shown: readonly { readonly pin: P; readonly nameAt?: Point }[];
  /** Everything that more lettering must keep clear of. */
  readonly taken: Rect[];
}

const HERO_RADIUS = 15;
const GAP = 3;

export function box({ x, y }: Point, width: number, height: number): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Whether a box is inside the window and clear of some others. */
export function isFree(area: Rect, window: Pick<Rect, "width" | "height">, taken: readonly Rect[]): boolean {
  return area.x > 0 && area.y > 0 && area.x + area.width < window.width && area.y + area.height < window.height &&
    !taken.some((other) => overlaps(other, area));
}

function markerOf({ at, radius }: Pin): Rect {
  return box(at, 2 * radius, 2 * radius);
}

/** Best first: under, over, beside, and then under and over but off centre. */
function spotsRound({ at, radius }: Pin, width: number, height: number, hero: Point): Point[] {
  const fromHero = length(at, hero);
  const clearance = GAP + Math.max(radius, fromHero < HERO_RADIUS ? HERO_RADIUS + fromHero : 0);
  const [across, down] = [clearance + width / 2, clearance + height / 2];
  const aside = [width / 3, -width / 3].flatMap((x) => [{ x, y: down }, { x, y: -down }]);
  return [{ x: 0, y: down }, { x: 0, y: -down }, { x: across, y: 0 }, { x: -across, y: 0 }, ...aside]
    .map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
}

/** `pins` come greatest first. Names keep clear of the hero's token, and of the `flags` drawn over the map. */
export function layOut<P extends Pin>(
  pins: readonly P[],
  window: Pick<Rect, "width" | "height">,
  hero: Point,
  flags: readonly Rect[] = [],
): Layout<P> {
  const above = [
    box(hero, 2 * HERO_RADIUS, 2 * HERO_RADIUS),
    ...flags,
    ...pins.filter(({ isKept }) => isKept).map(markerOf),
  ];
  const taken: Rect[] = [];
  const shown: { pin: P; nameAt?: Point }[] = [];
  const waiting = pins.map((pin) => ({ rank: pin.rank, marker: markerOf(pin) }));

  /** The spot at which a name hides the least, and nothing of its own rank. */
  function spotFor(pin: Pin, width: number, height: number): Point | undefined {
    let best: { spot?: Point; hides: number } = { hides: pin.rank };
    for (const spot of spotsRound(pin, width, height, hero)) {
      const area = box(spot, width, height);
      if (!isFree(area, window, above) || !isFree(area, window, taken)) continue;
      const hidden = waiting.find(({ marker }) => overlaps(marker, area));
      if (!hidden) return spot;
      if (hidden.rank > best.hides) best = { spot, hides: hidden.rank };
    }
    return best.spot;
  }

  for (const pin of pins) {
    waiting.shift();
    const marker = markerOf(pin);
    if (!pin.isKept && taken.some((other) => overlaps(other, marker))) continue;
    taken.push(marker);
    const nameAt = pin.name && spotFor(pin, pin.name.width, pin.name.height);
    if (pin.name && nameAt) taken.push(box(nameAt, pin.name.width, pin.name.height));
    shown.push({ pin, nameAt });
  }
  return { shown, taken: [...taken, ...above] };
}
