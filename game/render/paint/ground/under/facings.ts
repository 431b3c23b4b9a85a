/** The stones, clods and stakes that the edge of a mass of wall is faced with. Each is drawn about the origin. */
import type { FixtureLook } from "../../../../../core/world/tiles/content.ts";
import type { Brush } from "../../patch.ts";
import { blend, css, type Rgb, rgb, shade, STONE, toned } from "../colour.ts";
import { rock } from "../fixtures/rocks.ts";
import { between, blob, dome, dot, fill, line, outline, oval, polar, ragged, type Random } from "../shapes.ts";
import { solid, TURN, within } from "../shapes.ts";

export interface Facing {
  /** Tiles between one lump and the next, and how far each may stray. */
  readonly spacing: number;
  readonly jitter: number;
  /** How far inside the wall's edge the middle of a lump must be. */
  readonly inset: number;
  draw(pen: Brush, colour: Rgb, random: Random): void;
}

const ORIGIN = { x: 0, y: 0 };
const ROOT = rgb("#d0b184");
const LICHEN = rgb("#7fa348");
const HEARTWOOD = rgb("#c99c62");

const crags: Facing = {
  spacing: 0.5,
  jitter: 0.16,
  inset: 0.14,
  draw: (pen, colour, random) =>
    rock(pen, ORIGIN, between(random, 0.32, 0.5), toned(colour, between(random, -0.08, 0.16)), random),
};

const clods: Facing = {
  spacing: 0.42,
  jitter: 0.14,
  inset: 0.12,
  draw(pen, colour, random) {
    const radius = between(random, 0.28, 0.42);
    const clod = blob(ragged(random, ORIGIN, radius, 8, 0.22));
    const light = pen.createLinearGradient(-radius, -radius, radius, radius);
    light.addColorStop(0.1, css(colour, between(random, 0.15, 0.3)));
    light.addColorStop(0.9, css(colour, -0.32));
    outline(pen, clod, css(colour, -0.55, 0.6), 0.04);
    fill(pen, clod, light);
    for (let i = 0; i < 6; i++) {
      const { x, y } = within(random, radius * 0.7);
      dot(pen, x, y, 0.018, css(colour, i % 2 ? 0.5 : -0.5, 0.6));
    }
    const find = random();
    if (find < 0.15) dome(pen, 0, 0, 0.09, STONE, oval(0, 0, 0.1, 0.07, random() * TURN));
    if (find < 0.72) return;
    const [from, bend] = [polar(random() * TURN, 0.36), within(random, 0.3)];
    outline(pen, new Path2D(`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${-from.x} ${-from.y}`), css(ROOT, -0.1), 0.035);
  },
};

const flatStones: Facing = {
  spacing: 0.42,
  jitter: 0.08,
  inset: 0.1,
  draw(pen, colour, random) {
    const stone = toned(blend(colour, STONE, between(random, 0, 0.5)), between(random, -0.2, 0.06));
    pen.rotate(between(random, -0.4, 0.4));
    const corners = ragged(random, ORIGIN, between(random, 0.32, 0.4), 7, 0.15).map(({ x, y }) => ({ x, y: y * 0.72 }));
    solid(pen, blob(corners), stone, 0.06, () => {
      const { x, y } = within(random, 0.25);
      if (random() < 0.55) fill(pen, blob(ragged(random, { x, y }, 0.17, 7, 0.5)), css(LICHEN, -0.15, 0.75));
    });
  },
};

const stakes: Facing = {
  spacing: 1 / 3,
  jitter: 0.02,
  inset: 0.07,
  draw(pen, colour, random) {
    const radius = between(random, 0.17, 0.21);
    dome(pen, 0, 0, radius, toned(colour, -0.3));
    dot(pen, -0.015, -0.02, radius * 0.74, css(blend(colour, HEARTWOOD, 0.4), between(random, -0.25, 0.05)));
    outline(pen, oval(-0.015, -0.02, radius * 0.4), shade(0.25), 0.018);
    const split = polar(random() * TURN, radius * 0.7);
    line(pen, -0.015, -0.02, split.x, split.y, shade(0.4), 0.016);
  },
};

export const FACINGS: Partial<Record<FixtureLook, Facing>> = {
  cave_wall: crags,
  earth_wall: clods,
  dry_stone: flatStones,
  palisade: stakes,
};
