/** A chest with one gem in it, for saves that must neither lose it nor double it. */
import { apply, type Command, type Game } from "../../core/mod.ts";
import { heroOf } from "../../core/play/game.ts";
import { delveInto } from "./delving.ts";
import { reloaded } from "./games.ts";
import { present } from "./present.ts";

function gemsHeld(game: Game): number {
  return heroOf(game).bag.find(({ item }) => item === "cinder_garnet")?.count ?? 0;
}

/** The gems that the hero has, and those that opening the chest would add. */
export function gemsIn(game: Game, open: Command): { held: number; inChest: number } {
  const opened = reloaded(game);
  apply(opened, open);
  return { held: gemsHeld(game), inChest: gemsHeld(opened) - gemsHeld(game) };
}

export function besideAGem(): { game: Game; open: Command } {
  const { game, dungeon, at } = delveInto([["#######", "#<c..P#", "#######"]]);
  const open: Command = { type: "open_cache", at: at("c") };
  const chest = present(dungeon.floors[0]?.caches[0]);
  // A chest's loot is rolled from its id.
  for (let id = 0; id < 200; id++) {
    Object.assign(chest, { id: `chest ${id}`, lootTable: "loot_scaled" });
    if (gemsIn(game, open).inChest === 1) return { game, open };
  }
  throw new Error("No chest held a gem.");
}
