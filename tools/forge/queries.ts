/** Every question that the page can ask of a game. */
import * as core from "../../core/mod.ts";

const OF_GAME = [
  ...[core.interactions, core.observeBoard, core.observeCarriers, core.observeCodex, core.observeDestinations],
  ...[core.observeEnding, core.observeJournal, core.observeLodgers, core.observeOpening, core.observePassages],
  ...[core.observeQuarries, core.observeRecipes, core.observeRecruits, core.observeScentKit, core.observeStable],
  ...[core.observeTopics, core.previewAlms, core.previewCrimes, core.previewExplore, core.previewMoves],
  ...[core.previewReckoning, core.previewRest, core.previewSneak, core.previewTheft, core.stateHash, core.swapsOf],
];
const OF_MEMBER = [core.observeCompanion, core.observeMember, core.observePiles, core.observeShop, core.previewLevel];
const OF_CREATURE = [core.observeCard, core.observeKnownOf, core.observeLooks];

export function askEverything(game: core.Game): void {
  const { party, creatures, hero: { at } } = core.observe(game);
  const near = { x: at.x + 2, y: at.y + 1 };
  for (const ask of OF_GAME) ask(game);
  for (const ask of OF_MEMBER) for (const { id } of party) ask(game, id);
  for (const ask of OF_CREATURE) for (const { id } of creatures) ask(game, id);
  for (const ask of [core.observeGathering, core.planJourney, core.previewMove, core.previewWalk]) ask(game, near);
  for (const { deed } of core.choicesOf(game)) core.previewDeed(game, deed, { target: creatures.at(-1)?.id });
  for (const way of ["up", "down"] as const) core.previewStairs(game, way);
  for (const id of Object.keys(game.state.papers.held)) core.observePaper(game, id);
  for (const id of Object.keys(game.state.quests.bands)) core.observeBanner(game, id);
  for (const { id } of party) {
    for (const { item } of core.observeMember(game, id)?.belongings ?? []) {
      core.previewEquip(game, id, { item: item.id }, "main_hand");
    }
  }
  core.remembered(game, { ...at, width: 32, height: 32 });
}
