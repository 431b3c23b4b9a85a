/** What the public API has of this part. */
export { type Outing, previewExplore, previewStairs } from "./explore.ts";
export type { DelveView, FloorView, MouthView } from "./view.ts";
