/** What the public API has of this part. */
export type { DelveView } from "./mod.ts";
