/** The patterns of laid floors. Lengths are in tiles. */
import type { Point, Rect } from "../../../../../core/math/grid.ts";
import { hashAt } from "../../../../../core/math/hash.ts";
import { Surface } from "../../../../../core/world/tiles/chunk.ts";
import type { Brush } from "../../patch.ts";
import { eachTile, tilesRound } from "../area.ts";
import { blend, BRASS, css, type Rgb, rgb, shade, sunlight, toned } from "../colour.ts";
import { between, box, dot, fill, line, outline, oval, placed, polygon, ragged } from "../shapes.ts";
import { type Random, randomFrom, TURN, within } from "../shapes.ts";

/** Every pattern repeats after this many tiles each way. */
export const REPEAT = 4;

/** Draws at least so much of a pattern as covers an area. */
export type Paving = (pen: Brush, area: Rect) => void;

/** So many stones to the repeat, each way. Every other row is moved along by `stagger` stones. */
interface Lattice {
  readonly across: number;
  readonly down: number;
  readonly stagger: number;
  readonly grout: string;
}

function wrapped(value: number, count: number): number {
  return (value % count + count) % count;
}

/** `lay` draws one stone about the origin. `place` is its column and row within the repeat. */
function pattern(
  { across, down, stagger, grout }: Lattice,
  lay: (pen: Brush, random: Random, place: Point) => void,
): Paving {
  const [width, height] = [REPEAT / across, REPEAT / down];
  return (pen, area) => {
    pen.fillStyle = grout;
    pen.fillRect(area.x - 1, area.y - 1, area.width + 2, area.height + 2);
    const stones = { x: area.x / width, y: area.y / height, width: area.width / width, height: area.height / height };
    eachTile(tilesRound(stones, stagger ? 1 : 0), (column, row) => {
      const place = { x: wrapped(column, across), y: wrapped(row, down) };
      const [x, y] = [(column + 0.5 + (row & 1) * stagger) * width, (row + 0.5) * height];
      placed(pen, x, y, 0, () => lay(pen, randomFrom(hashAt(across, place.x, place.y)), place));
    });
  };
}

/** A flat stone, stained, and bevelled towards the sun. */
function flag(pen: Brush, path: Path2D, colour: Rgb, random: Random, stains: number): void {
  fill(pen, path, css(colour));
  pen.save();
  pen.clip(path);
  for (let i = 0; i < stains; i++) {
    const stain = polygon(ragged(random, within(random, 0.5), between(random, 0.1, 0.3), 7, 0.5));
    fill(pen, stain, i % 2 ? shade(0.05) : sunlight(0.05));
  }
  placed(pen, 0.016, 0.018, 0, () => outline(pen, path, sunlight(0.2), 0.035));
  placed(pen, -0.014, -0.016, 0, () => outline(pen, path, shade(0.14), 0.03));
  pen.restore();
}

function shadeOf(from: string, to: string, random: Random, variety: number): Rgb {
  return toned(blend(rgb(from), rgb(to), random()), between(random, -variety, variety * 0.6));
}

/** Upright ledger stones, some with an epitaph. */
const tombSlabs = pattern({ across: 5, down: 4, stagger: 0.5, grout: "#3a3448" }, (pen, random) => {
  flag(pen, box(0, 0, 0.76, 0.96, 0.04), shadeOf("#8f86a4", "#88869a", random, 0.12), random, 6);
  if (random() > 0.22) return;
  outline(pen, box(0, 0, 0.54, 0.74), shade(0.16), 0.025);
  outline(pen, oval(0, -0.17, 0.09), shade(0.2), 0.025);
  for (const y of [0.04, 0.13, 0.22]) line(pen, -0.15, y, between(random, 0.05, 0.16), y, shade(0.2), 0.025);
});

const ashlar = pattern({ across: 4, down: 6, stagger: 0.5, grout: "#4c4d4c" }, (pen, random) => {
  flag(pen, box(0, 0, 0.96, 0.625, 0.06), shadeOf("#969a9a", "#a09c8e", random, 0.12), random, 7);
});

/** Worn and out of true, with sand between the stones and where some are gone. */
const sandstone = pattern({ across: 7, down: 8, stagger: 0.5, grout: "#a08250" }, (pen, random) => {
  if (random() < 0.09) return;
  const corners = [[-1, -1], [0, -1.1], [1, -1], [1.06, 0], [1, 1], [0, 1.1], [-1, 1], [-1.06, 0]] as const;
  const stone = polygon(
    corners.map(([x, y]) => ({ x: x * between(random, 0.22, 0.265), y: y * between(random, 0.18, 0.225) })),
  );
  outline(pen, stone, "#5c442855", 0.04);
  flag(pen, stone, shadeOf("#d6b478", "#cc9f6c", random, 0.1), random, 3);
});

const brick = pattern({ across: 8, down: 16, stagger: 0.5, grout: "#5a4438" }, (pen, random) => {
  flag(pen, box(0, 0, 0.465, 0.215, 0.035), shadeOf("#a85a40", "#a06c4e", random, 0.16), random, 0);
});

/** Marble set on the diagonal, with a brass stud where four meet. */
const chequer = pattern({ across: 4, down: 8, stagger: 0.5, grout: "#2c2f50" }, (pen, random, { y }) => {
  const colour = y % 2 ? shadeOf("#6c74b0", "#6a6ca8", random, 0.06) : shadeOf("#959cc6", "#a0a2c2", random, 0.05);
  const diamond = polygon([{ x: 0, y: -0.485 }, { x: 0.485, y: 0 }, { x: 0, y: 0.485 }, { x: -0.485, y: 0 }]);
  flag(pen, diamond, colour, random, 4);
  if (y % 4 === 1) dot(pen, 0, 0, 0.045, css(BRASS, 0, 0.8));
});

const TESSERAE = 24;
const MOSAIC = { sea: "#6aa698", dark: "#4f8c8a", pale: "#9cc4ae", gold: "#b4b078", lost: "#5a7c6e" };

/** A sun in a ring of waves, with a lozenge where four repeats meet. */
function mosaicInk(place: Point): string {
  const [x, y] = [place.x + 0.5 - TESSERAE / 2, place.y + 0.5 - TESSERAE / 2];
  const radius = Math.hypot(x, y);
  const fromCorner = TESSERAE - Math.abs(x) - Math.abs(y);
  if (radius < 2.9) return MOSAIC.gold;
  if (radius < 5.6) return MOSAIC.dark;
  if (Math.abs(radius - 8.4) < 0.65) return MOSAIC.pale;
  return fromCorner < 3 ? MOSAIC.pale : fromCorner < 5 ? MOSAIC.dark : MOSAIC.sea;
}

const mosaic = pattern({ across: TESSERAE, down: TESSERAE, stagger: 0, grout: "#47726a" }, (pen, random, place) => {
  const ink = random() < 0.05 ? MOSAIC.lost : mosaicInk(place);
  pen.rotate(between(random, -0.02, 0.02) * TURN);
  fill(pen, box(0, 0, 0.145, 0.145, 0.025), css(rgb(ink), between(random, -0.1, 0.08)));
});

export const PAVINGS: Partial<Record<Surface, Paving>> = {
  [Surface.TombSlabs]: tombSlabs,
  [Surface.Ashlar]: ashlar,
  [Surface.Sandstone]: sandstone,
  [Surface.Mosaic]: mosaic,
  [Surface.Chequer]: chequer,
  [Surface.Brick]: brick,
};
