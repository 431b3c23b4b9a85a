/** Fog, dust and the shadows of clouds: a thin colour over everything, in banks that drift. */
import { noise } from "../../../../core/math/noise.ts";
import { lerp, smoothstep } from "../../../../core/math/scalar.ts";
import type { Pen } from "../../patches/compose.ts";
import { blend, times, type Tint } from "../../sky_colour.ts";
import type { Outlook } from "./outlook.ts";

interface Veil {
  readonly colour: Tint;
  /** How much it hides, between the banks and in them: where the party sees, and beyond. */
  readonly near: readonly [number, number];
  readonly far: readonly [number, number];
  /** The width and height of a bank in tiles, and the tiles that it drifts east in a second. */
  readonly bank: readonly [number, number];
  readonly drift: number;
}

export const VEILS = {
  shadows: { colour: [0.08, 0.1, 0.18], near: [0, 0.3], far: [0, 0.3], bank: [13, 9], drift: 0.5 },
  fog: { colour: [0.86, 0.89, 0.9], near: [0.08, 0.42], far: [0.62, 0.86], bank: [9, 4.5], drift: 0.35 },
  whiteout: { colour: [0.92, 0.96, 1], near: [0.04, 0.36], far: [0.56, 0.84], bank: [12, 2.6], drift: 7 },
  dust: { colour: [0.84, 0.6, 0.3], near: [0.1, 0.42], far: [0.6, 0.86], bank: [14, 2.4], drift: 8 },
  glare: { colour: [1, 0.9, 0.6], near: [0.06, 0.2], far: [0.26, 0.44], bank: [9, 1.4], drift: 0.6 },
  smoke: { colour: [0.3, 0.26, 0.26], near: [0.1, 0.46], far: [0.5, 0.76], bank: [7, 6], drift: 0.3 },
} as const satisfies Record<string, Veil>;

/** In CSS pixels: it is worked out for cells of one size, and smoothed down to the other, as the light is. */
const CELL = 20;
const GRAIN = 4;
/** It thickens over so many tiles, from just inside the edge of sight. */
const EDGE_TILES = [-1.5, 3] as const;
/** How much of the colour of the sky's light is lost in it. */
const GREYING = 0.6;
const KEY = 0xf06;

let sheets: { readonly coarse: Pen; readonly soft: Pen } | undefined;

function sized(pen: Pen, width: number, height: number): Pen {
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
  return pen;
}

function thickness({ easel, seconds, sun, eyes, sight }: Outlook, veil: Veil, across: number, down: number): ImageData {
  const image = new ImageData(across, down);
  const colour = times(times(veil.colour, blend(sun, [sun[0], sun[0], sun[0]], GREYING)), [255, 255, 255]);
  const origin = easel.at({ x: 0, y: 0 });
  for (let cell = 0; cell < across * down; cell++) {
    const x = ((cell % across + 0.5) * CELL - origin.x) / easel.zoom;
    const y = ((Math.floor(cell / across) + 0.5) * CELL - origin.y) / easel.zoom;
    const [u, v] = [(x - seconds * veil.drift) / veil.bank[0], y / veil.bank[1]];
    // The finer layer drifts at its own pace, so that the banks change shape as they go.
    const fine = noise(KEY + 1, 2.3 * u - 0.6 * seconds * veil.drift / veil.bank[0], 2.3 * v);
    const bank = smoothstep(-0.35, 0.4, noise(KEY, u, v) + 0.45 * fine);
    let tiles = Infinity;
    for (const eye of eyes) tiles = Math.min(tiles, Math.sqrt((x - eye.x - 0.5) ** 2 + (y - eye.y - 0.5) ** 2));
    const beyond = smoothstep(EDGE_TILES[0], EDGE_TILES[1], tiles - sight);
    image.data.set(colour, 4 * cell);
    image.data[4 * cell + 3] = 255 * lerp(lerp(...veil.near, bank), lerp(...veil.far, bank), beyond);
  }
  return image;
}

export function drawVeil(outlook: Outlook, veil: Veil): void {
  const { pen, width, height } = outlook.easel;
  const blank = () => document.createElement("canvas").getContext("2d")!;
  const { coarse, soft } = sheets ??= { coarse: blank(), soft: blank() };
  const [across, down] = [Math.ceil(width / CELL), Math.ceil(height / CELL)];
  sized(coarse, across, down).putImageData(thickness(outlook, veil, across, down), 0, 0);
  sized(soft, across * CELL / GRAIN, down * CELL / GRAIN).globalCompositeOperation = "copy";
  soft.drawImage(coarse.canvas, 0, 0, soft.canvas.width, soft.canvas.height);
  Object.assign(pen, { globalAlpha: outlook.strength, imageSmoothingEnabled: false });
  pen.drawImage(soft.canvas, 0, 0, across * CELL, down * CELL);
  pen.imageSmoothingEnabled = true;
}
