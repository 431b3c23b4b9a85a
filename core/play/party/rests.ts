import { HOUR } from "../../world/clock.ts";

export const REST_SECONDS = { short: HOUR, camp: 8 * HOUR, inn: 8 * HOUR };
export type RestKind = keyof typeof REST_SECONDS;
