/** The clock is one number: seconds since the midnight that began day 1. */
import { clamp } from "../math/scalar.ts";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const DAYS_IN_SEASON = 30;
export const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
export const DAY_PHASES = ["dawn", "morning", "afternoon", "evening", "night"] as const;

export type Season = typeof SEASONS[number];
export type DayPhase = typeof DAY_PHASES[number];

export interface Calendar {
  /** From 1. */
  readonly day: number;
  readonly hour: number;
  readonly minute: number;
  readonly phase: DayPhase;
  readonly season: Season;
}

/** The hours at which night ends and begins. */
export const DAYLIGHT: Readonly<Record<Season, { readonly dawn: number; readonly dusk: number }>> = {
  spring: { dawn: 5, dusk: 21 },
  summer: { dawn: 4, dusk: 22 },
  autumn: { dawn: 6, dusk: 20 },
  winter: { dawn: 7, dusk: 19 },
};

/** Trails and memories reach back before day 1, which was spring too. */
function seasonAt(seconds: number): Season {
  return SEASONS[Math.floor(Math.max(0, seconds) / DAY / DAYS_IN_SEASON) % SEASONS.length]!;
}

/** The hour of a spring day at which the sun stands as it does now. */
export function sunHour(seconds: number): number {
  const hour = seconds % DAY / HOUR;
  const { dawn, dusk } = DAYLIGHT[seasonAt(seconds)];
  const { spring } = DAYLIGHT;
  return hour < 12 ? clamp(hour - dawn + spring.dawn, 0, 12) : clamp(hour - dusk + spring.dusk, 12, 24);
}

/** 0 by night and 1 by day. It changes evenly through the day's first hour and its last. */
export function daylight(seconds: number): number {
  const hour = seconds % DAY / HOUR;
  const { dawn, dusk } = DAYLIGHT[seasonAt(seconds)];
  return clamp(Math.min(hour - dawn, dusk - hour), 0, 1);
}

function phaseOf(hour: number, season: Season): DayPhase {
  const { dawn, dusk } = DAYLIGHT[season];
  if (hour < dawn || hour >= dusk) return "night";
  if (hour < dawn + 2) return "dawn";
  if (hour < 12) return "morning";
  return hour < dusk - 3 ? "afternoon" : "evening";
}

export function calendar(seconds: number): Calendar {
  const days = Math.floor(seconds / DAY);
  const hour = Math.floor(seconds % DAY / HOUR);
  const season = seasonAt(seconds);
  return {
    day: days + 1,
    hour,
    minute: Math.floor(seconds % HOUR / MINUTE),
    phase: phaseOf(hour, season),
    season,
  };
}

/** A length of time as a traveller would say it: "40 min", "3 h 10 min", "2 days 5 h". */
export function formatDuration(seconds: number): string {
  const minutes = Math.max(1, Math.round(seconds / MINUTE));
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days > 0) return `${days} ${days === 1 ? "day" : "days"}${hours % 24 ? ` ${hours % 24} h` : ""}`;
  return hours > 0 ? `${hours} h${minutes % 60 ? ` ${minutes % 60} min` : ""}` : `${minutes} min`;
}
