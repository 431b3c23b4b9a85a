/** What the public API has of this part. */
export type { CodexView } from "./mod.ts";
