/** The small things that lie about on the ground. Each is drawn about the origin, in tiles. */
import type { Brush } from "../patch.ts";
import { blend, css, DARK_WOOD, rgb, shade, STONE, STRAW, sunlight, toned } from "./colour.ts";
import { between, blade, dot, fill, line, outline, oval, placed, polar, polygon, ragged } from "./shapes.ts";
import { type Random, TURN, within } from "./shapes.ts";

export type DrawDetail = (pen: Brush, random: Random) => void;

const ORIGIN = { x: 0, y: 0 };
const PETALS = ["#fbf6e4", "#f6d655", "#c9a2ea", "#f09aa8", "#9fc0f5"];

/** Translucent, so that it suits the grass of any biome. */
function grass(pen: Brush, random: Random, blades: number, length: number): void {
  for (let i = 0; i < blades; i++) {
    const lean = (i + 0.5) / blades - 0.5;
    const root = { x: lean * length * 0.55, y: length / 2 + between(random, -0.03, 0.03) };
    const reach = polar(-TURN / 4 + lean * 1.4 + between(random, -0.1, 0.3), length * between(random, 0.6, 1));
    blade(pen, { x: root.x + 0.018, y: root.y + 0.012 }, reach, 0.03, -lean * 0.08, "rgba(18,44,14,0.3)");
    blade(pen, root, reach, 0.022, -lean * 0.08, `rgba(226,240,150,${between(random, 0.14, 0.36)})`);
  }
}

export const tuft: DrawDetail = (pen, random) =>
  grass(pen, random, 3 + Math.floor(random() * 3), between(random, 0.18, 0.3));

export const tussock: DrawDetail = (pen, random) => grass(pen, random, 7, between(random, 0.34, 0.5));

export const blossom: DrawDetail = (pen, random) => {
  const petals = PETALS[Math.floor(random() * PETALS.length)] ?? "#fff";
  for (let i = 0; i < 3; i++) {
    const { x, y } = within(random, 0.24);
    flowerHead(pen, x, y, between(random, 0.035, 0.055), petals);
  }
};

export function flowerHead(pen: Brush, x: number, y: number, radius: number, petals: string): void {
  dot(pen, x + radius * 0.4, y + radius * 0.5, radius, shade(0.22));
  for (let i = 0; i < 5; i++) {
    const petal = polar(i / 5 * TURN, radius * 0.6);
    dot(pen, x + petal.x, y + petal.y, radius * 0.48, petals);
  }
  dot(pen, x, y, radius * 0.33, "#e0a32e");
}

function stone(pen: Brush, random: Random, x: number, y: number, radius: number): void {
  const [squat, angle] = [radius * between(random, 0.65, 0.9), random() * TURN];
  const colour = blend(STONE, rgb("#b3a488"), random() * 0.8);
  fill(pen, oval(x + radius * 0.25, y + radius * 0.35, radius, squat, angle), shade(0.32));
  fill(pen, oval(x, y, radius, squat, angle), css(colour, between(random, -0.2, 0.1)));
  fill(pen, oval(x - radius * 0.18, y - radius * 0.2, radius * 0.62, squat * 0.6, angle), css(colour, 0.25, 0.8));
}

export const pebbles: DrawDetail = (pen, random) => {
  for (let i = Math.floor(random() * 3); i >= 0; i--) {
    const { x, y } = within(random, 0.25);
    stone(pen, random, x, y, between(random, 0.028, 0.07));
  }
};

export const steppingStone: DrawDetail = (pen, random) => {
  const radius = between(random, 0.12, 0.25);
  outline(pen, oval(0, 0.01, radius + 0.04, radius + 0.01), "rgba(240,250,246,0.4)", 0.035);
  stone(pen, random, 0, 0, radius);
};

export const leaves: DrawDetail = (pen, random) => {
  for (let i = 0; i < 4; i++) {
    const colour = blend(rgb("#b57a34"), rgb("#7f9a42"), random());
    const style = css(colour, between(random, -0.3, 0.05), 0.7);
    blade(pen, within(random, 0.3), polar(random() * TURN, between(random, 0.1, 0.17)), 0.06, 0, style);
  }
};

