/** What the public API has of this part. */
export { previewExplore, previewStairs, type Outing } from "./explore.ts";
export type { DelveView, FloorView, MouthView } from "./view.ts";
