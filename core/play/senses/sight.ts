import type { Creature } from "../../rules/creature.ts";
import type { Game } from "../game.ts";
import { isAbout } from "../people.ts";
import { perceives } from "../perception.ts";
import { sceneOf } from "../surroundings.ts";

export function townspeopleInSight(game: Game): Creature[] {
  return sceneOf(game).creatures.filter((one) => isAbout(game, one) && perceives(game, one));
}

/** A townsperson going about their day, if the party can see them. */
export function sightOf(game: Game, id: string): Creature | undefined {
  return sceneOf(game).creatures.find((one) => one.id === id && isAbout(game, one) && perceives(game, one));
}