export const twig: DrawDetail = (pen, random) => {
  const angle = random() * TURN;
  const [end, fork] = [polar(angle, between(random, 0.12, 0.24)), polar(angle + 0.7, 0.13)];
  line(pen, -end.x, -end.y, end.x, end.y, css(DARK_WOOD, -0.25, 0.8), 0.035);
  line(pen, 0, 0, fork.x, fork.y, css(DARK_WOOD, -0.25, 0.8), 0.022);
};

export const fern: DrawDetail = (pen, random) => {
  for (let i = 0; i < 7; i++) {
    const reach = polar((i + random() * 0.7) / 7 * TURN, between(random, 0.2, 0.33));
    blade(pen, { x: 0.02, y: 0.03 }, reach, 0.07, 0.04, shade(0.2));
    blade(pen, ORIGIN, reach, 0.06, 0.04, css(rgb("#5e8c3e"), between(random, -0.15, 0.2)));
  }
};

export const toadstools: DrawDetail = (pen, random) => {
  const cap = random() < 0.5 ? "#c9503a" : "#d8bf8e";
  for (let i = 0; i < 3; i++) {
    const [{ x, y }, radius] = [within(random, 0.15), between(random, 0.035, 0.065)];
    dot(pen, x + 0.02, y + 0.025, radius, shade(0.35));
    dot(pen, x, y, radius, cap);
    dot(pen, x - radius * 0.3, y - radius * 0.3, radius * 0.3, sunlight(0.9));
  }
};

export const crack: DrawDetail = (pen, random) => {
  const heading = random() * TURN;
  let from = polar(heading, -0.4);
  for (let i = 0; i < 4; i++) {
    const step = polar(heading + between(random, -0.8, 0.8), 0.2);
    const to = { x: from.x + step.x, y: from.y + step.y };
    line(pen, from.x + 0.02, from.y + 0.02, to.x + 0.02, to.y + 0.02, sunlight(0.16), 0.025);
    line(pen, from.x, from.y, to.x, to.y, shade(0.3), i % 3 ? 0.03 : 0.016);
    from = to;
  }
};

/** A plate of bedrock, translucent so that it takes the colour of the rock round it. */
export const slab: DrawDetail = (pen, random) => {
  const plate = polygon(ragged(random, ORIGIN, between(random, 0.3, 0.75), 7, 0.45));
  pen.scale(1, 0.7);
  for (const [shift, style] of [[0.045, shade(0.26)], [-0.02, sunlight(0.26)]] as const) {
    placed(pen, shift, shift * 1.5, 0, () => fill(pen, plate, style));
  }
  pen.globalCompositeOperation = "destination-out";
  fill(pen, plate, "#000");
  pen.globalCompositeOperation = "source-over";
  fill(pen, plate, sunlight(between(random, 0.02, 0.11)));
};

export const lilyPads: DrawDetail = (pen, random) => {
  for (let i = 0; i < 3; i++) {
    const [{ x, y }, radius, notch] = [within(random, 0.3), between(random, 0.08, 0.16), random() * TURN];
    const pad = new Path2D();
    pad.arc(x, y, radius, notch, notch + TURN * 0.91);
    pad.lineTo(x, y);
    outline(pen, pad, shade(0.25), 0.03);
    fill(pen, pad, css(rgb("#6a9e4c"), between(random, -0.12, 0.14)));
    if (random() < 0.15) flowerHead(pen, x, y, 0.07, "#fbe6ee");
  }
};

export const puddle: DrawDetail = (pen, random) => {
  const radius = between(random, 0.12, 0.28);
  fill(pen, oval(0, 0, radius + 0.04, radius * 0.6 + 0.04), shade(0.16));
  fill(pen, oval(0.01, 0.015, radius, radius * 0.6), "rgba(134,170,172,0.42)");
};

export const cinders: DrawDetail = (pen, random) => {
  for (let i = 0; i < 4; i++) {
    const flake = polygon(ragged(random, within(random, 0.3), between(random, 0.03, 0.09), 5, 0.4));
    fill(pen, flake, random() < 0.6 ? shade(0.5) : "rgba(200,194,186,0.4)");
  }
};

