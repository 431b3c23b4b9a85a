/** Where recipes are worked. */
import { distance, type Point, tilesOf } from "../../math/grid.ts";
import { type Game, hasTool, heroOf } from "../game.ts";
import { partySees } from "../surroundings/perception.ts";
import type { StationDef } from "./content.ts";

/** Far enough to use a smith's anvil from across the counter. */
const STATION_TILES = 3;

export function stationsOn({ content, ground }: Game, { x, y }: Point): StationDef[] {
  const fixture = ground.fixtureAt(x, y);
  return fixture ? [...content.stations.values()].filter(({ fixtures }) => fixtures.includes(fixture.id)) : [];
}

export function tilesWithin(game: Game, tiles: number): Point[] {
  const { x, y, span } = heroOf(game).at;
  return tilesOf({ x: x - tiles, y: y - tiles, span: span + 2 * tiles });
}

/** The ids of those that are near and in sight, under the hero's own roof or none, or that a tool stands in for. */
export function stationsAtHand(game: Game): Set<string> {
  const { content, ground } = game;
  const { at } = heroOf(game);
  const roofOver = ({ x, y }: Point) => ground.buildingAt(x, y)?.id;
  const standing = tilesWithin(game, STATION_TILES).flatMap((tile) => {
    const stations = stationsOn(game, tile);
    const isNear = () => distance(at, tile) <= 1 || roofOver(tile) === roofOver(at);
    return stations.length > 0 && isNear() && partySees(game, tile) ? stations : [];
  });
  const makeshift = ground.settlementAt(at.x, at.y)
    ? []
    : [...content.stations.values()].filter(({ tool }) => tool !== undefined && hasTool(game, tool));
  return new Set([...standing, ...makeshift].map(({ id }) => id));
}
