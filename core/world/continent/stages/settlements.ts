/** Founds towns on good land by water, the greatest first, and gives each a clade and a name. */
import { around } from "../../../math/grid.ts";
import { mix, pickWeighted, unit } from "../../../math/hash.ts";
import { noise } from "../../../math/noise.ts";
import { WALL } from "../../../math/path.ts";
import type { BiomeDef, CapitalDef, HomelandDef } from "../content.ts";
import { cellsApart, cellsWhere, centreOf, columnOf, NEIGHBOURS, rowOf } from "../layers.ts";
import { gapTo, riversNear } from "../lines.ts";
import { coinName } from "../names.ts";
import { shoreLayer } from "../sample.ts";
import type { Settlement, World } from "../world.ts";
import type { CapitalSite } from "./capital.ts";
import type { Going } from "./going.ts";

const CAPITAL_RADIUS = 48;

/** `apart` is in cells from any town, and `fromPeers` from towns of the same tier. Tier 3 comes out half a day apart. */
const TIERS = [
  { tier: 2, count: 4, radius: 40, apart: 45, fromPeers: 62 },
  { tier: 3, count: 9, radius: 30, apart: 22, fromPeers: 46 },
  { tier: 4, count: 18, radius: 22, apart: 16, fromPeers: 24 },
  { tier: 5, count: 33, radius: 14, apart: 12, fromPeers: 15 },
];

/** Tiles of dry ground round the middle of a square. */
const SQUARE_CLEARANCE = 14;
/** How far coves may cut into the smooth shore, in tiles. */
const COVE_MARGIN = 18;
const HARBOUR_REACH = 90;

export type Town = Omit<Settlement, "faction">;

interface Country {
  readonly world: Pick<World, "seed" | "water" | "rivers">;
  readonly going: Going;
  readonly flow: Float32Array;
  readonly biomeAt: (cell: number) => BiomeDef;
}

export function foundTowns(
  key: number,
  country: Country,
  capital: CapitalSite & CapitalDef,
  homelands: readonly HomelandDef[],
): Town[] {
  const { id, name, clade, turn } = capital;
  const towns: Town[] = [{ id, name, ...centreOf(capital.cell), tier: 1, radius: CAPITAL_RADIUS, clade, turn }];
  const founded = [{ cell: capital.cell, tier: 1 }];
  const names = new Set([name]);
  const plots = rankPlots(key, country);
  for (const { tier, count, radius, apart, fromPeers } of TIERS) {
    const wanted = towns.length + count;
    for (const cell of plots) {
      if (towns.length === wanted) break;
      if (founded.some((town) => cellsApart(town.cell, cell) < (town.tier === tier ? fromPeers : apart))) continue;
      if (!isDry(country.world, cell, radius)) continue;
      const folk = settlersOf(key, cell, country.biomeAt(cell), homelands);
      if (!folk) continue;
      const name = coinName(mix(key + 1 | 0, cell), folk.naming, names);
      founded.push({ cell, tier });
      towns.push({ id: idFor(name, towns), name, ...centreOf(cell), tier, radius, clade: folk.clade, turn: 0 });
    }
  }
  return towns;
}

/** A sample of the cells that a road can reach, best first. */
function rankPlots(key: number, { world, going, flow, biomeAt }: Country): number[] {
  const shore = shoreLayer(world);
  return cellsWhere((cell) => going.cost[cell] !== WALL && !going.river[cell] && unit(mix(key, cell)) < 0.25)
    .map((cell) => {
      let river = 0;
      for (const step of NEIGHBOURS) if (going.river[cell + step]) river = Math.max(river, 50, flow[cell + step]!);
      const water = Math.min(1.2, Math.sqrt(river) / 18) + (shore[cell]! < HARBOUR_REACH ? 0.6 : 0);
      const luck = 2 * unit(mix(key, cell));
      return { cell, worth: biomeAt(cell).fertility + water + luck - 0.1 * going.cost[cell]! };
    })
    .sort((a, b) => b.worth - a.worth || a.cell - b.cell)
    .map(({ cell }) => cell);
}

function isDry(world: Country["world"], cell: number, radius: number): boolean {
  const centre = centreOf(cell);
  return shoreLayer(world)[cell]! >= radius * Math.SQRT2 + COVE_MARGIN &&
    gapTo(riversNear(world, around(centre, SQUARE_CLEARANCE)), centre.x, centre.y) >= SQUARE_CLEARANCE;
}

/** Clades favour their own biomes, and each has parts of the map where it is thick on the ground. */
function settlersOf(key: number, cell: number, biome: BiomeDef, homelands: readonly HomelandDef[]) {
  return pickWeighted(mix(key + 2 | 0, cell), homelands, (folk) => {
    const presence = 1.2 + noise(mix(key, homelands.indexOf(folk)), columnOf(cell) / 70, rowOf(cell) / 70);
    return presence * presence * (folk.biomes.includes(biome.id) ? 6 : 1);
  });
}

function idFor(name: string, towns: readonly Town[]): string {
  const id = name.toLowerCase().replace(/[^a-z0-9]+/g, "_");
  return /^[a-z]/.test(id) && towns.every((town) => town.id !== id) ? id : `town_${towns.length}`;
}
