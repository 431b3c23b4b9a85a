import type { Ground } from "../../../../core/world/ground/ground.ts";
import { isUnderground } from "../../../../core/world/underground.ts";
import type { Brush, Patch } from "../patch.ts";
import { eachTile, indexIn, intersection, tilesRound } from "./area.ts";
import { paintBridges } from "./built/bridges.ts";
import { paintFloors } from "./built/floors.ts";
import { layPavings } from "./built/lay_pavings.ts";
import { layFlagstones, setCobbles } from "./built/paving.ts";
import { paintBuildings } from "./built/roofs.ts";
import { Tier } from "./fixtures/drawing.ts";
import { paintPieces } from "./fixtures/paint_pieces.ts";
import { FIXTURE_REACH, piecesIn } from "./fixtures/pieces.ts";
import { scatterDetails } from "./scatter.ts";
import { Sheet } from "./sheet.ts";
import { type Survey, surveyGround } from "./survey.ts";
import { mixTerrain } from "./terrain/land.ts";
import { terrainOf } from "./terrain/terrain.ts";
import { wash } from "./terrain/wash.ts";
import { paintUnderground } from "./under/paint_underground.ts";

/** Nothing further than this many tiles from a patch, be it a crown, a shadow or a blend, changes how it looks. */
const MARGIN = 5;

/** Fills the patch, at (0, 0) of the brush, with the ground in daylight. `openBuilding` is shown without its roof. */
export function paintGround(brush: Brush, ground: Ground, patch: Patch, openBuilding?: string): void {
  const sheet = new Sheet(patch);
  const survey = surveyGround(ground, tilesRound(sheet.view, MARGIN));
  if (isUnderground({ x: survey.x, y: survey.y + survey.height })) paintUnderground(sheet, ground, survey);
  else paintSurface(sheet, ground, survey, openBuilding);
  sheet.copyTo(brush);
}

function paintSurface(sheet: Sheet, ground: Ground, survey: Survey, openBuilding: string | undefined): void {
  const terrain = terrainOf(ground, survey);

  const roofed = new Uint8Array(survey.surface.length);
  for (const building of survey.buildings) {
    if (building.id === openBuilding) continue;
    eachTile(intersection(building, survey), (x, y) => roofed[indexIn(survey, x, y)] = 1);
  }
  const isRoofed = (x: number, y: number): boolean => roofed[indexIn(survey, x, y)] === 1;
  const pieces = piecesIn(ground, survey, terrain, tilesRound(sheet.view, FIXTURE_REACH), sheet.zoom, isRoofed);

  wash(sheet, terrain.area, (pigment, spot, focus) => mixTerrain(pigment, terrain, spot, focus));
  scatterDetails(sheet, survey, terrain);
  setCobbles(sheet, survey, terrain);
  layFlagstones(sheet, survey, isRoofed);
  layPavings(sheet, survey, isRoofed);
  paintFloors(sheet, survey, isRoofed);
  paintBridges(sheet, ground, survey);
  for (const tier of [Tier.Flat, Tier.Standing, Tier.Wall]) paintPieces(sheet, pieces, tier);
  paintBuildings(sheet, survey.buildings, openBuilding);

  const open = survey.buildings.find(({ id }) => id === openBuilding);
  const paintCanopy = (): void => paintPieces(sheet, pieces, Tier.Canopy);
  if (open) sheet.sparing(open, paintCanopy);
  else paintCanopy();
}
