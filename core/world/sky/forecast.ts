/** The weather, as a function of the seed, the place and the clock. */
import { around, type Point } from "../../math/grid.ts";
import { hashAt, mix, pickWeighted } from "../../math/hash.ts";
import { clamp } from "../../math/scalar.ts";
import { streamKey } from "../../math/seed.ts";
import type { Table } from "../../math/table.ts";
import { calendar, DAY, daylight, HOUR, MINUTE, type Season } from "../clock.ts";
import type { Ground } from "../ground/ground.ts";
import { MACRO_CELL, WORLD_SPAN, WORLD_TILE, worldTileAt } from "../scale.ts";
import { onMap } from "../underground.ts";

/** Where and when a kind of weather comes. Its chance is in proportion to its weight there, times the season's share. */
export interface Climate {
  readonly weight: number;
  /** In place of `weight`, by the id of a biome. */
  readonly biomes: Readonly<Record<string, number>>;
  /** A season that is left out counts as 1. */
  readonly seasons: Readonly<Partial<Record<Season, number>>>;
  /** Whether it needs the sun up from start to finish. */
  readonly by_day: boolean;
}

export interface Spell<Weather> {
  readonly weather: Weather;
  /** The whole minute on which the next spell begins there. */
  readonly until: number;
}

/** A district has one weather, by the biomes in it. */
export const DISTRICT_TILES = MACRO_CELL * WORLD_TILE;
/** A front is so many districts across, and they share one throw of the dice. */
const FRONT_DISTRICTS = 4;
/** It does not divide a day, so the weather turns at no set hour. */
const SPELL_SECONDS = 7 * HOUR;
/** Fronts come from the west, and take this long to cross a district. */
const CROSSING_SECONDS = 20 * MINUTE;
/** Every game opens in the first weather of the packs, which holds at least until then. */
const FAIR_UNTIL = DAY / 2 + 2 * HOUR;

/** The biomes at the middles of a district's four quarters. */
function biomesOf(ground: Ground, column: number, row: number): string[] {
  const middle = { x: (column + 0.5) * DISTRICT_TILES, y: (row + 0.5) * DISTRICT_TILES };
  const { x, y, width } = around(middle, DISTRICT_TILES / 4);
  return [0, width].flatMap((dx) => [0, width].map((dy) => ground.biomeOfWorldTile(worldTileAt(x + dx, y + dy)).id));
}

/** Underground, it is the weather of the place above. */
export function spellAt<Weather extends Climate>(
  ground: Ground,
  weathers: Table<Weather>,
  point: Point,
  clock: number,
): Spell<Weather> {
  const { x, y } = onMap(ground.world, point);
  const district = (tiles: number) => Math.floor(clamp(tiles, 0, WORLD_SPAN - 1) / DISTRICT_TILES);
  const [column, row] = [district(x), district(y)];
  const lag = column * CROSSING_SECONDS;
  const number = Math.floor((clock - lag) / SPELL_SECONDS);
  const from = number * SPELL_SECONDS + lag;
  const until = from + SPELL_SECONDS;
  const kinds = [...weathers.values()];
  if (from < FAIR_UNTIL) return { weather: kinds[0]!, until };

  const biomes = biomesOf(ground, column, row);
  const { season } = calendar(from);
  const isSunlit = [from, from + SPELL_SECONDS / 2, until].every((time) => daylight(time) === 1);
  const weightOf = (kind: Weather) =>
    kind.by_day && !isSunlit
      ? 0
      : (kind.seasons[season] ?? 1) * biomes.reduce((sum, biome) => sum + (kind.biomes[biome] ?? kind.weight), 0);
  const key = mix(streamKey(ground.world.seed, "weather"), number);
  const front = hashAt(key, Math.floor(column / FRONT_DISTRICTS), Math.floor(row / FRONT_DISTRICTS));
  return { weather: pickWeighted(front, kinds, weightOf) ?? kinds[0]!, until };
}
