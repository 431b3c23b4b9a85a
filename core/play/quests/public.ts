/** What the public API has of this part. */
export { type BoardView, type NoticeView, observeBoard } from "./board_view.ts";
export type { Mark, ObjectiveView, QuestEntry, QuestsView, QuestView } from "./view.ts";
