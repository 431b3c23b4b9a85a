/** What the public API has of this part. */
export type { RoadsView } from "./mod.ts";
