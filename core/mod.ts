/** The whole simulation. It has no dependencies, does no I/O, and gives the same results in every engine. */
export type { Point } from "./math/grid.ts";
export { parseSeed, type Seed } from "./math/seed.ts";
export { apply, type Result, whyNot } from "./play/apply.ts";
export type { Command } from "./play/commands/command.ts";
export { planJourney } from "./play/commands/travel.ts";
export type { Content } from "./play/content.ts";
export type { GameEvent } from "./play/events.ts";
export { type Game, stateHash } from "./play/game.ts";
export { newGame } from "./play/new_game.ts";
export { type CreatureView, type FightView, observe, type View } from "./play/observe.ts";
export { remembered } from "./play/perception.ts";
export type { DeathMode } from "./play/state.ts";
export { type Choice, choicesOf } from "./play/views/choices.ts";
export {
  type Card,
  type MemberView,
  observeCard,
  observeMember,
  observeRecruits,
  previewHero,
} from "./play/views/member.ts";
export { type DeedPreview, previewDeed, previewMove, previewMoves, type Route } from "./play/views/previews.ts";
export { type Interaction, interactions, previewSneak, previewWalk } from "./play/views/walking.ts";
export type { Gambit } from "./rules/ai/gambit.ts";
export type { Deed } from "./rules/combat/actions.ts";
export { checkChoices, type HeroChoices } from "./rules/character/creation.ts";
export { isRefusal, type Refusal } from "./rules/refusal.ts";
export { generateWorld } from "./world/continent/generate.ts";
export type { World } from "./world/continent/world.ts";
