/** Places and moments for tests of the senses. */
import { nearestTile, type Point } from "../../../../core/math/grid.ts";
import type { Game, HeroChoices } from "../../../../core/mod.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { sendAlong } from "../../../../core/society/people/detours.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { DAY } from "../../../../core/world/clock.ts";
import { stepSeconds } from "../../../../core/world/travel/pace.ts";
import { beside, startGame, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { skipTo } from "../../../support/townsfolk.ts";

/** A free tile just inside the door of the nearest building of some purpose. */
export function inside(game: Game, purpose: string): Point {
  const { ground } = game;
  const isInside = ({ x, y }: Point) => ground.buildingAt(x, y)?.purpose === purpose && !ground.fixtureAt(x, y);
  const { x, y } = present(nearestTile(heroOf(game).at, 80, isInside));
  return present(nearestTile(present(ground.buildingAt(x, y)?.doors[0]), 3, isInside));
}

export function eveningInTavern(choices: Partial<HeroChoices> = {}): Game {
  const game = startGame(choices);
  skipTo(game, 19);
  teleport(game, inside(game, "tavern"));
  return game;
}

/** Has someone stand so far east and south of the hero. */
export function stand(game: Game, person: Person, dx: number, dy = 0): void {
  sendAlong(game, person, [beside(game, dx, dy)], "idling", DAY);
}

/** Has someone set off eastwards at the party's pace from two tiles east of the hero, and stay where they get to. */
export function walkOff(game: Game, person: Person, tiles: number): void {
  const path = Array.from({ length: tiles + 1 }, (_, step) => beside(game, 2 + step, 0));
  sendAlong(game, person, path, "idling", DAY, stepSeconds(game.ground, beside(game, 1, 0)));
}
