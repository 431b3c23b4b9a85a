/** Light from the north-west, on slopes scored by gullies that are finer than the world tiles. */
import { clamp, smoothstep } from "../../../../core/math/scalar.ts";

/** Tiles between gullies. Each size is carved into the sides of the one before, so they branch. */
const GULLY_SPACINGS = [104, 47, 21, 9.5];
/** A size of gully fades in between these spacings, in CSS pixels. */
const GULLY_SHOWS = [3.2, 6.5] as const;
/** The rise over one tile at which a slope is drawn half as steep as a cliff. */
const HALF_STEEP = 0.0011;
const SUN = { x: 0.6, y: 0.62, up: 0.5 };

interface Gullies {
  readonly perTile: number;
  readonly depth: number;
  /** How fast a crest turns from light to dark: over about one pixel. */
  readonly sharpness: number;
}

/** Phases for the corners of the gullies' lattice, which repeats too seldom to notice. */
const PHASES = Float32Array.from({ length: 4096 }, (_, i) => Math.abs(Math.sin(i * 12.9898) * 43758.5453) % 1);

export class Relief {
  /** After `shine`: from -1 in full shade, through 0 on the level, to about 1 in full sun. */
  light = 0;
  /** After `shine`: from about -1 in a gully to 1 on a rib. */
  rib = 0;
  readonly #gullies: readonly Gullies[];

  constructor(zoom: number, scale: number) {
    this.#gullies = GULLY_SPACINGS.map((spacing, size) => ({
      perTile: 1 / spacing,
      depth: smoothstep(...GULLY_SHOWS, spacing * zoom) * 0.7 ** size,
      sharpness: spacing * scale / 2.4,
    })).filter(({ depth }) => depth > 0);
  }

  shine(x: number, y: number, height: number, riseEast: number, riseSouth: number): void {
    const rise = Math.sqrt(riseEast * riseEast + riseSouth * riseSouth);
    // High up, even a slight slope counts as steep, which turns a rounded summit into an edge.
    const alpine = smoothstep(0.22, 0.6, height);
    const stretch = (1.15 + 0.1 * alpine) / (rise + HALF_STEEP * (1 - 0.88 * alpine));
    let east = riseEast * stretch;
    let south = riseSouth * stretch;
    const roughness = smoothstep(0.1, 0.9, rise * stretch) * (0.26 + 0.5 * alpine);
    this.rib = 0;
    for (let size = 0; roughness > 0.01 && size < this.#gullies.length; size++) {
      const { perTile, depth, sharpness } = this.#gullies[size]!;
      const steepness = Math.sqrt(east * east + south * south) + 1e-6;
      const acrossX = south / steepness;
      const acrossY = -east / steepness;
      const side = this.#carve(x * perTile, y * perTile, acrossX, acrossY, depth * roughness, sharpness);
      east += acrossX * side;
      south += acrossY * side;
    }
    const facing = (east * SUN.x + south * SUN.y + SUN.up) / Math.sqrt(east * east + south * south + 1);
    this.light = clamp((facing - SUN.up) * (facing > SUN.up ? 2 : 1.25), -1, 1);
  }

  /** Ribs that run downhill, blended between the corners of a lattice so that they can bend. Returns their side slope. */
  #carve(u: number, v: number, acrossX: number, acrossY: number, depth: number, sharpness: number): number {
    const column = Math.floor(u);
    const row = Math.floor(v);
    const dx = u - column;
    const dy = v - row;
    const right = dx * dx * (3 - 2 * dx);
    const down = dy * dy * (3 - 2 * dy);
    const across = dx * acrossX + dy * acrossY + 2;
    let side = 0;
    let rib = 0;
    for (let corner = 0; corner < 4; corner++) {
      const i = corner & 1;
      const j = corner >> 1;
      const weight = (i ? right : 1 - right) * (j ? down : 1 - down);
      const phase = across - i * acrossX - j * acrossY + PHASES[(row + j & 63) << 6 | column + i & 63]!;
      rib += weight * zigzag(phase);
      side += weight * zigzag(phase + 0.25);
    }
    this.rib += rib * depth;
    return clamp(side * sharpness, -1, 1) * depth;
  }
}

/** From 1 at each whole number, straight down to -1 half way to the next. For positive phases. */
function zigzag(phase: number): number {
  return Math.abs(4 * (phase - (phase | 0)) - 2) - 1;
}
