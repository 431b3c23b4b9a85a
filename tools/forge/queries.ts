/** Every question that the page can ask of a game. */
import * as core from "../../core/mod.ts";

type Questions<About extends unknown[]> = readonly ((game: core.Game, ...about: About) => unknown)[];

const OF_GAME: Questions<[]> = [
  ...[core.interactions, core.observeBoard, core.observeCarriers, core.observeCodex, core.observeDestinations],
  ...[core.observeEnding, core.observeJournal, core.observeLodgers, core.observeOpening, core.observePassages],
  ...[core.observeQuarries, core.observeRecipes, core.observeRecruits, core.observeScentKit, core.observeStable],
  ...[core.observeTopics, core.previewAlms, core.previewCrimes, core.previewExplore, core.previewMoves],
  ...[core.previewReckoning, core.previewRest, core.previewSneak, core.previewTheft, core.stateHash, core.swapsOf],
];
const OF_MEMBER: Questions<[string]> = [
  ...[core.observeCompanion, core.observeMember, core.observePiles, core.observeShop, core.previewDismissal],
  core.previewLevel,
];
const OF_CREATURE: Questions<[string]> = [core.observeCard, core.observeKnownOf, core.observeLooks];
const OF_TILE: Questions<[core.Point]> = [core.observeGathering, core.planJourney, core.previewMove, core.previewWalk];

/** Calls a function of the API. A bench gives one that times it. */
export type Asker = <Args extends unknown[], Answer>(question: (...args: Args) => Answer, ...args: Args) => Answer;

export function askEverything(game: core.Game, ask: Asker = (question, ...args) => question(...args)): void {
  const { party, creatures, hero: { at } } = core.observe(game);
  const near = { x: at.x + 2, y: at.y + 1 };
  for (const question of OF_GAME) ask(question, game);
  for (const question of OF_MEMBER) for (const { id } of party) ask(question, game, id);
  for (const question of OF_CREATURE) {
    for (const { id } of creatures) ask(question, game, id);
  }
  for (const question of OF_TILE) ask(question, game, near);
  for (const { deed } of ask(core.choicesOf, game)) ask(core.previewDeed, game, deed, { target: creatures.at(-1)?.id });
  for (const way of ["up", "down"] as const) ask(core.previewStairs, game, way);
  for (const id of Object.keys(game.state.papers.held)) ask(core.observePaper, game, id);
  for (const id of Object.keys(game.state.quests.bands)) ask(core.observeBanner, game, id);
  for (const { id } of party) {
    for (const { item } of core.observeMember(game, id)?.belongings ?? []) {
      ask(core.previewEquip, game, id, { item: item.id }, "main_hand");
    }
  }
  ask(core.remembered, game, { ...at, width: 32, height: 32 });
}
