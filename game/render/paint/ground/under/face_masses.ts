import { below, hashAt, mix, mixText, unit } from "../../../../../core/math/hash.ts";
import { eachTile, tilesRound } from "../area.ts";
import { bake } from "../bake.ts";
import { randomFrom } from "../shapes.ts";
import type { Sheet } from "../sheet.ts";
import type { Sprite } from "../sprite.ts";
import { sprites } from "../sprite_cache.ts";
import { sample } from "../terrain/field.ts";
import { Spot } from "../terrain/spot.ts";
import type { Cavern, Mass } from "./cavern.ts";
import { depthIn } from "./mix_cavern.ts";

const VARIANTS = 12;
/** In tiles. */
const REACH = 0.55;
const TALL = 0.06;
/** From further off, the lumps would be specks. */
const LUMPS_SHOW = 7;

function lumpOf({ fixture, facing, colour }: Mass, variant: number, scale: number): Sprite {
  const random = randomFrom(mixText(variant, fixture.look));
  return sprites.get(
    `lump ${fixture.look} ${fixture.colour} ${variant} ${scale}`,
    () =>
      bake(
        { width: 0, height: 0, overhang: REACH, tall: TALL, draw: (pen) => facing.draw(pen, colour, random) },
        scale,
      ),
  );
}

/** Heaps lumps along the edges of each mass of wall, on a lattice that takes no notice of the tiles. */
export function faceMasses(sheet: Sheet, { area, masses, open }: Cavern): void {
  if (sheet.zoom < LUMPS_SHOW) return;
  const spot = new Spot(area, 1);
  for (const mass of masses) {
    const { spacing, jitter, inset } = mass.facing;
    const { x, y, width, height } = tilesRound(sheet.view, REACH + 2 * TALL + jitter + spacing / 2);
    const lattice = { x: x / spacing, y: y / spacing, width: width / spacing, height: height / spacing };
    const lumps: { x: number; y: number; depth: number; variant: number }[] = [];
    eachTile(tilesRound(lattice, 0), (column, row) => {
      const hash = hashAt(0, column, row);
      const x = (column + (row & 1) / 2) * spacing + (unit(mix(hash, 1)) * 2 - 1) * jitter;
      const y = (row + 0.5) * spacing + (unit(mix(hash, 2)) * 2 - 1) * jitter;
      if (sample(open, area, x, y) === 0) return;
      spot.moveTo(x, y);
      const depth = depthIn(spot.read(mass.filled), spot);
      if (depth >= inset) lumps.push({ x, y, depth, variant: below(hash, VARIANTS) });
    });
    const baked: Sprite[] = [];
    // Those further in lie on top, so that the wall seems to climb.
    for (const { x, y, variant } of lumps.sort((a, b) => a.depth - b.depth)) {
      sheet.stamp(baked[variant] ??= lumpOf(mass, variant, sheet.patch.scale), x, y);
    }
  }
}
