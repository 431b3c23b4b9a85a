/** Lays painted patches together, covering for any that have not arrived with those of other scales. */
import { overlaps, type Rect } from "../../../core/math/grid.ts";
import { isUnderground } from "../../../core/world/underground.ts";
import { PLAY_ZOOM } from "../camera.ts";
import { areaOf, type PatchCache, type Picture, squaresOver } from "./patch_cache.ts";

export type Pen = CanvasRenderingContext2D;

const FADE_MS = 160;
const MOST_SCALES_DRAWN = 4;
/** Finer pictures than this are too many and too small to be worth drawing. */
const FINEST_STAND_IN = 4.5;
const DEEP_SEA = "#24445a";

/** The nearest of the scales, an octave apart, that are painted while the zoom is moving. */
export function rungScale(scale: number, ratio: number): number {
  return PLAY_ZOOM * ratio * 2 ** Math.round(Math.log2(scale / (PLAY_ZOOM * ratio)));
}

/** A rectangle of device pixels as one of tiles. */
export function tilesIn(frame: Rect, scale: number): Rect {
  return { x: frame.x / scale, y: frame.y / scale, width: frame.width / scale, height: frame.height / scale };
}

/** Edges are rounded to whole pixels, so that neighbours meet without a hairline. */
export function drawPicture(pen: Pen, { patch, image }: Picture, frame: Rect, scale: number): void {
  const stretch = scale / patch.scale;
  const left = Math.round(patch.left * stretch);
  const top = Math.round(patch.top * stretch);
  const width = Math.round((patch.left + patch.width) * stretch) - left;
  const height = Math.round((patch.top + patch.height) * stretch) - top;
  pen.drawImage(image, left - frame.x, top - frame.y, width, height);
}

/** How poorly one scale stands in for another. A finer picture does better than a coarser one. */
function mismatch(picture: number, wanted: number): number {
  const octaves = Math.log2(picture / wanted);
  return octaves > 0 ? octaves * 0.7 : -octaves;
}

/** Draws a frame of the world picture. Returns whether any of it is still fading in. */
export function compose(pen: Pen, cache: PatchCache, frame: Rect, scale: number, now: number): boolean {
  const area = tilesIn(frame, scale);
  const inView = [...cache.all()].filter(({ patch, openBuilding }) =>
    !openBuilding && patch.scale <= scale * FINEST_STAND_IN && overlaps(area, areaOf(patch))
  );
  const layers = [...Map.groupBy(inView, ({ patch }) => patch.scale)].sort(([a], [b]) =>
    mismatch(a, scale) - mismatch(b, scale)
  );
  const opacity = ({ born }: Picture) => Math.min(1, Math.max(0, now - born) / FADE_MS);
  const whole = layers.findIndex(([layerScale, pictures]) =>
    pictures.length >= squaresOver(area, layerScale, 1).length && pictures.every((picture) => opacity(picture) === 1)
  );
  const backdrop = whole < 0 ? layers.length - 1 : whole;
  if (whole < 0) {
    pen.fillStyle = isUnderground({ x: area.x, y: area.y + area.height }) ? "#000" : DEEP_SEA;
    pen.fillRect(0, 0, frame.width, frame.height);
  }
  let fading = false;
  for (let index = backdrop; index >= 0; index--) {
    if (index < backdrop && index >= MOST_SCALES_DRAWN - 1) continue;
    for (const picture of layers[index]![1]) {
      pen.globalAlpha = opacity(picture);
      fading ||= pen.globalAlpha < 1;
      drawPicture(pen, picture, frame, scale);
    }
  }
  pen.globalAlpha = 1;
  return fading;
}
