import type { Creature } from "../../rules/creature.ts";
import type { Game } from "../game.ts";
import { perceives } from "../surroundings/perception.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { isAbout } from "../townsfolk/bodies.ts";

/** Those going about their day whom the party can see, of everyone or `among` some ids. */
export function townspeopleInSight(game: Game, among?: readonly string[]): Creature[] {
  return sceneOf(game).creatures.filter((one) =>
    (!among || among.includes(one.id)) && isAbout(game, one) && perceives(game, one)
  );
}

export function townspersonInSight(game: Game, id: string): Creature | undefined {
  return townspeopleInSight(game, [id])[0];
}
