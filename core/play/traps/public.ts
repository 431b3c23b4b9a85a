/** What the public API has of this part. */
export type { TrapsView } from "./mod.ts";
