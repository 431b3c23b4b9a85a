/** Making someone a member of the party. */
import type { Creature } from "../../rules/creature.ts";
import { canSee } from "../../rules/scene.ts";
import { type Game, heroOf } from "../game.ts";
import { keep } from "../surroundings/creatures.ts";
import { placeNear } from "../surroundings/placing.ts";
import { sceneOf } from "../surroundings/scene.ts";

export const MAX_PARTY = 4;

const ARRIVAL_TILES = 6;

/** Stands a newcomer near the hero, and in sight. Returns false when there is no room. */
export function findRoom(game: Game, newcomer: Creature): boolean {
  const { at } = heroOf(game);
  newcomer.at = { ...newcomer.at, level: at.level };
  return placeNear(sceneOf(game), newcomer, at, ARRIVAL_TILES, (tile) => canSee(game.ground, at, tile));
}

export function enlist(game: Game, newcomer: Creature): void {
  game.state.party.push(newcomer.id);
  keep(game, newcomer);
}
