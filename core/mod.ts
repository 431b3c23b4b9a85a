/** The whole simulation. It has no dependencies, does no I/O, and gives the same results in every engine. */
export type { Point } from "./math/grid.ts";
export { parseSeed, type Seed } from "./math/seed.ts";
export { apply, type Result, whyNot } from "./play/apply.ts";
export type { Command } from "./play/commands/command.ts";
export { type Itinerary, planJourney } from "./play/commands/travel.ts";
export type { Content } from "./play/content.ts";
export type { GameEvent } from "./play/events.ts";
export { type Game, stateHash } from "./play/game.ts";
export { type CarrierView, type Journal, observeCarriers, observeJournal } from "./play/journal/mod.ts";
export { previewAlms, previewCrimes, previewReckoning, previewTheft } from "./play/law/mod.ts";
export { observeScentKit, type Scent, type ScentKit } from "./play/scent/mod.ts";
export { observeQuarries, type Quarry } from "./play/senses/mod.ts";
export {
  type ConversationView,
  observeLooks,
  observeTopics,
  type TopicGroup,
  type TopicView,
} from "./play/talk/mod.ts";
export { newGame } from "./play/new_game.ts";
export { type CreatureView, type FightView, observe, type View } from "./play/observe.ts";
export { remembered } from "./play/perception.ts";
export type { DeathMode } from "./play/state.ts";
export { type Choice, choicesOf } from "./play/views/choices.ts";
export { type Belonging, observePiles, type PileView } from "./play/views/belongings.ts";
export { observeDestinations } from "./play/views/destinations.ts";
export { type Card, observeCard, observeKnownOf, type Rolls } from "./play/views/cards.ts";
export { type Change, type LevelPreview, previewEquip, previewLevel, previewRest } from "./play/views/comparisons.ts";
export { type MemberView, observeMember, observeRecruits, previewHero } from "./play/views/member.ts";
export { type DeedPreview, previewDeed, previewMove, previewMoves, type Route } from "./play/views/previews.ts";
export { observeShop, type ShopView, type Ware } from "./play/views/shop.ts";
export { strengthsOf } from "./play/views/strengths.ts";
export { type Swap, swapsOf } from "./play/views/swaps.ts";
export { type Interaction, interactions, previewSneak, previewWalk } from "./play/views/walking.ts";
export type { Gambit } from "./rules/ai/gambit.ts";
export type { Deed } from "./rules/combat/actions.ts";
export { rollKey, type Scoring } from "./rules/character/ability_scores.ts";
export type { LevelChoices } from "./rules/character/character.ts";
export { checkChoices, faultsIn, type HeroChoices } from "./rules/character/choices.ts";
export { isRefusal, type Refusal } from "./rules/refusal.ts";
export { generateWorld } from "./world/continent/generate.ts";
export type { World } from "./world/continent/world.ts";
export { observeOpening } from "./play/story/opening.ts";
export * from "./play/delve/public.ts";
export * from "./play/traps/public.ts";
export * from "./play/sky/public.ts";
export * from "./play/crafts/public.ts";
export * from "./play/roads/public.ts";
export * from "./play/quests/public.ts";
export * from "./play/codex/public.ts";
export * from "./play/scenes/public.ts";
export * from "./play/companions/public.ts";
export * from "./play/papers/public.ts";
export type { LessonsView } from "./play/lessons/mod.ts";
