/** A rectangle of the world picture at one magnification. Patches of one scale must join without a seam. */
export interface Patch {
  /** Device pixels per tile. */
  readonly scale: number;
  /** Device pixels per CSS pixel. Line widths and levels of detail follow `scale / ratio`, the zoom. */
  readonly ratio: number;
  /** Whole device pixels from the world's north-west corner. A patch may lie partly or wholly off the map. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export type Brush = OffscreenCanvasRenderingContext2D;

/** Between these zooms, in CSS pixels per tile, the map's picture gives way to the ground's. */
export const GROUND_APPEARS = 1.6;
export const MAP_VANISHES = 2.4;
