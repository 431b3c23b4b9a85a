import type { Point } from "@theriapolis/core";
import { overlaps, type Rect } from "../../../../../core/math/grid.ts";
import { mix, mixText, unit } from "../../../../../core/math/hash.ts";
import type { Building } from "../../../../../core/world/tiles/chunk.ts";
import type { Brush } from "../../patch.ts";
import { intersection, tilesRound } from "../area.ts";
import { css, DARK_WOOD, type Rgb, rgb, shade, sunlight, toned } from "../colour.ts";
import { box, facingSun, fill, line, outline, placed, polygon, solid, TURN } from "../shapes.ts";
import type { Sheet } from "../sheet.ts";
import { type Bond, layCourses } from "./courses.ts";
import { dormer, paintPorch, paintStep } from "./porches.ts";
import { castShadow } from "./shadow.ts";

const COVERINGS: Record<Building["roof"]["style"], { readonly bond: Bond; readonly hipped: number }> = {
  shingle: {
    bond: {
      course: 0.32,
      length: 0.36,
      wander: 0.35,
      variety: 0.12,
      shadow: 0.36,
      lap: 0.05,
      joint: 0.025,
      slip: 0.05,
    },
    hipped: 0.35,
  },
  slate: {
    bond: { course: 0.36, length: 0.5, wander: 0.1, variety: 0.1, shadow: 0.36, lap: 0.04, joint: 0.025 },
    hipped: 0.5,
  },
  thatch: {
    bond: { course: 0.72, length: 0.065, wander: 0.6, variety: 0.12, shadow: 0.16, lap: 0.17, joint: 0, slip: 0.34 },
    hipped: 1,
  },
};

/** In tiles. */
const EAVES = 0.16;
const HEIGHT = 1.15;
/** Only a slope this deep has a loft worth lighting. */
const DORMERS = { fromDepth: 4, spacing: 4.2 };
const CHIMNEY = rgb("#94847a");

/** Paints the buildings from outside. The one whose id is `open` keeps only its shadow and its doorsteps. */
export function paintBuildings(sheet: Sheet, buildings: readonly Building[], open: string | undefined): void {
  const near = tilesRound(sheet.view, 2);
  const showing = buildings.filter((building) => overlaps(building, near));
  for (const building of showing) {
    for (const door of building.doors) paintStep(sheet, building, door);
    const pen = sheet.pen(building.x, building.y);
    const { width, height } = building;
    pen.save();
    if (building.id === open) {
      const outside = box(width / 2, height / 2, width + 8, height + 8);
      outside.rect(0, 0, width, height);
      pen.clip(outside, "evenodd");
    }
    castShadow(pen, { x: 0, y: 0, width, height }, HEIGHT, sheet.patch.scale);
    pen.restore();
  }
  for (const building of showing) {
    if (building.id === open) continue;
    paintRoof(sheet, building);
    for (const door of building.doors) paintPorch(sheet, building, door);
  }
}

