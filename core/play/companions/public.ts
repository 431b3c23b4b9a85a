/** What the public API has of this part. */
export type { CompanionsView } from "./mod.ts";
