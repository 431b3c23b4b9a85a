import type { Game, GameEvent } from "../../../../core/mod.ts";
import { takeStock } from "../../../../core/play/apply.ts";
import { recruit } from "../../../../core/play/companions/mod.ts";
import { bringParty } from "../../../../core/play/party/following.ts";
import { locateSpot } from "../../../../core/play/story/spots.ts";
import { sceneOf } from "../../../../core/play/surroundings/scene.ts";
import type { Point } from "../../../../core/math/grid.ts";
import type { Creature } from "../../../../core/rules/creature.ts";
import { ofType } from "../../../support/events.ts";
import { settle } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

export function join(game: Game, ...ids: string[]): readonly GameEvent[] {
  game.events = [];
  for (const id of ids) recruit(game, id);
  takeStock(game);
  return game.events;
}

export function member(game: Game, id: string): Creature {
  return present(game.state.creatures[`companion:${id}`]);
}

export function goTo(game: Game, at: Point): void {
  bringParty(game, sceneOf(game, [at]), at, 8);
  settle(game);
}

export function goInto(game: Game, building: string): void {
  goTo(game, present(locateSpot(game, { town: "millhaven", at: building, nth: 1 })).at);
}

export function wordsIn(events: readonly GameEvent[]): string[] {
  return ofType(events, "spoke").filter(({ who }) => who.startsWith("companion:")).map(({ text }) => text);
}
