/** What marks a door or a window from above. Each is drawn as if it faced south, from the middle of its outer face. */
import type { Point } from "@theriapolis/core";
import { below, mixText } from "../../../../../core/math/hash.ts";
import type { Building } from "../../../../../core/world/tiles/chunk.ts";
import type { Brush } from "../../patch.ts";
import { css, DARK_WOOD, LINEN, type Rgb, rgb, shade, STONE, toned } from "../colour.ts";
import { doorTurn } from "../fixtures/fitting.ts";
import { box, fill, line, outline, polygon, solid, sunward, TURN } from "../shapes.ts";
import type { Sheet } from "../sheet.ts";

const AWNINGS = ["#b5452f", "#2f6f8f", "#3f7d4a", "#c98a2b", "#7a4483"] as const;
const GLASS = "#a9cfdc";

function penAt(sheet: Sheet, building: Building, door: Point): Brush | undefined {
  const turn = doorTurn(building, door);
  if (turn === undefined || sheet.zoom < 4) return undefined;
  const pen = sheet.pen(door.x + 0.5, door.y + 0.5);
  pen.rotate(turn * TURN / 4);
  pen.translate(0, 0.5);
  return pen;
}

export function paintStep(sheet: Sheet, building: Building, door: Point): void {
  const pen = penAt(sheet, building, door);
  if (!pen) return;
  solid(pen, box(0, 0.47, 1.3, 0.9, 0.1), toned(STONE, 0.2));
  solid(pen, box(0, 0.36, 1.05, 0.68, 0.06), toned(STONE, 0.42));
}

/** A striped awning for a place with a sign, and a little gable for any other. */
export function paintPorch(sheet: Sheet, building: Building, door: Point): void {
  const pen = penAt(sheet, building, door);
  if (!pen) return;
  const colour = rgb(building.roof.colour);
  if (building.icon) {
    const dye = rgb(AWNINGS[below(mixText(0, building.id), AWNINGS.length)] ?? AWNINGS[0]);
    fill(pen, box(0, 0.1, 1.95, 0.95, 0.15), shade(0.25));
    for (let stripe = -3; stripe <= 3; stripe++) {
      const cloth = new Path2D();
      cloth.roundRect(stripe * 0.25 - 0.125, -0.3, 0.25, 0.8, [0, 0, 0.12, 0.12]);
      outline(pen, cloth, shade(0.55), 0.035);
      fill(pen, cloth, css(stripe % 2 ? LINEN : dye));
    }
    solid(pen, box(0, -0.3, 1.9, 0.11), DARK_WOOD);
    return;
  }
  gable(pen, colour);
  solid(pen, box(0, 0.42, 1.7, 0.11), LINEN);
}

/** A loft window, set well back from the eaves so that nobody takes it for a door. */
export function dormer(pen: Brush, colour: Rgb): void {
  pen.scale(0.72, 0.85);
  solid(pen, box(0, 0.5, 1.25, 0.36), DARK_WOOD);
  for (const x of [-0.25, 0.25]) fill(pen, box(x, 0.54, 0.4, 0.17), GLASS);
  gable(pen, colour);
}

/** A small pitched roof that runs out of a larger one. */
function gable(pen: Brush, colour: Rgb): void {
  const sun = sunward(pen);
  const peak = { x: 0, y: -1.05 };
  for (const side of [-1, 1]) {
    const slope = polygon([peak, { x: side * 0.8, y: -0.2 }, { x: side * 0.8, y: 0.42 }, { x: 0, y: 0.42 }]);
    outline(pen, slope, shade(0.25), 0.16);
    solid(pen, slope, toned(colour, side * Math.sign(sun.x) * 0.24), 0.03, () => {
      for (const x of [0.27, 0.54]) line(pen, side * x, -1, side * x, 0.5, shade(0.3), 0.04);
    });
  }
}
