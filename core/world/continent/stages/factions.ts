/** Seats each faction in a town. Towns answer to the nearest seat, and the land to the town with most sway over it. */
import { length } from "../../../math/grid.ts";
import { fractalNoise } from "../../../math/noise.ts";
import type { FactionDef } from "../content.ts";
import { best, cellAt, CELLS, cellsWhere, cellUnder, columnOf, placeOf, rowOf, stamp } from "../layers.ts";
import { type Settlement, Water } from "../world.ts";
import type { Town } from "./settlements.ts";

/** How many cells a town rules, by tier. */
const SWAY = [30, 27, 24, 21, 18];
/** Far from any town, a border wanders by up to this many cells. */
const WANDER = 12;
/** In choosing a seat, a town of the faction's own clade, or of one tier higher, is worth this many tiles of elbow room. */
const KIN_WORTH = 900;
const TIER_WORTH = 350;

export interface Realms {
  readonly settlements: Settlement[];
  readonly territory: Uint8Array;
}

/** `ruler` is the faction that holds the first town. */
export function divideLand(
  key: number,
  water: Uint8Array,
  towns: readonly Town[],
  factions: readonly FactionDef[],
  ruler: string,
): Realms {
  const seats = [{ town: towns[0]!, faction: ruler }];
  for (const { id, clade } of factions.filter(({ id }) => id !== ruler)) {
    const town = best(towns, (town) => {
      const room = Math.min(...seats.map((seat) => length(seat.town, town)));
      return room === 0 ? -Infinity : room + (town.clade === clade ? KIN_WORTH : 0) - TIER_WORTH * town.tier;
    });
    if (town) seats.push({ town, faction: id });
  }
  const settlements = towns.map((town) => ({
    ...town,
    faction: best(seats, (seat) => -length(seat.town, town))!.faction,
  }));

  const sway = new Float32Array(CELLS);
  const claims = new Uint8Array(CELLS);
  for (const { x, y, tier, faction } of settlements) {
    const claim = factions.findIndex(({ id }) => id === faction) + 1;
    const reach = SWAY[tier - 1]!;
    stamp(placeOf(cellUnder(x, y)), reach, (cell, away) => {
      if (1 - away / reach <= sway[cell]!) return;
      sway[cell] = 1 - away / reach;
      claims[cell] = claim;
    });
  }
  const territory = new Uint8Array(CELLS);
  for (const cell of cellsWhere((cell) => water[cell] !== Water.Sea)) {
    const x = columnOf(cell), y = rowOf(cell);
    const wander = WANDER * (1 - sway[cell]!);
    const column = Math.round(x + wander * fractalNoise(key, x / 14, y / 14, 2));
    const row = Math.round(y + wander * fractalNoise(key + 2 | 0, x / 14, y / 14, 2));
    territory[cell] = claims[cellAt(column, row)]!;
  }
  return { settlements, territory };
}