function paintRoof(sheet: Sheet, building: Building): void {
  const key = mixText(0, building.id);
  const { bond, hipped } = COVERINGS[building.roof.style];
  const colour = toned(rgb(building.roof.colour), (unit(mix(key, 1)) - 0.5) * 0.12);
  const middle = { x: building.x + building.width / 2, y: building.y + building.height / 2 };
  // The ridge runs along the longer side; `long` and `short` are measured from the middle to the eaves.
  const angle = building.height > building.width ? TURN / 4 : 0;
  const long = Math.max(building.width, building.height) / 2 + EAVES;
  const short = Math.min(building.width, building.height) / 2 + EAVES;
  const ridge = unit(mix(key, 2)) < hipped ? long - short * 0.8 : long;
  const pen = sheet.pen(middle.x, middle.y);
  const thatched = building.roof.style === "thatch";
  const eaves = box(0, 0, 2 * long, 2 * short, thatched ? 0.4 : 0.03);

  /** One slope, drawn with its eaves to the south and then turned by `turn` quarters. */
  const slope = (turn: number, halfEaves: number, eavesAt: number, halfRidge: number, ridgeAt: number): void => {
    const facing = angle + turn * TURN / 4;
    const light = facingSun(facing + TURN / 4) * 0.3 + Math.cos(2 * facing) * -0.05 - 0.02;
    const bounds = { x: -halfEaves, y: ridgeAt, width: 2 * halfEaves, height: eavesAt - ridgeAt };
    const showing = visiblePart(bounds, sheet.view, middle, facing);
    if (!showing) return;
    placed(pen, 0, 0, turn * TURN / 4, () => {
      const [top, bottom] = [{ x: halfRidge, y: ridgeAt }, { x: halfEaves, y: eavesAt }];
      pen.clip(polygon([top, bottom, { ...bottom, x: -bottom.x }, { ...top, x: -top.x }]));
      const fall = pen.createLinearGradient(0, ridgeAt, 0, eavesAt);
      fall.addColorStop(0, css(colour, light + 0.07));
      fall.addColorStop(1, css(colour, light - 0.09));
      pen.fillStyle = fall;
      pen.fillRect(showing.x, showing.y, showing.width, showing.height);
      layCourses(pen, showing, bond, key + 2 * turn, sheet.patch.scale);
    });
  };

  pen.rotate(angle);
  pen.save();
  if (thatched) pen.clip(eaves);
  fill(pen, eaves, css(colour, -0.2));
  for (const turn of [0, 2]) slope(turn, long, short, ridge, 0);
  if (ridge < long) { for (const turn of [1, 3]) slope(turn, short, long, 0, ridge); }

  pen.lineCap = "round";
  for (const end of [-1, 1]) {
    if (ridge === long) solid(pen, box(end * (long - 0.07), 0, 0.14, 2 * short), DARK_WOOD);
    else for (const side of [-1, 1]) cap(pen, end * ridge, 0, end * (long - 0.08), side * (short - 0.08), colour, 0.11);
  }
  cap(pen, 0.1 - ridge, 0, ridge - 0.1, 0, colour, thatched ? 0.36 : 0.19);
  pen.restore();
  outline(pen, eaves, css(colour, -0.72, 0.9), Math.max(0.055, 0.5 / sheet.zoom));

  if (sheet.zoom < 3) return;
  const dormers = short < DORMERS.fromDepth ? 0 : Math.floor((long + ridge - 1) / DORMERS.spacing);
  for (let i = 0; i < dormers; i++) {
    for (const turn of [0, TURN / 2]) {
      const x = (i - (dormers - 1) / 2) * DORMERS.spacing;
      placed(pen, x, short * (turn ? -0.66 : 0.66), turn, () => dormer(pen, colour));
    }
  }
  const along = (unit(mix(key, 3)) < 0.5 ? -1 : 1) * Math.max(0.3, ridge * 0.62);
  const across = (unit(mix(key, 4)) < 0.5 ? -1 : 1) * short * 0.22;
  placed(pen, along, across, 0, () => chimney(pen, sheet.patch.scale));
}

/** The row of caps along a ridge or a hip. */
function cap(pen: Brush, x0: number, y0: number, x1: number, y1: number, colour: Rgb, width: number): void {
  line(pen, x0, y0, x1, y1, shade(0.38), width + 0.07);
  line(pen, x0, y0, x1, y1, css(colour, 0.05), width);
  line(pen, x0, y0, x1, y1, sunlight(0.18), width * 0.35);
}

function chimney(pen: Brush, scale: number): void {
  castShadow(pen, { x: -0.34, y: -0.34, width: 0.68, height: 0.68 }, 0.45, scale);
  solid(pen, box(0, 0, 0.7, 0.7), CHIMNEY, 0.06);
  fill(pen, box(0, 0, 0.44, 0.44), css(CHIMNEY, -0.45));
  fill(pen, box(0, 0, 0.3, 0.3), shade(0.9));
}

/** The part of `bounds`, in a frame at `origin` turned by whole quarters, that lies in or just outside the view. */
function visiblePart(bounds: Rect, view: Rect, origin: Point, angle: number): Rect | undefined {
  const [cos, sin] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  const [dx, dy] = [view.x + view.width / 2 - origin.x, view.y + view.height / 2 - origin.y];
  const [midX, midY] = [dx * cos + dy * sin, dy * cos - dx * sin];
  const [width, height] = cos ? [view.width, view.height] : [view.height, view.width];
  const seen = { x: midX - width / 2, y: midY - height / 2, width, height };
  const part = intersection(bounds, tilesRound(seen, 0.5));
  return part.width && part.height ? part : undefined;
}
