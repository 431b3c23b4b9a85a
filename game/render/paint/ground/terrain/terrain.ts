import type { Rect } from "../../../../../core/math/grid.ts";
import { riversNear, roadsNear } from "../../../../../core/world/continent/lines.ts";
import { Surface } from "../../../../../core/world/tiles/chunk.ts";
import type { Ground } from "../../../../../core/world/ground/ground.ts";
import { tilesRound } from "../area.ts";
import { type Rgb, rgb } from "../colour.ts";
import { DRAWINGS } from "../fixtures/looks.ts";
import type { Survey } from "../survey.ts";
import { type Backdrop, backdropOf } from "./backdrop.ts";
import { carve, FAR_OUTSIDE, reconcile } from "./edges.ts";
import { eachInner, spread } from "./field.ts";
import { isPaved, type Soil, SOILS } from "./soils.ts";

/** A soil, with the share of each tile's neighbourhood that it covers. */
export interface Bed {
  readonly soil: Soil;
  readonly cover: Float32Array;
}

/** The tiles of a survey, melted into smooth fields. The outer two rings of tiles are not to be trusted. */
export interface Terrain {
  readonly area: Rect;
  readonly backdrop: Backdrop;
  /** The soils present, from the bottom up. */
  readonly beds: readonly Bed[];
  /** Each kind of crag present, with the share of each neighbourhood that it covers. */
  readonly massifs: readonly { readonly stone: Rgb; readonly cover: Float32Array }[];
  /** Distances from the water's edge and from the roadside. */
  readonly water: Float32Array;
  readonly road: Float32Array;
  /** The shares of each neighbourhood that are too deep to wade, that are ford, and that are road. */
  readonly deep: Float32Array;
  readonly ford: Float32Array;
  readonly roadway: Float32Array;
}

/** Paving counts as this many tiles from water, so that no wandering edge laps over a quay. */
const QUAY_CLEARANCE = 1.3;

function isWet(surface: Surface): boolean | undefined {
  if (surface === Surface.Bridge || surface === Surface.Dock) return undefined;
  return surface === Surface.DeepWater || surface === Surface.ShallowWater || surface === Surface.Ford;
}

function isRoad(surface: Surface): boolean | undefined {
  if (surface === Surface.Road) return true;
  return isPaved(surface) || isWet(surface) !== false ? undefined : false;
}

export function terrainOf(ground: Ground, survey: Survey): Terrain {
  const area = { x: survey.x, y: survey.y, width: survey.width, height: survey.height };
  const size = survey.surface.length;
  const backdrop = backdropOf(ground, area);
  const near = tilesRound(area, FAR_OUTSIDE);

  const water = backdrop.shore.map((distance) => Math.min(distance, FAR_OUTSIDE));
  carve(water, area, riversNear(ground.world, near));
  reconcile(water, survey, isWet);
  eachInner(area, (at) => {
    if (isPaved(survey.surface[at] ?? 0)) water[at] = Math.max(water[at] ?? 0, QUAY_CLEARANCE);
  });

  const road = new Float32Array(size).fill(FAR_OUTSIDE);
  carve(road, area, roadsNear(ground.world, near));
  reconcile(road, survey, isRoad);

  const covers: (Float32Array | undefined)[] = [];
  eachInner(area, (at) => spread(covers[survey.surface[at] ?? 0] ??= new Float32Array(size), at, area.width));
  const beds = SOILS.flatMap((soil) => {
    const cover = covers[soil.surface];
    return cover ? [{ soil, cover }] : [];
  });
  const nowhere = new Float32Array(size);
  return {
    area,
    backdrop,
    beds,
    massifs: massifsOf(ground, survey),
    water,
    road,
    deep: covers[Surface.DeepWater] ?? nowhere,
    ford: covers[Surface.Ford] ?? nowhere,
    roadway: covers[Surface.Road] ?? nowhere,
  };
}

function massifsOf(ground: Ground, survey: Survey): Terrain["massifs"] {
  return [...new Set(survey.fixture)].sort((a, b) => a - b).flatMap((code) => {
    const fixture = ground.fixtureOf(code);
    if (fixture?.look !== "crag") return [];
    const cover = new Float32Array(survey.fixture.length);
    eachInner(survey, (at) => {
      if (survey.fixture[at] === code) spread(cover, at, survey.width);
    });
    return [{ stone: rgb(fixture.colour ?? DRAWINGS.crag.colour), cover }];
  });
}

export function coverOf(terrain: Terrain, surface: Surface): Float32Array | undefined {
  return terrain.beds.find(({ soil }) => soil.surface === surface)?.cover;
}
