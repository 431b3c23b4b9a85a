/** What the public API has of this part. */
export { type CompanionsView, type CompanionView, observeCompanion, observeLodgers } from "./view.ts";
