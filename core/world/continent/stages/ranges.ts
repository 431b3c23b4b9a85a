/** Heights: rolling lowlands, and ranges built as a spine with spurs, notched by passes. */
import { length, type Point } from "../../../math/grid.ts";
import { fractalNoise, noise } from "../../../math/noise.ts";
import { smoothstep } from "../../../math/scalar.ts";
import { anyDirection, type Between, drawsUnder, stepped, veered } from "../chance.ts";
import { distancesTo } from "../distances.ts";
import { best, blur, cellAt, CELLS, cellsWhere, columnOf, placeOf, rowOf, stamp } from "../layers.ts";
import { Water } from "../world.ts";

/** The crest of each range, greatest first, where 1 is about the highest peak. */
const CRESTS = [1, 0.92, 0.8, 0.6, 0.45];
/** Cells of spine for a crest of 1. */
const SPINE_LENGTH = 130;
/** Cells from a crest of 1 to its foot. */
const FLANK = 11.5;
const PASS_SPACING = [34, 56] as const;
const PASS_WIDTH = 7;
const PASS_DEPTH = 0.66;
const SPUR_SPACING = [2, 4.5] as const;
/** Spines end this many cells from the sea. */
const COASTAL_PLAIN = 5;

export interface Relief {
  /** Above 0 on land. */
  readonly height: Float32Array;
  /** Cells to the sea. */
  readonly inland: Float32Array;
}

interface Massif {
  readonly between: Between;
  readonly inland: Float32Array;
  readonly rock: Float32Array;
  /** Every point of every spine so far. */
  readonly spines: Point[];
}

export function raiseRanges(key: number, sea: Uint8Array): Relief {
  const inland = distancesTo(cellsWhere((cell) => sea[cell] === Water.Sea));
  const land = cellsWhere((cell) => sea[cell] === Water.None);
  const massif: Massif = { between: drawsUnder(key), inland, rock: new Float32Array(CELLS), spines: [] };
  for (const crest of CRESTS) raiseRange(massif, traceSpine(massif, land, crest * SPINE_LENGTH), crest);

  const foothills = blur(massif.rock.slice(), 6);
  const height = new Float32Array(CELLS);
  for (const cell of land) {
    const x = columnOf(cell), y = rowOf(cell);
    const upland = smoothstep(-0.1, 0.6, noise(key + 10 | 0, x / 46, y / 46));
    const rolling = fractalNoise(key, x / 17, y / 17, 4);
    const plain = 0.03 + 0.016 * Math.sqrt(inland[cell]!) + 0.07 * upland + (0.05 + 0.08 * upland) * rolling;
    const mountain = 0.72 * massif.rock[cell]! + foothills[cell]! * (0.4 + 0.3 * rolling);
    height[cell] = 0.004 + Math.max(0, plain + mountain) * smoothstep(-1, 6, inland[cell]!);
  }
  return { height, inland };
}

/** The longest of several wandering lines that keep clear of the sea and of other ranges. */
function traceSpine({ between, inland, spines }: Massif, land: readonly number[], most: number): Point[] {
  const landmarks = spines.filter((_, i) => i % 6 === 0);
  const isOpen = (at: Point) =>
    inland[cellAt(Math.round(at.x), Math.round(at.y))]! > COASTAL_PLAIN &&
    landmarks.every((other) => length(other, at) > 2.3 * FLANK);
  const tries = Array.from({ length: 14 }, () => {
    const spine: Point[] = [];
    let at = placeOf(land[Math.floor(between(0, land.length))]!);
    let heading = anyDirection(between);
    const bow = between(-0.014, 0.014);
    for (let sway = 0; spine.length < most && isOpen(at); sway = 0.8 * sway + between(-0.3, 0.3)) {
      spine.push(at);
      heading = veered(heading, bow + between(-0.05, 0.05));
      at = stepped(at, veered(heading, sway * 1.4), 1);
    }
    return spine;
  });
  const longest = best(tries, (spine) => spine.length) ?? [];
  spines.push(...longest);
  return longest;
}

function raiseRange(massif: Massif, spine: readonly Point[], crest: number): void {
  const { between } = massif;
  const summitKey = between(0, 1e9) | 0;
  let pass = between(...PASS_SPACING);
  let spur = 0;
  let side = 1;
  for (let i = 0; i < spine.length - 1; i++) {
    const at = spine[i]!;
    if (i > pass + PASS_WIDTH) pass += between(...PASS_SPACING);
    const taper = 0.35 + 0.65 * smoothstep(0, 16, Math.min(i, spine.length - i));
    const notch = 1 - PASS_DEPTH * smoothstep(PASS_WIDTH, 1, Math.abs(i - pass));
    const top = crest * taper * notch * (0.86 + 0.2 * noise(summitKey, i / 4.5, 0.5));
    pile(massif, at, top);
    if (i < spur) continue;
    spur += between(...SPUR_SPACING);
    side = -side;
    const across = { x: side * (at.y - spine[i + 1]!.y), y: side * (spine[i + 1]!.x - at.x) };
    raiseSpur(massif, at, veered(across, between(-0.6, 0.6)), top * 0.94, between(0.035, 0.06));
  }
}

/** A ridge that sinks by `fall` with each cell, and now and then forks. */
function raiseSpur(massif: Massif, at: Point, heading: Point, top: number, fall: number): void {
  const { between } = massif;
  while ((top -= fall * between(0, 2)) > 0.1) {
    at = stepped(at, heading, 1);
    heading = veered(heading, between(-0.3, 0.3));
    pile(massif, at, top);
    if (between(0, 1) < 0.13) raiseSpur(massif, at, veered(heading, between(0, 1) < 0.5 ? -1.5 : 1.5), top, fall * 1.4);
  }
}

/** A cone that is steepest at its tip. */
function pile({ rock }: Massif, at: Point, top: number): void {
  const foot = FLANK * Math.sqrt(top);
  stamp(at, foot, (cell, away) => {
    const left = 1 - away / foot;
    rock[cell] = Math.max(rock[cell]!, top * left * (0.25 + 0.75 * left));
  });
}
