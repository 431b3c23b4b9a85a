/** Borders: a soft band of each faction's colour lies along the edge of its land, too wide to be taken for a river. */
import { smoothstep } from "../../../../core/math/scalar.ts";
import { cellAt, cellUnder, placeOf } from "../../../../core/world/continent/layers.ts";
import { Water } from "../../../../core/world/continent/world.ts";
import { WORLD_TILE } from "../../../../core/world/scale.ts";
import { type Brush, GROUND_APPEARS, type Patch } from "../patch.ts";
import { type Atlas, tilesUnder, zoomOf } from "./atlas.ts";

/** Of each stroke. They lie on one another, so a band is strongest in its middle. */
const OPACITY = 0.085;
/** In CSS pixels. */
const WIDTH = 12;
const STROKE_WIDTHS = [WIDTH, WIDTH * 0.7, WIDTH * 0.4];

/** The sides of a square of four cell centres, clockwise from the top: a corner, and the way to the next. */
const SQUARE = [[0, 0, 1, 0], [1, 0, 0, 1], [1, 1, -1, 0], [0, 1, 0, -1]] as const;

export function strokeBorders(brush: Brush, { world, content }: Atlas, patch: Patch): void {
  const { scale, ratio, left, top } = patch;
  const opacity = OPACITY * smoothstep(GROUND_APPEARS, GROUND_APPEARS / 4, zoomOf(patch));
  if (opacity === 0) return;
  const area = tilesUnder(patch, WIDTH * ratio);
  const first = placeOf(cellUnder(area.x, area.y));
  const last = placeOf(cellUnder(area.x + area.width, area.y + area.height));
  const cellSize = WORLD_TILE * scale;
  // A border lies half way between two cells, less enough that the neighbour's band shows beside it.
  const reach = Math.max(0.2, 0.5 - WIDTH * ratio / 2 / cellSize);
  const paths = world.factionIds.map(() => new Path2D());

  for (let row = first.y - 1; row <= last.y; row++) {
    for (let column = first.x - 1; column <= last.x; column++) {
      const owner = world.territory[cellAt(column, row)];
      const cellOf = (side: number) => cellAt(column + SQUARE[side & 3]![0], row + SQUARE[side & 3]![1]);
      if (SQUARE.every((_, side) => world.territory[cellOf(side)] === owner)) continue;
      if (SQUARE.some((_, side) => world.water[cellOf(side)] !== Water.None)) continue;
      const owners = SQUARE.map((_, side) => world.territory[cellOf(side)]!);
      const pointOn = (side: number, share: number): [number, number] => {
        const [x, y, dx, dy] = SQUARE[side & 3]!;
        return [(column + 0.5 + x + dx * share) * cellSize - left, (row + 0.5 + y + dy * share) * cellSize - top];
      };
      // Going round the square, a line joins where a faction's run of corners begins to where it ends.
      owners.forEach((faction, begins) => {
        if (faction === 0 || owners[begins + 3 & 3] === faction) return;
        let ends = begins;
        while (owners[ends + 1 & 3] === faction) ends++;
        paths[faction - 1]!.moveTo(...pointOn(begins + 3, 1 - reach));
        paths[faction - 1]!.lineTo(...pointOn(ends, reach));
      });
    }
  }
  brush.globalAlpha = opacity;
  brush.lineCap = "round";
  paths.forEach((path, faction) => {
    brush.strokeStyle = content.factions.get(world.factionIds[faction]!)?.colour ?? "transparent";
    for (const width of STROKE_WIDTHS) {
      brush.lineWidth = width * ratio;
      brush.stroke(path);
    }
  });
  brush.globalAlpha = 1;
}
