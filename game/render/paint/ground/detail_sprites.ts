import { below, mixText } from "../../../../core/math/hash.ts";
import { smoothstep } from "../../../../core/math/scalar.ts";
import { bake } from "./bake.ts";
import * as details from "./details.ts";
import { randomFrom } from "./shapes.ts";
import type { Sheet } from "./sheet.ts";
import type { Sprite } from "./sprite.ts";
import { sprites } from "./sprite_cache.ts";

export type Detail = Exclude<keyof typeof details, "flowerHead">;

/** No detail reaches further than this many tiles from where it lies. */
export const DETAIL_REACH = 0.8;
const VARIANTS = 12;
/** Details fade in between these zooms. */
const APPEARING = [7, 15] as const;

/** A function that puts a variant of a detail, chosen by hash, on the sheet; nothing when details are too far to see. */
export function detailStamper(
  sheet: Sheet,
): ((detail: Detail, hash: number, x: number, y: number) => void) | undefined {
  const opacity = smoothstep(...APPEARING, sheet.zoom);
  if (opacity === 0) return undefined;
  const { scale } = sheet.patch;
  const found: Partial<Record<Detail, Sprite[]>> = {};
  return (detail, hash, x, y) => {
    const variant = below(hash, VARIANTS);
    const sprite = (found[detail] ??= [])[variant] ??= sprites.get(
      `${detail} ${variant} ${scale}`,
      () => bakeDetail(detail, variant, scale),
    );
    sheet.stamp(sprite, x, y, opacity);
  };
}

function bakeDetail(detail: Detail, variant: number, scale: number): Sprite {
  const random = randomFrom(mixText(variant, detail));
  return bake(
    { width: 0, height: 0, overhang: DETAIL_REACH, tall: 0, draw: (pen) => details[detail](pen, random) },
    scale,
  );
}
