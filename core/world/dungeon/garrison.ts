/** Where the foes of a floor stand and walk. Any foe in sight joins a fight, so bands are kept out of each other's. */
import { around, distance, type Point, tilesOf } from "../../math/grid.ts";
import { fieldOfView } from "../../math/sight.ts";
import { eachTile, Use } from "../tiles/plot.ts";
import type { RoomRole } from "./content.ts";
import { cellOf, centreOf, type Dig, pointOf } from "./dig.ts";
import type { Band, Foe } from "./muster.ts";
import type { Shape } from "./shape_floor.ts";
import { isClear, RING, walkFrom, wayBack } from "./walks.ts";

export interface Forces {
  readonly bands: readonly Band[];
  /** One more band, which walks a beat if there is room for one. */
  readonly patrol?: Band;
  /** Those in the goal. */
  readonly keepers?: Band;
}

export interface Posting {
  /** The cell of each is its north-western one. */
  readonly members: readonly { readonly cell: number; readonly template: string }[];
  readonly beat?: readonly number[];
}

interface Deployment {
  readonly postings: readonly Posting[];
  /** How many foes stand near another band, or in its sight. */
  readonly exposed: number;
}

/** Each has 1 for a cell that is so. */
interface Watch {
  /** In sight of the stairs, or stood on. */
  readonly barred: Uint8Array;
  /** Near a band, or in sight of one. */
  readonly watched: Uint8Array;
  /** So near a doorway or a neck that a band there would catch a party in it. */
  readonly cramped: Uint8Array;
}

/**
 * The radii round the way in and round any other stairs within which no foe is in sight. The first is as far as anyone
 * sees, and the second takes in nine steps on a diagonal.
 */
export const PEACE = { entrance: 20, landing: 13 };
/** No foe is this near any stairs, and if it can be helped no band this near another, even out of sight. */
const BERTH = { stairs: 3, band: 4 };
/** How far a band is taken to see. */
const WATCH_RADIUS = PEACE.entrance;
/** The steps inside a doorway that are left free, for a party to come through and spread out. */
const ELBOW_ROOM = 4;
/** What a watched or cramped tile round a post counts against it. */
const DRAWBACKS = { watched: 4, cramped: 1 };
/** The guards of a key stand within so many steps of it. */
const KEY_WATCH = 6;
const POST_TRIES = 60;
const REDEPLOYMENTS = 6;
/** How many steps from its post the last of a band may stand. */
const BAND_SPREAD = 8;
/** The chance that a follower takes a free place, rather than look further. It keeps a band from standing in a lump. */
const HUDDLE = 0.4;
/** The steps from one end of a beat to the other. */
const BEAT = { least: 7, most: 26, tries: 4 };

function isOpaque({ fixture, codes }: Dig, cell: number): boolean {
  return codes.defs[fixture[cell] ?? 0]?.opaque === true;
}

/** Marks what is within `berth` of the first of some cells, or in sight of any. */
function markSeen(dig: Dig, marks: Uint8Array, eyes: readonly number[], radius: number, berth: number): void {
  const isHidden = (x: number, y: number) => x < 0 || y < 0 || x >= dig.width || isOpaque(dig, cellOf({ x, y }));
  const sight = fieldOfView(eyes.map(pointOf), radius, isHidden);
  eachTile(sight, dig, (index, x, y) => marks[cellOf({ x, y })]! |= sight.flags[index]!);
  eachTile(dig, around(pointOf(eyes[0]!), berth), (cell) => marks[cell] = 1);
}

/** A party arrives on and round its stairs, so it looks from there too. */
function keepPeace(dig: Dig, { barred }: Watch, stairs: number, radius: number): void {
  const corners = RING.filter((_, i) => i % 2 === 1).map((step) => stairs + step).filter((cell) =>
    dig.open[cell] === 1
  );
  markSeen(dig, barred, [stairs, ...corners], radius, BERTH.stairs);
}

/** Marks the floor on both sides of every door, and round every trap of the layout, since those lie in necks. */
function markCramped(dig: Dig, { cramped }: Watch, shape: Shape, cells: readonly number[]): void {
  const doors = [...cells.filter((cell) => isOpaque(dig, cell)), ...shape.annexes.map(({ door }) => door)];
  for (const gap of [...doors, ...shape.traps]) {
    for (const cell of walkFrom(dig, gap, undefined, ELBOW_ROOM).cells) cramped[cell] = 1;
  }
}

/** The first of some cells with nothing watched or cramped round it, or else the least overlooked and farthest from other posts. */
function choosePost(
  dig: Dig,
  { barred, watched, cramped }: Watch,
  options: readonly number[],
  posts: readonly Point[],
): number | undefined {
  let best: { cell: number; exposure: number } | undefined;
  for (const cell of options) {
    if (barred[cell] === 1) continue;
    let seen = 0;
    eachTile(dig, around(pointOf(cell), 1), (near) => {
      seen += DRAWBACKS.watched * (watched[near]! | barred[near]!) + DRAWBACKS.cramped * cramped[near]!;
      seen += 1 - dig.open[near]!;
    });
    if (seen === 0) return cell;
    const exposure = seen -
      Math.min(WATCH_RADIUS, ...posts.map((post) => distance(post, pointOf(cell)))) / WATCH_RADIUS;
    if (exposure < (best?.exposure ?? Infinity)) best = { cell, exposure };
  }
  return best?.cell;
}

