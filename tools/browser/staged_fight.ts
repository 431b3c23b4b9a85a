/** A save in which a full party faces six outlaws at their camp, for tests and pictures of a big fight. */
import { length, tilesOf } from "../../core/math/grid.ts";
import { takeStock } from "../../core/play/apply.ts";
import { bringParty } from "../../core/play/party/following.ts";
import { type Game, heroOf } from "../../core/play/game.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { hatch, keep, removeForGood } from "../../core/play/surroundings/creatures.ts";
import { placeNear } from "../../core/play/surroundings/placing.ts";
import { createHero } from "../../core/rules/character/creation.ts";
import { sheetOf } from "../../core/rules/sheet.ts";
import type { Content, DeathMode } from "../../mod.ts";
import { FOUR } from "./staged_party.ts";
import { worldFor } from "./worlds.ts";
import { sandboxGame } from "../sandbox.ts";

const [HERO, ...COMPANIONS] = FOUR;
const OUTLAWS = [
  "brigand_marauder",
  "brigand_footpad",
  "brigand_footpad",
  "brigand_footpad",
  "brigand_archer",
  "brigand_archer",
];
/** From the middle of the camp to where the party stands, just too far off to be attacked. */
const APPROACH = { x: -13, y: 0 };

export interface Staging {
  readonly level?: number;
  readonly deathMode?: DeathMode;
  readonly alone?: boolean;
}

export function stagedFight(content: Content, seed: string, { level = 3, deathMode, alone }: Staging = {}): Game {
  const world = worldFor(content, seed);
  const game = sandboxGame(content, world, HERO, deathMode);
  const hero = heroOf(game);
  Object.assign(hero, createHero(content, hero.id, HERO, hero.at, level));
  for (const choices of alone ? [] : COMPANIONS) {
    keep(game, createHero(content, choices.name, choices, hero.at, level));
    game.state.party.push(choices.name);
  }
  const hasFire = ({ x, y }: { x: number; y: number }) =>
    tilesOf({ x: x - 4, y: y - 4, span: 9 }).some((tile) => game.ground.fixtureAt(tile.x, tile.y)?.look === "campfire");
  const sites = world.sites.toSorted((a, b) => length(a, world.start) - length(b, world.start));
  const camp = sites.find(hasFire) ?? sites[0]!;
  for (const guard of sceneOf(game, [camp]).creatures) if (guard.side === "hostile") removeForGood(game, guard);
  bringParty(game, sceneOf(game, [camp]), { x: camp.x + APPROACH.x, y: camp.y + APPROACH.y }, 8);
  OUTLAWS.forEach((template, index) => {
    const outlaw = hatch(game, { id: `outlaw:${index}`, template, group: "outlaws", x: camp.x, y: camp.y });
    const row = sheetOf(content, outlaw.build).roles.includes("archer") ? 1 : -3;
    placeNear(sceneOf(game), outlaw, { x: camp.x + row, y: camp.y + 2 * (index % 4) - 3 }, 6);
    keep(game, outlaw);
  });
  takeStock(game);
  return game;
}
