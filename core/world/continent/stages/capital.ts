/** Finds the starting town a straight reach of a big river, in mild, green, safe country. */
import { STEPS } from "../../../math/grid.ts";
import { MAP_SIZE } from "../../scale.ts";
import type { BiomeDef } from "../content.ts";
import { best, cellsApart, placeOf, stamp } from "../layers.ts";
import { riverWidth, type Streams } from "./streams.ts";

/** The width of the river through the town, in tiles. Its layout is drawn for this. */
export const QUAY_RIVER_WIDTH = 10;
/** The river is straightened for this many cells up and down from the town's bridge. */
export const STRAIGHT_REACH = 3;
const NARROWEST_RIVER = 6.5;
/** No other water or dangerous country lies within this many cells of the square. */
const CLEARING = 3.7;
/** From 0 in the mildest land to 1 in the hottest or coldest. */
const HARSHEST = 0.6;
const HINTERLAND = 8;
const MIDDLE = (MAP_SIZE + 1) * MAP_SIZE / 2;

export interface CapitalSite {
  /** The cell of its square. */
  readonly cell: number;
  readonly turn: number;
  /** The cell of its bridge, which is `cells[at]` of that stream. */
  readonly bridge: number;
  readonly stream: number;
  readonly at: number;
  /** What to add to a cell to go downstream. */
  readonly current: number;
}

/** What to add to the square's cell to reach the bridge's, for each `turn`: east, south, west and north. */
const TO_BRIDGE = [1, 2, 3, 0].map((step) => STEPS[step]!.y * MAP_SIZE + STEPS[step]!.x);

export function siteCapital(
  { streams, flow, streamAt }: Streams,
  temperature: Uint8Array,
  biomeAt: (cell: number) => BiomeDef,
): CapitalSite | undefined {
  const sites = streams.flatMap(({ cells }, stream) =>
    cells.flatMap((bridge, at) => {
      const current = riverWidth(flow[bridge]!) >= NARROWEST_RIVER && straightCurrent(cells, at);
      if (!current) return [];
      return TO_BRIDGE.flatMap((step, turn) =>
        Math.abs(step) === Math.abs(current) ? [] : [{ cell: bridge - step, turn, bridge, stream, at, current }]
      );
    })
  );
  return best(sites, ({ cell, bridge, stream, at, current }) => {
    const harshness = Math.abs(temperature[cell]! / 128 - 1);
    if (harshness > HARSHEST) return -Infinity;
    let land = 0;
    stamp(placeOf(cell), HINTERLAND, (near, away) => {
      const { travel, danger, fertility } = biomeAt(near);
      const otherRiver = streamAt[near] !== 0 && streamAt[near] !== stream + 1;
      if (away < CLEARING && (travel === undefined || danger > 0 || otherRiver)) land = -Infinity;
      land += (fertility - danger) * (away < CLEARING ? 18 : 1);
    });
    const swerve = (step: number) => cellsApart(streams[stream]!.cells[at + step]!, bridge + step * current);
    const kinks = swerve(-STRAIGHT_REACH - 1) + swerve(STRAIGHT_REACH + 1);
    return land / 100 - kinks / 5 - 9 * harshness * harshness -
      0.2 * Math.abs(riverWidth(flow[bridge]!) - QUAY_RIVER_WIDTH) - cellsApart(cell, MIDDLE) / 90;
  });
}

/** The way a stream runs at `cells[at]`, if it keeps close enough to one row or column to be straightened onto it. */
function straightCurrent(cells: readonly number[], at: number): number | undefined {
  if (at < STRAIGHT_REACH + 2 || at >= cells.length - STRAIGHT_REACH - 2) return undefined;
  return TO_BRIDGE.find((current) => {
    for (let step = -STRAIGHT_REACH; step <= STRAIGHT_REACH; step++) {
      if (cellsApart(cells[at + step]!, cells[at]! + step * current) > Math.max(1, Math.abs(step) - 1)) return false;
    }
    return true;
  });
}
