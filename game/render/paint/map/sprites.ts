/** The little pictures that stand for trees, reeds and dunes. Each is drawn once for a size, then stamped as pixels. */
import type { MapMark } from "../../../../core/world/continent/content.ts";
import type { Brush } from "../patch.ts";
import type { Rgb } from "./atlas.ts";

/** A colour made from the biome's: darker below 0 and lighter above, out to -1 and 1. */
type Tone = (light: number, alpha?: number) => string;

/** Draws about the origin, in units of the space between marks. */
type Drawing = (brush: Brush, tone: Tone, variant: number) => void;

const SHADOW = "rgb(18 32 26 / 0.34)";
/** A drawing stays within this many units of its origin. */
export const SPRITE_REACH = 1.15;
export const VARIANTS = 6;
const LOBES = 6;
const MOST_KEPT = 120;

function disc(brush: Brush, colour: string, x: number, y: number, radius: number): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fill();
}

function fill(brush: Brush, colour: string, outline: string): void {
  brush.fillStyle = colour;
  brush.fill(new Path2D(outline));
}

function stroke(brush: Brush, colour: string, width: number, outline: string): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.lineCap = "round";
  brush.stroke(new Path2D(outline));
}

/** A disc with a scalloped edge. */
function foliage(brush: Brush, colour: string, x: number, y: number, radius: number, twist: number): void {
  disc(brush, colour, x, y, 0.7 * radius);
  for (let lobe = 0; lobe < LOBES; lobe++) {
    const angle = twist + 2 * Math.PI * lobe / LOBES;
    disc(brush, colour, x + 0.62 * radius * Math.cos(angle), y + 0.62 * radius * Math.sin(angle), 0.42 * radius);
  }
}

function crown(brush: Brush, tone: Tone, radius: number, twist: number): void {
  disc(brush, SHADOW, 0.25 * radius, 0.35 * radius, radius);
  foliage(brush, tone(-0.5), 0, 0, radius, twist);
  foliage(brush, tone(-0.12), -0.14 * radius, -0.17 * radius, 0.76 * radius, twist + 0.5);
  foliage(brush, tone(0.2), -0.26 * radius, -0.32 * radius, 0.44 * radius, twist);
}

const DRAWINGS: Record<Exclude<MapMark, "snow">, Drawing> = {
  broadleaf: (brush, tone, variant) => crown(brush, tone, 0.62, variant),
  jungle: (brush, tone, variant) => crown(brush, tone, 0.72, variant),
  bush(brush, tone, variant) {
    foliage(brush, "rgb(70 100 50 / 0.6)", 0, 0, 0.34, variant);
    foliage(brush, tone(-0.18), -0.07, -0.09, 0.18, variant);
  },
  conifer(brush, tone) {
    disc(brush, SHADOW, 0.2, 0.42, 0.44);
    fill(brush, tone(-0.62), "M0-.95L.54 .5Q0 .72-.54 .5Z");
    fill(brush, tone(-0.12), "M0-.95L.06 .58Q-.3 .6-.54 .5Z");
    fill(brush, tone(0.3), "M0-.95L-.06 0L-.35 0Z");
  },
  tuft: (brush, tone) => stroke(brush, tone(-0.5, 0.5), 0.09, "M-.12 .15L-.26-.1M0 .15V-.22M.12 .15L.26-.1"),
  reeds(brush, tone) {
    stroke(brush, "rgb(112 170 184 / 0.85)", 0.17, "M-.5 .28H.5");
    stroke(brush, tone(-0.7, 0.9), 0.1, "M-.14 .15L-.32-.2M0 .15V-.4M.14 .15L.32-.2");
  },
  dunes(brush, tone) {
    fill(brush, tone(-0.32, 0.6), "M-.9 .25Q0-.45 .9 .05Q.1 .1-.9 .25Z");
    stroke(brush, tone(0.5, 0.8), 0.11, "M-.9 .2Q0-.5 .9 0");
  },
  mesa(brush, tone) {
    fill(brush, tone(-0.38, 0.8), "M-.3-.3H.3L.72 .38H-.58Z");
    fill(brush, tone(0.08), "M-.3-.3H0L-.06 .38H-.58Z");
    stroke(brush, tone(0.45), 0.16, "M-.26-.3H.26");
  },
  snag: (brush, tone) => stroke(brush, tone(-0.8, 0.9), 0.12, "M0 .4V-.45M0 .05L-.28-.25M0-.08L.26-.36"),
};

const kept = new Map<string, readonly ImageData[]>();

/** The variants of a mark, from small and dark to large and bright. `size` is the device pixels between marks. */
export function spritesOf(mark: keyof typeof DRAWINGS, colour: Rgb, size: number): readonly ImageData[] {
  const key = `${mark} ${colour} ${size}`;
  let sprites = kept.get(key);
  if (!sprites) {
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, sprites = drawVariants(DRAWINGS[mark], colour, size));
  }
  return sprites;
}

function drawVariants(drawing: Drawing, colour: Rgb, size: number): ImageData[] {
  const side = 2 * Math.ceil(SPRITE_REACH * size);
  const brush = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true })!;
  return Array.from({ length: VARIANTS }, (_, variant) => {
    const vigour = variant / (VARIANTS - 1) - 0.5;
    const grown = size * (1 + 0.3 * vigour);
    brush.reset();
    // Stamps land on whole pixels, so each variant sits differently within its pixel.
    brush.setTransform(grown, 0, 0, grown, side / 2 + variant % 3 / 3 - 0.33, side / 2 + variant % 2 / 2 - 0.25);
    drawing(brush, (light, alpha = 1) => toned(colour, light + 0.24 * vigour, alpha), variant);
    return brush.getImageData(0, 0, side, side);
  });
}

function toned([red, green, blue]: Rgb, light: number, alpha: number): string {
  return light > 0
    ? `rgb(${red + 120 * light} ${green + 112 * light} ${blue + 50 * light} / ${alpha})`
    : `rgb(${red * (1 + light)} ${green * (1 + 0.8 * light)} ${blue * (1 + 0.62 * light)} / ${alpha})`;
}
