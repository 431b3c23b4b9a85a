/** Where the foes of a floor stand and walk. */
import { distance, type Point, tilesOf } from "../../math/grid.ts";
import { fieldOfView, inSight, maskHas, type TileTest } from "../../math/sight.ts";
import { Use } from "../ground/plot.ts";
import { cellOf, type Dig, pointOf } from "./dig.ts";
import type { Band, Foe } from "./muster.ts";
import { isClear, RING, type Walk, walkFrom, wayBack } from "./walks.ts";

/** Stairs, and how far from them no foe may be in sight. */
export interface Landing {
  readonly cell: number;
  readonly peace: number;
}

export interface Posted extends Point {
  readonly template: string;
}

/** No foe is this near any stairs, even out of sight. */
const LANDING_ROOM = 3;
/** Bands this far apart, or out of each other's sight, are fought one at a time. */
const APART = { seen: 20, unseen: 9 };
const POST_TRIES = 40;
/** How many steps from its post the last of a band may stand. */
const BAND_SPREAD = 8;
/** The steps from one end of a beat to the other, and the tiles that it keeps from other bands. */
const BEAT = { least: 8, most: 26, berth: 5, tries: 4 };

function opacityOf({ fixture, codes, width }: Dig): TileTest {
  return (x, y) =>
    x < 0 || x >= width || codes.defs[fixture[y * width + x] ?? 0]?.opaque !== false && fixture[y * width + x] !== 0;
}

/** By cell, 1 where no foe may be. A party arrives on and round its stairs, so it looks from there too. */
export function keepPeace(dig: Dig, landings: readonly Landing[]): Uint8Array {
  const peace = new Uint8Array(dig.open.length);
  for (const { cell, peace: radius } of landings) {
    const stairs = pointOf(cell);
    const corners = RING.filter((_, i) => i % 2 === 1).map((step) => cell + step).filter((at) => dig.open[at] === 1);
    const sight = fieldOfView([stairs, ...corners.map(pointOf)], radius, opacityOf(dig));
    for (let other = 0; other < peace.length; other++) {
      if (dig.open[other] !== 1) continue;
      const tile = pointOf(other);
      if (maskHas(sight, tile.x, tile.y) || distance(tile, stairs) <= LANDING_ROOM) peace[other] = 1;
    }
  }
  return peace;
}

/** The place for one more band: the first of the `favoured` that is apart from the `others`, or else the most apart. */
export function choosePost(
  dig: Dig,
  { cells }: Walk,
  peace: Uint8Array,
  favoured: readonly number[],
  others: readonly number[],
): number | undefined {
  const blocks = opacityOf(dig);
  const anywhere = cells.filter((cell) => peace[cell] === 0 && isClear(dig, cell));
  const options = [
    ...favoured.filter((cell) => peace[cell] === 0 && dig.open[cell] === 1),
    ...anywhere.length > 0 ? Array.from({ length: POST_TRIES }, () => dig.luck.pick(anywhere)!) : [],
  ];
  let best: { cell: number; apart: number } | undefined;
  for (const cell of options) {
    const at = pointOf(cell);
    const apart = others.map(pointOf).reduce((least, other) => {
      const isSeen = inSight(at, other, APART.seen, blocks);
      return Math.min(least, distance(at, other) / (isSeen ? 2 * APART.seen : APART.unseen));
    }, 1);
    if (apart === 1) return cell;
    if (apart > (best?.apart ?? 0)) best = { cell, apart };
  }
  return best?.cell;
}

/** Stands a band round its post, on this side of any door, and keeps others off the tiles that it takes. */
export function postBand(dig: Dig, peace: Uint8Array, post: number, band: Band): Posted[] {
  const isInRoom = (cell: number) => dig.codes.defs[dig.fixture[cell]!]?.opaque !== true;
  const near = walkFrom(dig, post, isInRoom, BAND_SPREAD);
  const isFree = (tile: Point) => near.steps[cellOf(tile)]! > 0 && peace[cellOf(tile)] === 0;
  const bodyOn = (cell: number, { span }: Foe) => {
    const { x, y } = pointOf(cell);
    return { x: x - (span - 1 >> 1), y: y - (span - 1 >> 1), span };
  };
  return band.flatMap((foe, index) => {
    const fits = (cell: number) => tilesOf(bodyOn(cell, foe)).every(isFree);
    // Followers stand loosely where there is room.
    const cell = near.cells.find((cell) => fits(cell) && (index === 0 || dig.luck.chance(0.3))) ??
      near.cells.find(fits);
    if (cell === undefined) return [];
    const body = bodyOn(cell, foe);
    for (const tile of tilesOf(body)) peace[cellOf(tile)] = 1;
    return [{ x: body.x, y: body.y, template: foe.template }];
  });
}

/** A round from a post that goes out by one way and comes back by another, or by the other side of the same. */
export function planBeat(dig: Dig, peace: Uint8Array, post: number, others: readonly number[]): number[] | undefined {
  const posts = others.map(pointOf);
  const isQuiet = (cell: number) =>
    peace[cell] === 0 && dig.use[cell] !== Use.Built &&
    posts.every((other) => distance(other, pointOf(cell)) >= BEAT.berth);
  if (!isQuiet(post)) return undefined;
  const outward = walkFrom(dig, post, isQuiet, BEAT.most);
  const ends = outward.cells.filter((cell) => outward.steps[cell]! > BEAT.least);
  for (let tries = 0; tries < BEAT.tries && ends.length > 0; tries++) {
    // Each try settles for a nearer end.
    const end = ends[Math.floor((ends.length - 1) * (1 - (tries + dig.luck.between(0, 1)) / BEAT.tries))]!;
    const out = wayBack(outward, end).reverse();
    const trodden = new Set(out.slice(1, -1));
    const homeward = walkFrom(dig, post, (cell) => !trodden.has(cell) && isQuiet(cell));
    if (homeward.steps[end]! > 0) return [...out, ...wayBack(homeward, end).slice(1, -1)];
  }
  return undefined;
}
