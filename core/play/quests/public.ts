/** What the public API has of this part. */
export { observeBanner } from "./bands.ts";
export { type BoardView, type NoticeView, observeBoard } from "./board_view.ts";
export type { Mark, QuestLead } from "./marks.ts";
export type { ObjectiveView, QuestEntry, QuestsView, QuestView } from "./view.ts";
