/** What the public API has of this part. */
export { type HeldPaper, observePaper, type PapersView, type PuzzleView, type Sheet as PaperSheet } from "./view.ts";
