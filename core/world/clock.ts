/** The clock is one number: seconds since the midnight that began day 1. */

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const DAYS_IN_SEASON = 30;
const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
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

function phaseOf(hour: number): DayPhase {
  if (hour < 5 || hour >= 21) return "night";
  if (hour < 7) return "dawn";
  if (hour < 12) return "morning";
  return hour < 18 ? "afternoon" : "evening";
}

export function calendar(seconds: number): Calendar {
  const days = Math.floor(seconds / DAY);
  const hour = Math.floor(seconds % DAY / HOUR);
  return {
    day: days + 1,
    hour,
    minute: Math.floor(seconds % HOUR / MINUTE),
    phase: phaseOf(hour),
    season: SEASONS[Math.floor(days / DAYS_IN_SEASON) % SEASONS.length]!,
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