/** Stands a band round its post, on this side of any door. */
function standBand(dig: Dig, { barred, watched, cramped }: Watch, post: number, band: Band): Posting {
  const near = walkFrom(dig, post, (cell) => !isOpaque(dig, cell), BAND_SPREAD);
  const cellsUnder = (cell: number, { span }: Foe) => {
    const { x, y } = pointOf(cell);
    return tilesOf({ x: x - (span - 1 >> 1), y: y - (span - 1 >> 1), span }).map(cellOf);
  };
  const members = band.flatMap((foe, index) => {
    const fits = (cell: number) =>
      cellsUnder(cell, foe).every((under) => near.steps[under]! > 0 && barred[under] === 0);
    const isUnseen = (cell: number) => fits(cell) && cellsUnder(cell, foe).every((under) => watched[under] === 0);
    const isRoomy = (cell: number) => isUnseen(cell) && cellsUnder(cell, foe).every((under) => cramped[under] === 0);
    const suits = (cell: number) => isRoomy(cell) && (index === 0 || dig.luck.chance(HUDDLE));
    const cell = near.cells.find(suits) ?? near.cells.find(isRoomy) ?? near.cells.find(isUnseen) ??
      near.cells.find(fits);
    if (cell === undefined) return [];
    const body = cellsUnder(cell, foe);
    for (const under of body) barred[under] = 1;
    return [{ cell: body[0]!, template: foe.template }];
  });
  return { members };
}

/** A round from a post that goes out by one way and comes back by another, or by the other side of the same. */
function planBeat(dig: Dig, { barred, watched }: Watch, post: number): number[] | undefined {
  const isQuiet = (cell: number) => barred[cell] === 0 && watched[cell] === 0 && dig.use[cell] !== Use.Built;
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

/** One try at posting a floor's forces. `guardsKey` sends the first band to the first key. */
function deploy(dig: Dig, shape: Shape, forces: Forces, isFirst: boolean, guardsKey: boolean): Deployment {
  const { bands, patrol, keepers } = forces;
  const { luck } = dig;
  const blank = () => new Uint8Array(dig.open.length);
  const watch = { barred: blank(), watched: blank(), cramped: blank() };
  const { cells, steps } = walkFrom(dig, shape.up);
  markCramped(dig, watch, shape, cells);
  for (const trap of shape.traps) watch.barred[trap] = 1;
  keepPeace(dig, watch, shape.up, isFirst ? PEACE.entrance : PEACE.landing);
  if (shape.down !== undefined) keepPeace(dig, watch, shape.down, PEACE.landing);
  const postIn = (role: RoomRole) => shape.annexes.find(({ def }) => def.role === role)?.post;
  const postings = keepers ? [standBand(dig, watch, postIn("goal")!, keepers)] : [];

  const roomy = cells.filter((cell) => watch.barred[cell] === 0 && isClear(dig, cell));
  const middles = luck.shuffled(shape.chambers.map((chamber) => cellOf(centreOf(chamber))));
  const byKey = [...shape.keyCaches.values()].slice(0, Number(guardsKey))
    .flatMap((cache) => walkFrom(dig, cache, (cell) => !isOpaque(dig, cell), KEY_WATCH).cells);
  const favoured = [byKey, postIn("hall") ?? [], middles].flat().filter((cell) => steps[cell]! > 0);
  const posts: Point[] = [];
  let exposed = 0;
  const all = [...bands, ...patrol ? [patrol] : []];
  for (const band of all) {
    const anywhere = Array.from({ length: POST_TRIES }, () => luck.pick(roomy) ?? []).flat();
    const post = choosePost(dig, watch, [...favoured, ...anywhere], posts);
    if (post === undefined) break;
    const beat = band === patrol ? planBeat(dig, watch, post) : undefined;
    const posting = beat
      ? { beat, members: band.map(({ template }, i) => ({ cell: beat.at(-i)!, template })) }
      : standBand(dig, watch, post, band);
    posts.push(pointOf(post));
    postings.push(posting);
    exposed += posting.members.filter(({ cell }) => watch.watched[cell] === 1).length;
    const eyes = [post, ...posting.members.map(({ cell }) => cell)];
    if (band !== all.at(-1)) markSeen(dig, watch.watched, eyes, WATCH_RADIUS, BERTH.band);
  }
  return { postings, exposed };
}

/** The keepers come first, if the floor has any. In open caverns it can take several tries to hide every band. */
export function garrison(dig: Dig, shape: Shape, forces: Forces, isFirst: boolean): readonly Posting[] {
  let best = deploy(dig, shape, forces, isFirst, true);
  for (let tries = 0; tries < REDEPLOYMENTS && best.exposed > 0; tries++) {
    const next = deploy(dig, { ...shape, chambers: [] }, forces, isFirst, false);
    if (next.exposed < best.exposed) best = next;
  }
  return best.postings;
}