export const grit: DrawDetail = (pen, random) => {
  for (let i = 0; i < 9; i++) {
    const [{ x, y }, radius] = [within(random, 0.34), between(random, 0.016, 0.04)];
    dot(pen, x + 0.012, y + 0.016, radius, shade(0.32));
    dot(pen, x, y, radius, css(blend(STONE, DARK_WOOD, random() * 0.5), between(random, -0.1, 0.35)));
  }
};

export const stalks: DrawDetail = (pen, random) => {
  for (let i = 0; i < 5; i++) {
    const [root, reach] = [within(random, 0.26), polar(random() * TURN, between(random, 0.18, 0.34))];
    blade(pen, { x: root.x + 0.012, y: root.y + 0.016 }, reach, 0.022, 0.02, shade(0.25));
    blade(pen, root, reach, 0.02, 0.02, css(STRAW, between(random, -0.1, 0.3)));
  }
};

/** The marks of digging claws. */
export const scratches: DrawDetail = (pen, random) => {
  pen.rotate(random() * TURN);
  for (const y of [-0.09, 0, 0.09]) {
    blade(pen, { x: -0.2, y: y + 0.02 }, { x: 0.4, y: 0 }, 0.025, 0.06, sunlight(0.16));
    blade(pen, { x: -0.2, y }, { x: 0.4, y: 0 }, 0.03, 0.06, shade(0.28));
  }
};

export const sparkle: DrawDetail = (pen, random) => {
  const reach = polar(between(random, -0.5, -0.1), between(random, 0.25, 0.5));
  blade(pen, { x: -0.2, y: 0.04 }, reach, 0.035, -0.06, "rgba(130,156,200,0.32)");
  blade(pen, { x: -0.2, y: 0 }, reach, 0.03, -0.06, "rgba(255,255,255,0.7)");
};

export const ripple: DrawDetail = (pen, random) => {
  for (let i = 0; i < 2; i++) {
    const root = { x: between(random, -0.4, -0.1), y: i * 0.12 };
    blade(pen, root, { x: between(random, 0.3, 0.55), y: 0 }, 0.022, 0.07, `rgba(226,244,248,${0.3 - i * 0.13})`);
  }
};

/** Translucent, so that the street keeps the same colour from far away, where its stones are not drawn. */
export const cobblestone: DrawDetail = (pen, random) => {
  const path = new Path2D();
  const [width, height] = [between(random, 0.32, 0.38), between(random, 0.24, 0.28)];
  path.roundRect(-width / 2, -height / 2, width, height, [0, 0, 0, 0].map(() => between(random, 0.06, 0.13)));
  pen.rotate(between(random, -0.12, 0.12));
  outline(pen, path, shade(0.2), 0.055);
  fill(pen, path, css(blend(rgb("#a4a29e"), rgb("#b5a387"), random()), between(random, -0.16, 0.1), 0.72));
  pen.clip(path);
  pen.translate(0.02, 0.025);
  outline(pen, path, sunlight(0.2), 0.04);
};

function flagstone(pen: Brush, random: Random, width: number): void {
  const colour = toned(blend(rgb("#b4b0a4"), rgb("#c6b290"), random()), between(random, -0.1, 0.06));
  const path = new Path2D();
  path.roundRect(0.02 - width / 2, -0.23, width - 0.04, 0.46, [0, 0, 0, 0].map(() => between(random, 0.02, 0.09)));
  outline(pen, path, css(colour, -0.42), 0.05);
  fill(pen, path, css(colour));
  pen.clip(path);
  for (let i = 0; i < 7; i++) {
    const stain = polygon(ragged(random, within(random, width / 2), between(random, 0.08, 0.24), 7, 0.5));
    fill(pen, stain, i % 2 ? shade(0.035) : sunlight(0.07));
  }
  if (random() < 0.12) crack(pen, random);
  placed(pen, 0.015, 0.018, 0, () => outline(pen, path, sunlight(0.3), 0.03));
}

export const longFlag: DrawDetail = (pen, random) => flagstone(pen, random, 1);

export const squareFlag: DrawDetail = (pen, random) => flagstone(pen, random, 0.5);
