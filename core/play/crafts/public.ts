/** What the public API has of this part. */
export type { CraftsView } from "./mod.ts";
