/** What the public API has of this part. */
export type { ScenesView } from "./mod.ts";
