import type { Rgb } from "../colour.ts";

/** The colour of one point as it is mixed. One is reused for every point, since a patch mixes tens of thousands. */
export class Pigment {
  red = 0;
  green = 0;
  blue = 0;
  /** How strongly the paper's grain shows. */
  grain = 0;
  /** Whether an edge passes close by, so that the pixels round about cannot be guessed from this one. */
  nearEdge = false;
  /** How much of what is already on the sheet shows through it. */
  sheer = 0;

  /** Leaves it with no colour of its own. */
  clear(): void {
    this.red = this.green = this.blue = 0;
    this.sheer = 1;
    this.nearEdge = false;
  }

  mix(red: number, green: number, blue: number, share: number): void {
    this.red += (red - this.red) * share;
    this.green += (green - this.green) * share;
    this.blue += (blue - this.blue) * share;
    this.sheer *= 1 - share;
  }

  add(colour: Rgb, share: number): void {
    this.mix(colour[0], colour[1], colour[2], share);
  }

  brighten(gain: number): void {
    this.red *= gain;
    this.green *= gain;
    this.blue *= gain;
    this.sheer *= gain;
  }
}

/** The sizes, in tiles, that decide how finely the terrain is worked. */
export interface Focus {
  readonly pixel: number;
  /** The distance between the points that are always mixed. */
  readonly cell: number;
  /** From 0, where nothing smaller than a tile can be made out, to 1. */
  readonly closeness: number;
}
