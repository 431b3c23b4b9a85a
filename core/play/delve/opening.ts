import type { Dungeon, Feature } from "../../world/dungeon/dungeon.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { keptDelving } from "./state.ts";

/** Opens a door or a cache for good, and puts another fixture in its place. */
export function layOpen(game: Game, dungeon: Dungeon, { id, x, y }: Feature, fixture: string | undefined): void {
  keptDelving(game, dungeon.id).opened.push(id);
  game.ground.setTile(x, y, game.ground.surfaceAt(x, y), fixture);
  game.sight = undefined;
  report(game, { type: "scenery_changed", who: heroOf(game).id, at: { x, y } });
}
