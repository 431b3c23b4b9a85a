/** What the public API has of this part. */
export type { TrapsView, TrapView } from "./mod.ts";
