/** The whole simulation. It has no dependencies, does no I/O, and gives the same results in every engine. */
export type { Point } from "./math/grid.ts";
export { parseSeed, type Seed } from "./math/seed.ts";
export { apply, type Result, whyNot } from "./play/apply.ts";
export type { Beast } from "./play/codex/bestiary.ts";
export { type Article, referenceOf } from "./play/codex/reference.ts";
export { type Achievement, type Codex, observeCodex } from "./play/codex/view.ts";
export type { Command } from "./play/commands/command.ts";
export { previewDismissal } from "./play/commands/hiring.ts";
export { type Itinerary, planJourney } from "./play/commands/travel.ts";
export { observeCompanion, observeLodgers } from "./play/companions/view.ts";
export type { Content } from "./play/content.ts";
export { gradeOf, type Minigame, nextMoves, scoreOf } from "./play/crafts/games/pattern.ts";
export { type Candidate, observeRecipes, type RecipeView } from "./play/crafts/recipe_book.ts";
export { sourcesOf } from "./play/crafts/sources.ts";
export { hasMaterial } from "./play/crafts/supplies.ts";
export { type Gathering, observeGathering } from "./play/crafts/view.ts";
export { type Outing, previewExplore, previewStairs } from "./play/delve/explore.ts";
export type { FloorView, MouthView } from "./play/delve/view.ts";
export type { GameEvent } from "./play/events.ts";
export { type Game, stateHash } from "./play/game.ts";
export { type CarrierView, type Journal, observeCarriers, observeJournal } from "./play/journal/mod.ts";
export { previewAlms, previewCrimes, previewReckoning, previewTheft } from "./play/law/mod.ts";
export type { LessonsView } from "./play/lessons/mod.ts";
export { newGame } from "./play/new_game.ts";
export { type CreatureView, type FightView, observe, type View } from "./play/observe.ts";
export { type HeldPaper, observePaper, type PuzzleView, type Sheet as PaperSheet } from "./play/papers/view.ts";
export { observeBanner } from "./play/quests/bands.ts";
export { type BoardView, type NoticeView, observeBoard } from "./play/quests/board_view.ts";
export type { Mark, QuestLead } from "./play/quests/marks.ts";
export type { ObjectiveView, QuestEntry, QuestView } from "./play/quests/view.ts";
export type { ChoiceView } from "./play/roads/answering.ts";
export { type MountOffer, observeStable } from "./play/roads/mounts.ts";
export { observePassages, type Passage } from "./play/roads/passage.ts";
export type { MapNote } from "./play/roads/state.ts";
export type { EpiloguePage } from "./play/scenes/state.ts";
export { type EndingView, observeEnding, type SceneView } from "./play/scenes/view.ts";
export { observeScentKit, type Scent, type ScentKit } from "./play/scent/mod.ts";
export { observeQuarries, type Quarry } from "./play/senses/mod.ts";
export type { WeatherLook } from "./play/sky/content.ts";
export { describeWeather } from "./play/sky/describe_weather.ts";
export type { SkyView } from "./play/sky/mod.ts";
export type { DeathMode } from "./play/state.ts";
export { observeOpening } from "./play/story/opening.ts";
export { remembered } from "./play/surroundings/memory.ts";
export {
  type ConversationView,
  observeLooks,
  observeTopics,
  type TopicGroup,
  type TopicView,
} from "./play/talk/mod.ts";
export type { TrapView } from "./play/traps/mod.ts";
export { type Belonging, observePiles, type PileView } from "./play/views/belongings.ts";
export { type Card, observeCard, observeKnownOf } from "./play/views/cards.ts";
export { type Choice, choicesOf } from "./play/views/choices.ts";
export { type Change, type LevelPreview, previewEquip, previewLevel, previewRest } from "./play/views/comparisons.ts";
export { observeDestinations } from "./play/views/destinations.ts";
export { type MemberView, observeMember, observeRecruits, previewHero } from "./play/views/member.ts";
export { type DeedPreview, previewDeed, previewMove, previewMoves, type Route } from "./play/views/previews.ts";
export { observeShop, type ShopView, type Ware } from "./play/views/shop.ts";
export { strengthsOf } from "./play/views/strengths.ts";
export { type Swap, swapsOf } from "./play/views/swaps.ts";
export { previewSneak, previewWalk } from "./play/views/walking.ts";
export { type Interaction, interactions } from "./play/views/interactions.ts";
export type { Gambit } from "./rules/ai/gambit.ts";
export { rollKey, type Scoring } from "./rules/character/ability_scores.ts";
export type { LevelChoices } from "./rules/character/character.ts";
export { checkChoices, faultsIn, type HeroChoices } from "./rules/character/choices.ts";
export type { Deed } from "./rules/combat/actions.ts";
export { isRefusal, type Refusal } from "./rules/refusal.ts";
export { generateWorld } from "./world/continent/generate.ts";
export type { World } from "./world/continent/world.ts";
