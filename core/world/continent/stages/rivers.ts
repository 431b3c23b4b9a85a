/** Draws each stream as a meandering line that really reaches the water it runs into. */
import { length, nearestTile, type Point } from "../../../math/grid.ts";
import { noise } from "../../../math/noise.ts";
import { lerp, smoothstep } from "../../../math/scalar.ts";
import { between, curveThrough, flatten, type Knot, simplify, toQuarter } from "../curves.ts";
import { best, centreOf, NEIGHBOURS } from "../layers.ts";
import { type Coast, shoreAt, shoreLayer } from "../sample.ts";
import { type River, Water } from "../world.ts";
import { type CapitalSite, QUAY_RIVER_WIDTH, STRAIGHT_REACH } from "./capital.ts";
import { riverWidth, type Stream, type Streams } from "./streams.ts";

/** One warp of the plane bends every river, so neighbours sway together and never cross. In tiles. */
const SWEEP = { depth: 24, width: 115 };
const MEANDER = { depth: 15, width: 41 };
/** Within the first of these distances from the capital's bridge the warp is nothing, and from the second it is whole. */
const CALM = [70, 190] as const;
/** A river runs on until it is this many tiles out from the shore. */
const OFFSHORE = 5;
/** Cells over which a river eases to the width that it has in the capital. */
const WIDENING = 14;

export function drawRivers(key: number, coast: Coast, { streams, flow }: Streams, capital: CapitalSite): River[] {
  const bridge = centreOf(capital.bridge);
  const curves: Knot[][] = [];
  return streams.map((stream, index) => {
    let guides = guidesOf(stream, coast, flow);
    if (index === capital.stream) guides = straighten(guides, capital);
    let curve = curveThrough(guides).map((knot) => meander(key, knot, smoothstep(...CALM, length(knot, bridge))));
    if (coast.water[stream.cells[0]!] === Water.Lake) curve = endInWater(curve.reverse(), coast).reverse();
    curve = stream.joins === undefined ? endInWater(curve, coast) : endInRiver(curve, curves[stream.joins]!);
    curves.push(curve);
    const knots = simplify(curve, (knot) => length(knot, bridge) < CALM[0]);
    const mouth = stream.joins !== undefined
      ? "river"
      : coast.water[stream.cells.at(-1)!] === Water.Sea
      ? "sea"
      : "lake";
    return { points: flatten(knots), widths: knots.map((knot) => toQuarter(knot.width)), mouth };
  });
}

/** The centres of a stream's cells, eased off the grid. The last is moved out into open water, if that is where it is. */
function guidesOf({ cells, joins }: Stream, coast: Coast, flow: Float32Array): Knot[] {
  const shore = shoreLayer(coast);
  const knots = cells.map((cell, i) => ({
    ...centreOf(cell),
    width: riverWidth(flow[cells[Math.min(i, cells.length - 2)]!]!),
  }));
  const guides = knots.map((knot, i) =>
    i === 0 || i === knots.length - 1 ? knot : between(knot, between(knots[i - 1]!, knots[i + 1]!, 0.5), 0.4)
  );
  if (joins !== undefined) return guides;
  const mouth = cells.at(-1)!;
  const deeper = mouth + best(NEIGHBOURS, (step) => -shore[mouth + step]!)!;
  return [...guides, { ...guides.at(-1)!, ...centreOf(deeper) }];
}

function straighten(guides: readonly Knot[], { at, bridge, current }: CapitalSite): Knot[] {
  return guides.map((guide, i) => {
    const beyond = Math.abs(i - at) - STRAIGHT_REACH;
    if (beyond <= 0) return { ...centreOf(bridge + (i - at) * current), width: QUAY_RIVER_WIDTH };
    if (i > at && guide.width < QUAY_RIVER_WIDTH) return { ...guide, width: QUAY_RIVER_WIDTH };
    return { ...guide, width: lerp(QUAY_RIVER_WIDTH, guide.width, smoothstep(0, WIDENING, beyond)) };
  });
}

function meander(key: number, { x, y, width }: Knot, strength: number): Knot {
  const shift = (axis: number) =>
    SWEEP.depth * noise(key + axis | 0, x / SWEEP.width, y / SWEEP.width) +
    MEANDER.depth * noise(key + axis + 2 | 0, x / MEANDER.width, y / MEANDER.width);
  return { x: x + strength * shift(0), y: y + strength * shift(1), width };
}

/** Cuts back an end that lies far out in the water, or leads one that falls short to the nearest. */
function endInWater(curve: Knot[], coast: Coast): Knot[] {
  const isWet = ({ x, y }: Point) => shoreAt(coast, x, y) < -OFFSHORE;
  const end = curve.at(-1)!;
  if (isWet(end)) return curve.slice(0, Math.max(2, curve.findLastIndex((knot) => !isWet(knot)) + 2));
  const offset = ({ x, y }: Point): Knot => ({ x: end.x + 4 * x, y: end.y + 4 * y, width: end.width });
  const water = nearestTile({ x: 0, y: 0 }, 40, (step) => isWet(offset(step)));
  return water ? [...curve, offset(water)] : curve;
}

/** Stops a tributary where it first touches the river that it joins, and ties it to that river's centre line. */
function endInRiver(curve: Knot[], trunk: readonly Knot[]): Knot[] {
  const nearestOf = (knots: readonly Knot[], to: Point) => best(knots, (knot) => -length(knot, to))!;
  const junction = trunk.indexOf(nearestOf(trunk, curve.at(-1)!));
  const reach = trunk.slice(Math.max(0, junction - 24), junction + 24);
  const touches = (knot: Knot) => {
    const nearest = nearestOf(reach, knot);
    return length(nearest, knot) < nearest.width / 2 + 3;
  };
  const touching = curve.findIndex((knot, i) => i > Math.max(0, curve.length - 24) && touches(knot));
  const kept = touching < 0 ? curve : curve.slice(0, touching);
  return [...kept, { ...nearestOf(reach, curve.at(touching)!), width: kept.at(-1)!.width }];
}
