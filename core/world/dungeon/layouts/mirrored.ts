/** Layouts that are the same on both sides of a line from south to north. */
import type { Rect } from "../../../math/grid.ts";
import type { Surface } from "../../tiles/chunk.ts";
import { carveDisc, carveRect, fit, spanning } from "../carve.ts";
import { type Dig, MIDDLE } from "../dig.ts";
import type { Outline } from "./layout.ts";
import { openDoorway } from "./masonry.ts";

/** The tiles from one cross gallery to the next. */
const GALLERY_PITCH = 10;
const CHAPEL_RADIUS = 3.5;
const PORCH_DEPTH = 4;

/** Cuts from `near` to `far` tiles out from the middle, on both sides, between two rows. */
function carvePair(dig: Dig, near: number, far: number, top: number, bottom: number, surface?: Surface): Rect[] {
  return [-1, 1].map((side) => {
    const area = spanning({ x: MIDDLE.x + side * near, y: top }, { x: MIDDLE.x + side * far, y: bottom });
    carveRect(dig, area, surface);
    return area;
  });
}

function fitPair(dig: Dig, out: number, y: number, fixture: string | undefined): void {
  for (const side of [-1, 1]) fit(dig, { x: MIDDLE.x + side * out, y }, fixture);
}

/** A ladder of narrow galleries with tombs at their ends. Where the middle way is walled up, one goes round. */
export function galleries(dig: Dig): Outline {
  const { bounds, luck, def } = dig;
  const reach = bounds.width >> 1;
  const foot = bounds.y + bounds.height - 2;
  const rows: number[] = [];
  for (let y = foot - 6; y >= bounds.y + 3; y -= GALLERY_PITCH) rows.push(y);
  const chambers: Rect[] = [];
  const walledUp = luck.whole(0, rows.length - 1);
  carvePair(dig, 0, 2, foot - 1, foot + 1, def.inlay);
  carvePair(dig, 0, 1, rows[0]!, foot);
  rows.forEach((y, index) => {
    const arm = reach - luck.whole(0, 3);
    carvePair(dig, 0, arm, y, y + 1);
    chambers.push(...carvePair(dig, arm - 4, arm, y - 2, y + 3, def.inlay));
    const next = rows[index + 1];
    if (next === undefined) return;
    if (index !== walledUp) carvePair(dig, 0, 1, next, y);
    if (index !== walledUp && index >= def.loops) return;
    const out = luck.chance(0.5) ? reach - 4 : reach >> 1;
    carvePair(dig, out, out + 1, next, y);
  });
  for (const y of rows) {
    carvePair(dig, 0, 3, y - 2, y + 3, def.inlay);
    carvePair(dig, 0, 2, y - 3, y + 4, def.inlay);
    for (const row of [y - 1, y + 2]) fitPair(dig, 2, row, def.fittings.support);
  }
  return { entry: { x: MIDDLE.x, y: foot }, chambers, head: { x: MIDDLE.x, y: rows.at(-1)! - 3 } };
}

/** A porch, a pillared nave between flooded aisles, an apse, and transepts that end in round chapels. */
export function nave(dig: Dig): Outline {
  const { bounds, luck, def } = dig;
  const foot = bounds.y + bounds.height - 1;
  const [top, bottom] = [bounds.y + 4, foot - PORCH_DEPTH - 1];
  const pillars = luck.whole(3, 4);
  const aisle = pillars + luck.whole(2, 3);
  const out = (bounds.width >> 1) - Math.floor(CHAPEL_RADIUS);
  carvePair(dig, pillars, aisle, top + 1, bottom, def.inlay);
  carvePair(dig, 0, pillars - 1, top, bottom, def.floor);
  carveDisc(dig, { x: MIDDLE.x, y: top }, pillars + 0.5, def.floor);
  const crossing = top + luck.whole(4, 8);
  const transepts = luck.chance(0.5) ? [crossing, bottom - 3] : [crossing];
  for (let y = top + 3; y < bottom - 1; y += 3) {
    if (transepts.every((row) => Math.abs(y - row) > 1)) fitPair(dig, pillars, y, def.fittings.support);
  }
  // The cloisters lead round from the porch to the chapels, for those who would not walk up the nave.
  carvePair(dig, 0, 3, foot - PORCH_DEPTH + 1, foot);
  carvePair(dig, 0, out, foot - 1, foot);
  carvePair(dig, out - 1, out, crossing, foot);
  const chambers = transepts.flatMap((y) => {
    carvePair(dig, pillars, out, y - 1, y + 1, def.floor);
    return [-out, out].map((aside) => carveDisc(dig, { x: MIDDLE.x + aside, y }, CHAPEL_RADIUS, def.floor));
  });
  for (let y = top; y <= bottom; y++) fit(dig, { x: MIDDLE.x, y }, def.fittings.track);
  for (const aside of [-1, 0, 1]) openDoorway(dig, { x: MIDDLE.x + aside, y: bottom + 1 });
  return { entry: { x: MIDDLE.x, y: foot - 1 }, chambers, head: { x: MIDDLE.x, y: top - pillars } };
}
