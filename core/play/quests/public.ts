/** What the public API has of this part. */
export type { QuestsView } from "./mod.ts";
