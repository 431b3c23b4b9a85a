/** Groups the macro cells into regions of like country, each named for its commonest biome. */
import { length, type Point } from "../../../math/grid.ts";
import { mix } from "../../../math/hash.ts";
import { MACRO_CELL, MAP_SIZE, WORLD_TILE } from "../../scale.ts";
import type { BiomeDef } from "../content.ts";
import { best, cellAt } from "../layers.ts";
import { coinName, plainNaming } from "../names.ts";
import { type Region, Water } from "../world.ts";

const MACRO_SIZE = MAP_SIZE / MACRO_CELL;
const MACRO_TILES = MACRO_CELL * WORLD_TILE;
/** In macro cells, between the hearts of two regions. */
const SPACING = { alike: 6.5, unlike: 3.6 };
/** A macro cell joins a region of another biome only if that is this many macro cells nearer. */
const KINSHIP = 1.6;

interface MacroCell extends Point {
  /** Its commonest land biome, and the number of world tiles that this covers. */
  readonly biome?: BiomeDef;
  readonly cover: number;
}

export function nameRegions(
  key: number,
  water: Uint8Array,
  biomeAt: (cell: number) => BiomeDef,
): { macroRegion: Uint8Array; regions: Region[] } {
  const macros = Array.from({ length: MACRO_SIZE * MACRO_SIZE }, (_, index) => survey(index, water, biomeAt));
  const hearts = findHearts(macros);
  const macroRegion = Uint8Array.from(
    macros,
    (macro) =>
      hearts.indexOf(best(hearts, (heart) => (heart.biome === macro.biome ? KINSHIP : 0) - length(heart, macro))!),
  );
  const names = new Set<string>();
  const regions = hearts.map(({ x, y, biome }, index) => ({
    name: coinName(mix(key, index), biome.naming ?? plainNaming(biome.name), names),
    x: (x + 0.5) * MACRO_TILES,
    y: (y + 0.5) * MACRO_TILES,
  }));
  return { macroRegion, regions };
}

function survey(index: number, water: Uint8Array, biomeAt: (cell: number) => BiomeDef): MacroCell {
  const x = index % MACRO_SIZE;
  const y = Math.floor(index / MACRO_SIZE);
  const counts = new Map<BiomeDef, number>();
  for (let row = y * MACRO_CELL; row < (y + 1) * MACRO_CELL; row++) {
    for (let column = x * MACRO_CELL; column < (x + 1) * MACRO_CELL; column++) {
      const cell = cellAt(column, row);
      if (water[cell] === Water.None) counts.set(biomeAt(cell), (counts.get(biomeAt(cell)) ?? 0) + 1);
    }
  }
  const [biome, cover] = best(counts, ([, count]) => count) ?? [undefined, 0];
  return { x, y, biome, cover };
}

/** The macro cells that lie deepest in their own kind of country, well spread. */
function findHearts(macros: readonly MacroCell[]): Required<MacroCell>[] {
  const land = macros.flatMap(({ biome, ...macro }) => biome ? [{ ...macro, biome }] : []);
  const depthOf = (macro: MacroCell) =>
    land.reduce((sum, other) => sum + (other.biome === macro.biome && length(other, macro) < 1.5 ? other.cover : 0), 0);
  const ranked = land.filter(({ cover }) => cover >= MACRO_CELL * MACRO_CELL * 0.4)
    .map((macro, order) => ({ macro, order, depth: depthOf(macro) + 2 * macro.cover }))
    .sort((a, b) => b.depth - a.depth || a.order - b.order);
  const hearts: Required<MacroCell>[] = [];
  for (const { macro } of ranked) {
    const isClear = (heart: MacroCell) =>
      length(heart, macro) >= (heart.biome === macro.biome ? SPACING.alike : SPACING.unlike);
    if (hearts.every(isClear)) hearts.push(macro);
  }
  return hearts;
}
