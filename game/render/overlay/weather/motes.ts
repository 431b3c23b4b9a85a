/** Small things that fall or blow: drops, flakes, grit and leaves. Sizes and speeds are in CSS pixels. */
import { hashAt, mixText, unit } from "../../../../core/math/hash.ts";
import { lerp } from "../../../../core/math/scalar.ts";
import type { Pen } from "../../patches/compose.ts";
import { disc, stamp } from "../easel.ts";
import type { Outlook } from "./outlook.ts";

interface Motes {
  /** In a million pixels of window. */
  readonly count: number;
  readonly velocity: readonly [number, number];
  /** How far each wanders from its line. */
  readonly sway?: number;
  readonly size: readonly [number, number];
  /** Whether it gives its own light, and so is no dimmer by night. */
  readonly glows?: boolean;
  /** `depth` runs from 0, far and faint, to 1. */
  readonly paint: (pen: Pen, depth: number, turn: number) => void;
  /** Whether it tumbles. */
  readonly turns?: boolean;
}

const DEPTHS = 3;
const TURNS = 8;
const LEAF_COLOURS = ["#a9c04e", "#e0a63a", "#c8622c"];
const SPLASH = { count: 60, seconds: 0.5, stages: 4, radius: 8 };
const MILLION = 1e6;

function streak(dx: number, dy: number, colour: string, width: number): Pick<Motes, "size" | "paint"> {
  return {
    size: [Math.abs(dx) + 4, dy + 4],
    paint(pen, depth) {
      const [x, y] = [dx * lerp(0.3, 0.5, depth), dy * lerp(0.3, 0.5, depth)];
      const fading = pen.createLinearGradient(-x, -y, x, y);
      fading.addColorStop(0, `${colour}20`);
      fading.addColorStop(1, colour);
      Object.assign(pen, { strokeStyle: fading, lineWidth: width, globalAlpha: lerp(0.5, 0.9, depth) });
      pen.stroke(new Path2D(`M${-x} ${-y}L${x} ${y}`));
    },
  };
}

function speck(radius: number, colour: string, halo: string): Pick<Motes, "size" | "paint"> {
  return {
    size: [2 * radius + 6, 2 * radius + 6],
    paint(pen, depth) {
      disc(pen, 0, 0, radius * lerp(0.55, 1, depth) + 1.2, halo);
      disc(pen, 0, 0, radius * lerp(0.55, 1, depth), colour);
    },
  };
}

function wisp(path: string, strokeStyle: string, lineWidth: number): Motes["paint"] {
  return (pen, depth) => {
    pen.scale(lerp(0.6, 1, depth), lerp(0.6, 1, depth));
    Object.assign(pen, { strokeStyle, lineWidth, lineCap: "round" }).stroke(new Path2D(path));
  };
}

function leaf(pen: Pen, depth: number, turn: number): void {
  pen.scale(1.35, 1.35);
  pen.rotate(2 * Math.PI * turn);
  const outline = new Path2D("M-8 0Q-1 -7 8 0Q-1 7 -8 0M-10 0H5");
  Object.assign(pen, { fillStyle: LEAF_COLOURS[depth * (DEPTHS - 1)], strokeStyle: "#3a2a14b0" });
  pen.fill(outline);
  pen.stroke(outline);
}

