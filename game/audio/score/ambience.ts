import { clamp, smoothstep } from "../../../core/math/scalar.ts";
import type { WeatherLook } from "../../../core/play/sky/content.ts";
import { calendar, daylight } from "../../../core/world/clock.ts";
import type { Earshot } from "./earshot.ts";

export const BEDS = ["wind", "gale", "leaves", "rain", "sand", "surf", "stream", "crowd", "fire", "cave"] as const;
export const CALLS = [
  "finch",
  "thrush",
  "gull",
  "owl",
  "cricket",
  "frog",
  "drop",
  "drip",
  "crackle",
  "thunder",
] as const;

/** A sound that goes on and on. */
export type Bed = typeof BEDS[number];
/** One that comes now and then. */
export type Call = typeof CALLS[number];

export interface Ambience {
  /** Levels, from 0 to 1. */
  readonly beds: Readonly<Partial<Record<Bed, number>>>;
  /** How many times a minute. */
  readonly calls: Readonly<Partial<Record<Call, number>>>;
  /** A roof muffles what is outside, and rock echoes. */
  readonly cover: Earshot["cover"];
}

/** What each thing that weather can put in the air does to the ear. `hush` quiets the wildlife. */
const AIR: Readonly<Record<WeatherLook, Partial<Record<"gale" | "rain" | "sand" | "thunder" | "hush", number>>>> = {
  cloud_shadows: { gale: 0.12, hush: 0.25 },
  rain: { rain: 0.55, hush: 0.8 },
  downpour: { rain: 1, gale: 0.35, hush: 1 },
  lightning: { thunder: 1, hush: 1 },
  fog: { hush: 0.7 },
  snow: { gale: 0.2, hush: 0.9 },
  driving_snow: { gale: 1, sand: 0.4, hush: 1 },
  sand: { gale: 0.7, sand: 1, hush: 1 },
  leaves: { gale: 0.8, hush: 0.8 },
  shimmer: { hush: 0.5 },
  ash: { sand: 0.3, hush: 1 },
};

/** So many people make the fullest murmur. */
const THRONG = 10;

export function ambienceOf(here: Earshot): Ambience {
  const { cover, fertility, trees, warmth, damp, height, water, fire } = here;
  const close = { fire, crowd: Math.sqrt(clamp((here.folk - 1) / THRONG, 0, 1)) };
  const crackle = 150 * fire;
  if (cover === "rock") {
    return { cover, beds: { ...close, cave: 1, stream: 0.4 * water }, calls: { crackle, drip: 6 + 14 * damp } };
  }
  const air = (what: keyof typeof AIR[WeatherLook]) => Math.max(0, ...here.weather.map((look) => AIR[look][what] ?? 0));
  const { phase, season } = calendar(here.clock);
  const day = daylight(here.clock);
  const isWinter = season === "winter";
  const astir = (1 - air("hush")) * (here.inTown ? 0.5 : 1) * (cover === "roof" ? 0.3 : 1);
  const life = astir * smoothstep(0, 0.5, fertility);
  const song = life * day * (phase === "dawn" ? 2 : 1) * (isWinter ? 0.3 : 1);
  const mild = isWinter ? 0 : smoothstep(0.15, 0.5, warmth);
  const bleak = Math.max(smoothstep(0.45, 0.9, height), 0.5 - 2 * fertility);
  return {
    cover,
    beds: {
      ...close,
      wind: (0.55 + 0.45 * bleak) * (1 - 0.4 * trees) * (0.75 + 0.25 * day),
      gale: Math.max(air("gale"), 0.45 * bleak),
      leaves: trees * smoothstep(0, 0.3, fertility) * (0.55 + 0.45 * air("gale")),
      rain: air("rain"),
      sand: air("sand"),
      surf: here.bySea ? 0.5 + 0.5 * water : 0,
      stream: here.bySea ? 0 : water,
    },
    calls: {
      finch: 9 * song,
      thrush: 10 * song * (0.25 + trees),
      gull: here.bySea ? 5 * astir * day : 0,
      owl: 3 * life * (1 - day) * (0.3 + trees),
      cricket: 50 * life * mild * (1 - day),
      frog: 30 * astir * mild * Math.max(smoothstep(0.75, 0.9, damp), 0.5 * water) * (1 - 0.75 * day) * +!here.bySea,
      drop: 200 * air("rain"),
      crackle,
      thunder: 5 * air("thunder"),
    },
  };
}
