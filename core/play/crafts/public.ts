/** What the public API has of this part. */
export { bestMoves, gradeOf, type Minigame, nextMoves, type Pattern, scoreOf } from "./games/pattern.ts";
export { type Candidate, observeRecipes, type RecipeView } from "./recipe_book.ts";
export { sourcesOf } from "./sources.ts";
export { hasMaterial } from "./supplies.ts";
export { type CraftsView, type Gathering, type NodeView, observeGathering } from "./view.ts";
