/** What the public API has of this part. */
export type { ChoiceView, EventView } from "./answering.ts";
export { type MountOffer, observeStable } from "./mounts.ts";
export { observePassages, type Passage } from "./passage.ts";
export type { MapNote } from "./state.ts";
export type { RoadsView } from "./view.ts";
