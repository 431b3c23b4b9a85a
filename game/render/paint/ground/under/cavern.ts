import { type Rect, STEPS } from "../../../../../core/math/grid.ts";
import { Surface } from "../../../../../core/world/tiles/chunk.ts";
import type { FixtureDef } from "../../../../../core/world/tiles/content.ts";
import type { Ground } from "../../../../../core/world/ground/ground.ts";
import { isWater } from "../../../../../core/world/tiles/passage.ts";
import { PAVINGS } from "../built/pavings.ts";
import { type Rgb, rgb } from "../colour.ts";
import { isWall } from "../fixtures/fitting.ts";
import { DRAWINGS } from "../fixtures/looks.ts";
import type { Survey } from "../survey.ts";
import { eachInner, spread } from "../terrain/field.ts";
import { SOILS } from "../terrain/soils.ts";
import type { Bed } from "../terrain/terrain.ts";
import { type Facing, FACINGS } from "./facings.ts";

/** Walls of one kind that are painted as a body, and not tile by tile. */
export interface Mass {
  readonly fixture: FixtureDef;
  readonly facing: Facing;
  readonly colour: Rgb;
  readonly filled: Float32Array;
}

/**
 * The tiles of a survey underground, as fields. Those of walls and chasms are 1 or 0 at each tile and are not smoothed, so
 * that the near face of a wall says nothing of how thick it is.
 */
export interface Cavern {
  readonly area: Rect;
  /** The laid floor under each tile, which runs on beneath the soil and water beside it, or 0. */
  readonly underlay: Uint8Array;
  /** The shares of each neighbourhood that are not wall, and that are laid floor and that are water. */
  readonly open: Float32Array;
  readonly laid: Float32Array;
  readonly water: Float32Array;
  readonly beds: readonly Bed[];
  /** Where most of a floor is soil, the tiles that are laid on top of it, with square edges. */
  readonly decked: Float32Array;
  readonly deep: Float32Array;
  readonly walls: Float32Array;
  readonly masses: readonly Mass[];
  readonly chasm: Float32Array;
}

/** The surfaces of streets and rivers are painted as the nearest thing that lies underground. */
const STAND_INS: Partial<Record<Surface, Surface>> = {
  [Surface.Road]: Surface.Gravel,
  [Surface.Cobble]: Surface.Ashlar,
  [Surface.Flagstones]: Surface.Ashlar,
  [Surface.Ford]: Surface.ShallowWater,
  [Surface.Bridge]: Surface.Floorboards,
  [Surface.Dock]: Surface.Floorboards,
};

function standIn(surface: Surface): Surface {
  return STAND_INS[surface] ?? surface;
}

function isLaid(surface: Surface): boolean {
  return surface === Surface.Floorboards || surface in PAVINGS;
}

/** The dry surface that a floor has most of, which is taken to lie under its water. */
export function commonestOf(surfaces: Uint8Array): Surface {
  const counts: number[] = [];
  for (const surface of surfaces) if (!isWater(standIn(surface))) counts[surface] = (counts[surface] ?? 0) + 1;
  return standIn(counts.reduce((best, count, surface) => count > (counts[best] ?? 0) ? surface : best, Surface.Rock));
}

export function cavernOf(ground: Pick<Ground, "fixtureOf">, survey: Survey, commonest: Surface): Cavern {
  const { width, height } = survey;
  const field = (): Float32Array => new Float32Array(width * height);
  const [open, laid, water, deep, walls, chasm] = [field(), field(), field(), field(), field(), field()];
  const decked = field();
  const underlay = new Uint8Array(width * height);
  const covers: (Float32Array | undefined)[] = [];
  const masses = new Map<FixtureDef, Mass>();

  eachInner(survey, (at) => {
    const fixture = ground.fixtureOf(survey.fixture[at] ?? 0);
    if (fixture && isWall(fixture.look)) {
      walls[at] = 1;
      const facing = FACINGS[fixture.look];
      if (!facing) return;
      const colour = fixture.colour ?? DRAWINGS[fixture.look].colour;
      if (!masses.has(fixture)) masses.set(fixture, { fixture, facing, colour: rgb(colour), filled: field() });
      masses.get(fixture)!.filled[at] = 1;
      return;
    }
    const surface = standIn(survey.surface[at] ?? 0);
    const bed = isWater(surface) ? commonest : surface;
    spread(open, at, width);
    if (fixture?.look === "chasm") chasm[at] = 1;
    if (isWater(surface)) spread(water, at, width);
    if (surface === Surface.DeepWater) deep[at] = 1;
    if (!isLaid(bed)) return spread(covers[bed] ??= field(), at, width);
    if (isLaid(commonest)) spread(laid, at, width);
    else {
      decked[at] = 1;
      spread(covers[commonest] ??= field(), at, width);
    }
    underlay[at] = bed;
    for (const { x, y } of STEPS) underlay[at + y * width + x] ||= bed;
  });

  return {
    area: { x: survey.x, y: survey.y, width, height },
    underlay,
    open,
    laid,
    decked,
    water,
    deep,
    beds: SOILS.flatMap((soil) => {
      const cover = covers[soil.surface];
      return cover ? [{ soil: { ...soil, biome: 0 }, cover }] : [];
    }),
    walls,
    masses: [...masses.values()],
    chasm,
  };
}
