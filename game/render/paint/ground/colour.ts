import { lerp } from "../../../../core/math/scalar.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

/** Sunlight is warm and shade is cool, which keeps tones of one colour from turning grey. */
const SUNLIGHT: Rgb = [255, 246, 204];
const SHADE: Rgb = [14, 16, 30];

/** Reads `#rrggbb`. */
export function rgb(hex: string): Rgb {
  const value = parseInt(hex.slice(1), 16);
  return [value >> 16, value >> 8 & 255, value & 255];
}

export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

/** A colour in more light (up to 1) or less (down to -1). */
export function toned(colour: Rgb, light: number): Rgb {
  if (light < 0) return blend(colour, SHADE, -light);
  const gain = 1 + light * 0.7;
  const brighter = (channel: number): number => Math.min(255, channel * gain);
  return blend([brighter(colour[0]), brighter(colour[1]), brighter(colour[2])], SUNLIGHT, light * 0.45);
}

/** A toned colour as a canvas style. */
export function css(colour: Rgb, light = 0, alpha = 1): string {
  const [red, green, blue] = toned(colour, light);
  return `rgba(${Math.round(red)},${Math.round(green)},${Math.round(blue)},${alpha})`;
}

export function shade(alpha: number): string {
  return css(SHADE, 0, alpha);
}

export function sunlight(alpha: number): string {
  return css(SUNLIGHT, 0, alpha);
}

export const WOOD = rgb("#9a6c3e");
export const DARK_WOOD = rgb("#5f4128");
export const STONE = rgb("#9b968b");
export const IRON = rgb("#4d5159");
export const BRASS = rgb("#d2a844");
export const LINEN = rgb("#e9dfc4");
export const STRAW = rgb("#cfae5c");
