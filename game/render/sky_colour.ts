/** The colour of the light that falls from the sky. */
import type { View } from "@theriapolis/core";
import { lerp } from "../../core/math/scalar.ts";
import { type Season, sunHour } from "../../core/world/clock.ts";

export type Tint = readonly [number, number, number];

export const WHITE: Tint = [1, 1, 1];
const NIGHT: Tint = [0.46, 0.52, 0.76];
/** At hours of a spring day, in order. */
const HOURS: readonly (readonly [hour: number, tint: Tint])[] = [
  [0, NIGHT],
  [4.5, NIGHT],
  [6, [0.86, 0.76, 0.78]],
  [8, [1, 0.98, 0.94]],
  [12, WHITE],
  [17, [1, 0.98, 0.92]],
  [19, [0.95, 0.8, 0.7]],
  [20.2, [0.64, 0.6, 0.78]],
  [21.5, NIGHT],
  [25, NIGHT],
];
const SEASONS: Readonly<Record<Season, Tint>> = {
  spring: WHITE,
  summer: [1, 0.98, 0.88],
  autumn: [1, 0.86, 0.68],
  winter: [0.95, 0.97, 1],
};
/** Cloud takes this share of its usual toll from a night, which is dark enough already. */
const CLOUD_BY_NIGHT = 0.4;

export function blend(from: Tint, to: Tint, share: number): Tint {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

export function times(a: Tint, b: Tint): Tint {
  return [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
}

export function tintOf(colour: string): Tint {
  const channel = (at: number) => parseInt(colour.slice(at, at + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}

/** By the hour alone, as it is indoors. */
export function sunAt(clock: number): Tint {
  const hour = sunHour(clock);
  const next = HOURS.findIndex(([at]) => at > hour);
  const [[from, before], [to, after]] = [HOURS[next - 1]!, HOURS[next]!];
  return blend(before, after, (hour - from) / (to - from));
}

export function skyAt(clock: number, { weather, season }: View["sky"]): Tint {
  const sun = sunAt(clock);
  const filter = times(SEASONS[season], weather ? tintOf(weather.tint) : WHITE);
  return times(sun, blend(WHITE, filter, lerp(CLOUD_BY_NIGHT, 1, (sun[1] - NIGHT[1]) / (1 - NIGHT[1]))));
}
