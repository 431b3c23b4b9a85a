/** What the sticks and buttons of the standard layout say at one moment. */
import type { Point } from "@theriapolis/core";

/** In the order of the standard mapping. */
export const BUTTONS = [
  "A",
  "B",
  "X",
  "Y",
  "LB",
  "RB",
  "LT",
  "RT",
  "View",
  "Start",
  "L3",
  "R3",
  "Up",
  "Down",
  "Left",
  "Right",
] as const;

export type Button = typeof BUTTONS[number];

/** A worn stick rests this far from the middle, and a worn trigger this far in. */
const DEAD_ZONE = { stick: 0.22, trigger: 0.12 };
/** The tilts, past the dead zone, at which a stick takes a heading and gives it up. */
const TILT = { take: 0.4, keep: 0.2 };
/** The share of a sector by which a stick may stray over its edge and keep its heading. */
const STRAY = 0.18;

export interface Pad {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly value: number; readonly pressed: boolean }[];
}

export interface Reading {
  readonly down: ReadonlySet<Button>;
  readonly left: Point;
  readonly right: Point;
  readonly cross: Point;
  /** From -1, the left trigger right in, to 1. */
  readonly triggers: number;
}

export function tiltOf({ x, y }: Point): number {
  return Math.hypot(x, y);
}

/** Rises from nothing at the edge of the dead zone to 1. */
function past(amount: number, dead: number): number {
  return Math.min(1, Math.max(0, amount - dead) / (1 - dead));
}

/** The dead zone is round, so that it bends no direction. */
export function stickAt(x = 0, y = 0): Point {
  const tilt = Math.hypot(x, y);
  const live = past(tilt, DEAD_ZONE.stick);
  return live > 0 ? { x: x * live / tilt, y: y * live / tilt } : { x: 0, y: 0 };
}

/** Several pads are read as one. */
export function read(pads: readonly Pad[]): Reading {
  const down = new Set(BUTTONS.filter((_, index) => pads.some(({ buttons }) => buttons[index]?.pressed)));
  const stick = (axis: number) =>
    pads.map(({ axes }) => stickAt(axes[axis], axes[axis + 1])).find((at) => tiltOf(at) > 0) ?? stickAt();
  const pull = (trigger: Button) =>
    past(Math.max(0, ...pads.map(({ buttons }) => buttons[BUTTONS.indexOf(trigger)]?.value ?? 0)), DEAD_ZONE.trigger);
  const between = (less: Button, more: Button) => Number(down.has(more)) - Number(down.has(less));
  return {
    down,
    left: stick(0),
    right: stick(2),
    cross: { x: between("Left", "Right"), y: between("Up", "Down") },
    triggers: pull("RT") - pull("LT"),
  };
}

export function isIdle({ down, left, right, triggers }: Reading): boolean {
  return down.size === 0 && tiltOf(left) === 0 && tiltOf(right) === 0 && triggers === 0;
}

/** The nearest of four or eight ways. The one `held` is kept through a tremor, and is then returned itself. */
export function headingOf(stick: Point, ways: 4 | 8, held?: Point): Point | undefined {
  if (tiltOf(stick) < (held ? TILT.keep : TILT.take)) return undefined;
  const sector = 2 * Math.PI / ways;
  const cosine = held ? (stick.x * held.x + stick.y * held.y) / tiltOf(stick) / tiltOf(held) : -1;
  if (cosine > Math.cos(sector * (0.5 + STRAY))) return held;
  // A stick that is let go springs a little past the middle.
  if (tiltOf(stick) < TILT.take) return undefined;
  const angle = Math.round(Math.atan2(stick.y, stick.x) / sector) * sector;
  return { x: Math.round(Math.cos(angle)) || 0, y: Math.round(Math.sin(angle)) || 0 };
}
