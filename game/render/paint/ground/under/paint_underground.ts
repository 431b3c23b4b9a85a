import { overlaps } from "../../../../../core/math/grid.ts";
import { Surface } from "../../../../../core/world/tiles/chunk.ts";
import type { Ground } from "../../../../../core/world/ground/ground.ts";
import { isWater } from "../../../../../core/world/tiles/passage.ts";
import { indexIn, tilesRound } from "../area.ts";
import { paintFloors } from "../built/floors.ts";
import { layPavings } from "../built/lay_pavings.ts";
import { Tier } from "../fixtures/drawing.ts";
import { paintPieces } from "../fixtures/paint_pieces.ts";
import { FIXTURE_REACH, piecesIn } from "../fixtures/pieces.ts";
import { strew, type Strewing } from "../scatter.ts";
import type { Sheet } from "../sheet.ts";
import type { Survey } from "../survey.ts";
import { sample } from "../terrain/field.ts";
import { wash } from "../terrain/wash.ts";
import { cavernOf, commonestOf } from "./cavern.ts";
import { faceMasses } from "./face_masses.ts";
import { FACINGS } from "./facings.ts";
import { mixCavern } from "./mix_cavern.ts";

const BLACK = 0xff000000;

const STREWN: Strewing = {
  [Surface.CaveFloor]: [["slab", 0.35], ["crack", 0.16], ["pebbles", 0.5], ["puddle", 0.04]],
  [Surface.Rock]: [["slab", 0.35], ["crack", 0.2], ["pebbles", 0.4]],
  [Surface.Gravel]: [["grit", 3.2], ["pebbles", 1], ["cinders", 0.2]],
  [Surface.Loam]: [["scratches", 0.16], ["twig", 0.2], ["pebbles", 0.2], ["grit", 0.3], ["toadstools", 0.03]],
  [Surface.Chalk]: [["crack", 0.3], ["cinders", 0.22], ["pebbles", 0.25]],
  [Surface.Moss]: [["tuft", 2.4], ["fern", 0.1], ["toadstools", 0.07]],
  [Surface.Straw]: [["stalks", 4.5]],
  [Surface.Dirt]: [["pebbles", 0.45]],
  [Surface.Sand]: [["pebbles", 0.15]],
  [Surface.Mud]: [["puddle", 0.3]],
  [Surface.Ash]: [["cinders", 0.9]],
  [Surface.TombSlabs]: [["crack", 0.1], ["grit", 0.08]],
  [Surface.Ashlar]: [["crack", 0.06], ["stalks", 0.04]],
  [Surface.Sandstone]: [["crack", 0.14], ["pebbles", 0.2], ["tuft", 0.1]],
  [Surface.Mosaic]: [["crack", 0.08], ["tuft", 0.1]],
  [Surface.Chequer]: [["crack", 0.04]],
  [Surface.Brick]: [["stalks", 0.05]],
};

/** Fills the sheet with a floor as it would be in full light. Solid rock, which nobody ever sees, is left black. */
export function paintUnderground(sheet: Sheet, ground: Ground, survey: Survey): void {
  sheet.pixels().fill(BLACK);
  const floor = Object.values(ground.changes.dungeons).flatMap(({ floors }) => floors)
    .find((floor) => overlaps(floor, survey));
  if (!floor) return;
  const cavern = cavernOf(ground, survey, commonestOf(floor.surface));
  const underlaid = { ...survey, surface: cavern.underlay };
  layPavings(sheet, underlaid, () => false);
  paintFloors(sheet, underlaid, () => false);
  wash(sheet, cavern.area, (pigment, spot, focus) => mixCavern(pigment, cavern, spot, focus));

  const hollows = [cavern.walls, cavern.chasm, cavern.water];
  strew(sheet, survey, STREWN, {
    suits: (at) => !cavern.walls[at] && !isWater(survey.surface[at] ?? 0),
    holds: (_surface, x, y) => hollows.every((field) => sample(field, survey, x, y) < 0.2),
  });
  faceMasses(sheet, cavern);

  const isWashed = (x: number, y: number): boolean => {
    const at = indexIn(survey, x, y);
    const look = ground.fixtureOf(survey.fixture[at] ?? 0)?.look;
    return !cavern.open[at] || look === "chasm" || look !== undefined && look in FACINGS;
  };
  const pieces = piecesIn(ground, survey, undefined, tilesRound(sheet.view, FIXTURE_REACH), sheet.zoom, isWashed);
  for (const tier of [Tier.Flat, Tier.Wall, Tier.Standing, Tier.Canopy]) paintPieces(sheet, pieces, tier);
}
