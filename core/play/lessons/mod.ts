/** Hints for a beginner, one at a time, and the way to be rid of them. */
export { checkEndLessons, type LessonsCommand } from "./commands.ts";
export type { LessonsContent } from "./content.ts";
export { type LessonsView, lessonsView } from "./view.ts";
