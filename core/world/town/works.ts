import type { Point } from "../../math/grid.ts";
import { mixText } from "../../math/hash.ts";
import { sequence, streamKey } from "../../math/seed.ts";
import type { Settlement } from "../continent/world.ts";
import type { Building, Spawn } from "../tiles/chunk.ts";
import type { Quota } from "../tiles/content.ts";
import type { Post } from "../tiles/drawing.ts";
import type { Land } from "../ground/land.ts";
import { carveRivers } from "../tiles/rivers.ts";
import { layRoads } from "../tiles/roads.ts";
import { emptyPlot, grown, type Plot, UNTOUCHED, Use } from "../tiles/plot.ts";
import { pickId } from "../tiles/weights.ts";
import { OUTSKIRTS, townArea, type TownPlan } from "./plan.ts";

/** A town being built. */
export interface Works {
  readonly land: Land;
  readonly settlement: Settlement;
  readonly plot: Plot;
  readonly buildings: Building[];
  readonly folk: Spawn[];
  /** The hash for the next choice. */
  readonly next: () => number;
}

/** A plan numbers its fixtures in one byte. */
const MOST_FIXTURE_KINDS = 255;

/** Empty ground, but for the rivers and roads that the town must fit round. */
export function breakGround(land: Land, settlement: Settlement): Works {
  const plot = emptyPlot(grown(townArea(settlement), OUTSKIRTS));
  plot.surface.fill(UNTOUCHED);
  carveRivers(land.world, plot);
  layRoads(land.world, plot);
  const next = sequence(mixText(streamKey(land.world.seed, "ground.towns"), settlement.id));
  return { land, settlement, plot, buildings: [], folk: [], next };
}

export function manPosts({ settlement, folk }: Works, posts: readonly Post[], group = settlement.id): void {
  for (const { x, y, template } of posts) {
    folk.push({ id: `${settlement.id}:folk:${folk.length}`, template, group, x, y });
  }
}

/** The ids that some quotas ask for, in order. */
export function drawQuotas({ next }: Works, quotas: readonly Quota[]): string[] {
  return quotas.flatMap(({ count, of }) => Array.from({ length: count }, () => pickId(next(), of) ?? []).flat());
}

/** Tiles from the corner point at the town's centre to the middle of a tile. */
export function fromCentre({ settlement }: Works, { x, y }: Point): number {
  const dx = x + 0.5 - settlement.x;
  const dy = y + 0.5 - settlement.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function finishPlan({ land, plot, buildings, folk }: Works): TownPlan {
  const codes: number[] = [];
  const fixture = new Uint8Array(plot.fixture.length);
  for (let cell = 0; cell < fixture.length; cell++) {
    // Rivers were carved only to be built round. The chunk carves its own, and knows where they meet the sea.
    if (plot.use[cell] === Use.Water || plot.use[cell] === Use.Stream) plot.surface[cell] = UNTOUCHED;
    const code = plot.fixture[cell]!;
    if (code !== 0) {
      fixture[cell] = codes.indexOf(code) + 1 || (codes.length < MOST_FIXTURE_KINDS ? codes.push(code) : 0);
    }
  }
  const { x, y, width, height, surface } = plot;
  return {
    x,
    y,
    width,
    height,
    surface,
    fixture,
    fixtureIds: codes.map((code) => land.codes.defs[code]!.id),
    buildings,
    folk,
  };
}
