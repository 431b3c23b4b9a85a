/** What the public API has of the codex. */
export type { Beast } from "./bestiary.ts";
export { type Article, referenceOf } from "./reference.ts";
export { type Achievement, type Codex, type CodexView, observeCodex } from "./view.ts";
