/** What the public API has of this part. */
export type { SkyView } from "./mod.ts";
