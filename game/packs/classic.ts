/** A module of its own, so that it is a file of its own, fetched only by those who ask what the pack adds. */
import type { Addition } from "../../content/load/summary.ts";

/** The build fills it in. */
declare const CLASSIC_ADDITIONS: string;

export const additions: readonly Addition[] = JSON.parse(CLASSIC_ADDITIONS);
