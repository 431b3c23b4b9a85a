/** What the public API has of this part. */
export type { PapersView } from "./mod.ts";
