/** What the public API has of this part. */
export type { EpiloguePage } from "./state.ts";
export { type EndingView, observeEnding, type SceneChoiceView, type ScenesView, type SceneView } from "./view.ts";
