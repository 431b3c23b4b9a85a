/** A module of its own, so that it is a file of its own, fetched only by those who choose it. */
import { readChecked } from "../../content/checked.ts";
import type { Addition } from "../../content/load/summary.ts";
import type { Content } from "../../core/play/content.ts";
import { base } from "./shipped.ts";

/** What the pack adds to the base. The build fills these in. */
declare const CLASSIC_CONTENT: string;
declare const CLASSIC_ADDITIONS: readonly Addition[];

export const content: Content = readChecked(CLASSIC_CONTENT, base);
export const additions: readonly Addition[] = CLASSIC_ADDITIONS;
