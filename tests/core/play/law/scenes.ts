/** Scenes of crime in the capital, with people put just where a test wants them. */
import { nearestTile, type Point, STEPS } from "../../../../core/math/grid.ts";
import type { Game, GameEvent, HeroChoices } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { takeStock } from "../../../../core/play/apply.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { occupantsOf, premisesAt } from "../../../../core/play/law/premises.ts";
import { cacheAt, contentsOf, worthOf } from "../../../../core/play/law/theft.ts";
import { isWatch } from "../../../../core/play/law/watch.ts";
import { hasKeenNose } from "../../../../core/play/scent/noses.ts";
import { canTouch } from "../../../../core/rules/scene.ts";
import { learn } from "../../../../core/society/knowledge/beliefs.ts";
import type { Fact } from "../../../../core/society/knowledge/fact.ts";
import { sendAlong } from "../../../../core/society/people/detours.ts";
import type { Activity, Person } from "../../../../core/society/people/person.ts";
import { peopleIn } from "../../../../core/society/people/crowd.ts";
import { HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { grown } from "../../../../core/world/tiles/plot.ts";
import { only } from "../../../support/events.ts";
import { beside, must, settle, startGame, startInField, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, deed, residents } from "../../../support/townsfolk.ts";

export function stand(game: Game, person: Person, at: Point, activity: Activity = "idling", stay = HOUR): Person {
  sendAlong(game, person, [at], activity, stay);
  return person;
}

export function civilians(game: Game, fits: (person: Person) => boolean = () => true): Person[] {
  return residents(game).filter((person) => person.tier === 3 && !isWatch(game, person) && fits(person));
}

export function isForward({ personality }: Person): boolean {
  return personality.includes("lawful") || personality.includes("bold");
}

export function guards(game: Game): Person[] {
  return residents(game).filter(({ trade }) => trade === "guard");
}

/** A free tile from which the hero could touch another. */
export function tileBeside({ ground }: Game, at: Point): Point | undefined {
  return STEPS.map(({ x, y }) => ({ x: at.x + x, y: at.y + y })).find((tile) =>
    !ground.fixtureAt(tile.x, tile.y) && ground.buildingAt(tile.x, tile.y) && canTouch(ground, tile, at)
  );
}

/** A chest or shelf with something in it, in a home where nobody has a nose for a thief. Whoever is in goes out. */
export function easyPickings(game: Game): Point {
  const chest = present(nearestTile(game.world.start, 48, (at) => {
    const cache = cacheAt(game, at);
    return cache?.building.purpose === "home" && worthOf(game, contentsOf(game, at, cache)) > 0 &&
      tileBeside(game, at) !== undefined &&
      !occupantsOf(game, cache).some((one) => one.tier === 1 || hasKeenNose(game, one));
  }));
  const { building } = present(cacheAt(game, chest));
  for (const { person } of peopleIn(game, grown(building, 1))) stand(game, person, game.world.start);
  return chest;
}

/** The hero stands alone beside it, at eight in the morning. */
export function inAHome(choices?: Partial<HeroChoices>): { game: Game; chest: Point; owner: Person } {
  const game = startGame(choices);
  const chest = easyPickings(game);
  teleport(game, present(tileBeside(game, chest)));
  return { game, chest, owner: present(occupantsOf(game, present(premisesAt(game, chest)))[0]) };
}

/** Another free tile in the room that the hero is in. */
export function inTheRoom(game: Game): Point {
  const { at } = heroOf(game);
  return present(tileBeside(game, at));
}

/** Puts the hero on a free tile inside a town's nearest building of some purpose. */
export function enter(game: Game, purpose: string, town = CAPITAL): void {
  const { ground } = game;
  const isInside = ({ x, y }: Point) => ground.buildingAt(x, y)?.purpose === purpose && !ground.fixtureAt(x, y);
  teleport(
    game,
    present(nearestTile(present(game.census.towns.get(town)), 48, (at) => isInside(at) && !!tileBeside(game, at))),
  );
}

export function steal(game: Game, at: Point): Fact {
  return only(must(game, { type: "steal", at }), "deed_done").fact;
}

/** Passes time a minute at a go, as a wait does, and stops early once `until` holds. */
export function linger(game: Game, minutes: number, until: () => boolean = () => false): GameEvent[] {
  game.events = [];
  for (let minute = 0; minute < minutes && !until(); minute++) {
    advance(game, MINUTE);
    takeStock(game);
  }
  return game.events;
}

/** The hero, on bare grass, with one of the capital's people alongside. */
export function aloneWith(fits?: (person: Person) => boolean, choices?: Partial<HeroChoices>): [Game, Person] {
  const game = startInField(choices);
  return [game, stand(game, present(civilians(game, fits)[0]), beside(game, 1, 0))];
}

/** A guard who saw a theft of 6 fangs has just stopped the hero in the capital. */
export function underArrest(choices?: Partial<HeroChoices>): { game: Game; guard: Person; theft: Fact } {
  const game = startGame(choices);
  const guard = stand(game, present(guards(game)[0]), beside(game, 1, 0));
  const theft = { ...deed(game, "theft"), worth: 6 };
  learn(game, guard.id, theft, "saw", CAPITAL);
  only(settle(game), "arrested");
  return { game, guard, theft };
}
