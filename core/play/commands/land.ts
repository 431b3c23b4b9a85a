/** Changing the ground for good. */
import { distance, type Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { addTo } from "../../rules/items/bag.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { spoken } from "../../rules/words.ts";
import { HOUR, MINUTE } from "../../world/clock.ts";
import { biomeTileAt } from "../../world/continent/sample.ts";
import { WORLD_TILE } from "../../world/scale.ts";
import { isUnderground } from "../../world/underground.ts";
import { advance } from "../advance.ts";
import { toil } from "../delve/toil.ts";
import { type Game, hasTool, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { isTileAtHand, OUT_OF_REACH } from "../surroundings/touch.ts";

/** The tool that starts a fire. */
export const FIRE_TOOL = "flame";
const FIRE_SECONDS = 2 * HOUR;
/** A fire this near the edge of a town could reach it. */
const FIREBREAK_TILES = 2 * WORLD_TILE;

export function checkWork(game: Game, at: Point): Checked {
  const { ground } = game;
  const hero = heroOf(game);
  if (!isTileAtHand(game, at)) return OUT_OF_REACH;
  const fixture = ground.fixtureAt(at.x, at.y);
  const work = fixture?.work;
  if (!fixture || !work) return refuse("There is nothing to work on there.");
  if (work.tool && !hasTool(game, work.tool)) return refuse(`You need a tool for that: ${spoken(work.tool)}.`);
  return () =>
    toil(game, work.minutes * MINUTE, () => {
      ground.setTile(at.x, at.y, ground.surfaceAt(at.x, at.y), work.leaves);
      if (work.yields) addTo(hero.bag, { item: work.yields }, 1);
      const gained = work.yields && entry(game.content.items, work.yields).name;
      const place = { x: at.x, y: at.y, level: hero.at.level };
      report(game, { type: "worked", at: place, fixture: fixture.name, verb: work.verb, gained });
    });
}

/** Burns the whole world tile on which the hero stands. */
export function checkBurn(game: Game): Checked {
  const { world, ground } = game;
  const { at } = heroOf(game);
  if (isUnderground(at)) return refuse("There is no land to burn down here.");
  const tile = biomeTileAt(world, at.x + 0.5, at.y + 0.5);
  const { name, burns_to: ash } = ground.biomeOfWorldTile(tile);
  const town = world.settlements.find((town) => distance(town, at) <= town.radius + FIREBREAK_TILES);
  if (!hasTool(game, FIRE_TOOL)) return refuse("You have nothing to start a fire with.");
  if (town) return refuse(`A fire here would spread to ${town.name}.`);
  if (!ash) return refuse(`${name} will not burn.`);
  return () => {
    ground.setBiome(tile, ash);
    advance(game, FIRE_SECONDS);
    report(game, { type: "land_burnt", at, biome: name });
  };
}