export const MOTES = {
  rain: { count: 280, velocity: [110, 760], ...streak(5, 34, "#dcebff", 1.9) },
  downpour: { count: 460, velocity: [480, 1050], ...streak(22, 48, "#dfe4ff", 1.7) },
  flakes: { count: 300, velocity: [10, 36], sway: 10, ...speck(2.2, "#ffffff", "#5a6c9030") },
  big_flakes: { count: 70, velocity: [16, 58], sway: 16, ...speck(4, "#ffffff", "#5a6c9030") },
  sleet: { count: 260, velocity: [900, 280], ...streak(46, 14, "#ffffff", 2.4) },
  driven_flakes: { count: 260, velocity: [560, 190], sway: 8, ...speck(3, "#ffffff", "#4a5c8048") },
  grit: { count: 340, velocity: [980, 70], sway: 6, ...streak(56, 4, "#ffe0a0", 1.5) },
  gusts: {
    count: 38,
    velocity: [620, 40],
    size: [170, 40],
    paint: wisp(
      "M-82 6C-40 -2 0 12 52 4C76 0 72 -16 60 -14C52 -12 54 -4 60 -4M-50 14C-20 10 0 18 30 14",
      "#ffffffb0",
      1.8,
    ),
  },
  leaves: { count: 70, velocity: [330, 50], sway: 26, size: [30, 30], paint: leaf, turns: true },
  ripples: {
    count: 60,
    velocity: [0, -22],
    sway: 5,
    size: [30, 60],
    paint: wisp("M-7 24q7 -8 0 -16t0 -16t0 -16M7 20q7 -8 0 -16t0 -16", "#fff8dca0", 2.6),
  },
  ash: { count: 300, velocity: [14, 26], sway: 14, ...speck(2.8, "#b4aca8", "#1c161660") },
  embers: { count: 44, velocity: [20, 12], sway: 22, glows: true, ...speck(2, "#ffb347", "#ff501e80") },
} as const satisfies Record<string, Motes>;

function wrapped(value: number, span: number): number {
  return (value % span + span) % span;
}

function brightness({ strength, sun }: Outlook): number {
  return strength * lerp(0.6, 1, sun[1]);
}

/** They keep their places over the ground as the camera moves, and wrap round the window. */
export function drawMotes(outlook: Outlook, kind: keyof typeof MOTES): void {
  const { easel, seconds } = outlook;
  const { count, velocity, sway = 0, size: [width, height], paint, glows, turns }: Motes = MOTES[kind];
  const [across, down] = [easel.width + width, easel.height + height];
  const origin = easel.at({ x: 0, y: 0 });
  const key = mixText(0, kind);
  easel.pen.globalAlpha = glows ? outlook.strength : brightness(outlook);
  for (let index = 0; index < count * across * down / MILLION; index++) {
    const chance = (which: number) => unit(hashAt(key, index, which));
    const depth = index % DEPTHS / (DEPTHS - 1);
    const flown = seconds * lerp(0.6, 1, depth) * lerp(0.85, 1.15, chance(2));
    const swing = 1.3 * flown + 7 * chance(3);
    const turn = turns ? Math.floor(8 * swing) % TURNS / TURNS : 0;
    const x = wrapped(origin.x + chance(0) * across + flown * velocity[0] + sway * Math.sin(swing), across);
    const y = wrapped(origin.y + chance(1) * down + flown * velocity[1] + sway * Math.cos(1.7 * swing) / 2, down);
    const at = { x: x - width / 2, y: y - height / 2 };
    stamp(easel, `${kind}/${depth}/${turn}`, at, width, height, (pen) => paint(pen, depth, turn));
  }
}

export function drawSplashes(outlook: Outlook): void {
  const { easel, seconds } = outlook;
  const origin = easel.at({ x: 0, y: 0 });
  easel.pen.globalAlpha = brightness(outlook);
  for (let index = 0; index < SPLASH.count * easel.width * easel.height / MILLION; index++) {
    const life = seconds / SPLASH.seconds + unit(hashAt(0, index, 0));
    const chance = (which: number) => unit(hashAt(which, index, Math.floor(life)));
    const grown = Math.ceil(life % 1 * SPLASH.stages) / SPLASH.stages;
    const x = wrapped(origin.x + chance(1) * easel.width, easel.width);
    const y = wrapped(origin.y + chance(2) * easel.height, easel.height);
    stamp(easel, `splash/${grown}`, { x, y }, 2 * SPLASH.radius + 4, SPLASH.radius + 4, (pen) => {
      Object.assign(pen, { strokeStyle: "#dcebff", globalAlpha: lerp(0.9, 0.25, grown) });
      pen.ellipse(0, 0, SPLASH.radius * grown, SPLASH.radius * grown / 2, 0, 0, 2 * Math.PI);
      pen.stroke();
    });
  }
}
