/** Gardens between the houses and fields beyond them, each with a trodden path to its gate. */
import { contains, type Point } from "../../math/grid.ts";
import { below } from "../../math/hash.ts";
import { findPath, WALL } from "../../math/path.ts";
import { entry } from "../../math/table.ts";
import { Surface } from "../ground/chunk.ts";
import type { SetPieceDef, TownStyleDef } from "../ground/content.ts";
import { placeAt, type Placement, stamp, tileOf } from "../ground/drawing.ts";
import { cellAt, clearTile, eachTile, grown, isVacant, Use } from "../ground/plot.ts";
import { lotIsFree } from "./lots.ts";
import { isStreet, pave } from "./streets.ts";
import { drawQuotas, fromCentre, manPosts, type Works } from "./works.ts";

/** Each yard takes the nearest to the centre of this many random places, so more tries pack yards tighter. */
const TRIES = { garden: 160, field: 40 };
/** How much rather folk would walk on a street than across the grass. */
const GRASS_COST = 2;

export function layYards(works: Works, { gardens, fields }: TownStyleDef): void {
  const pieces = works.land.content.set_pieces;
  for (const id of drawQuotas(works, gardens)) layYard(works, entry(pieces, id), TRIES.garden);
  for (const id of drawQuotas(works, fields)) layYard(works, entry(pieces, id), TRIES.field);
}

function layYard(works: Works, piece: SetPieceDef, tries: number): void {
  const { land, plot } = works;
  const lot = findLot(works, piece, tries);
  if (!lot) return;
  const gate = tileOf(lot, { x: piece.rows[0]!.length >> 1, y: piece.rows.length });
  const path = pathToStreet(works, lot, gate);
  if (!path) return;
  eachTile(plot, grown(lot, 1), (cell) => clearTile(plot, cell));
  manPosts(works, stamp(plot, land.codes, piece, lot));
  for (const { x, y } of path) pave(plot, cellAt(plot, x, y), Surface.Dirt);
}

function findLot(works: Works, piece: SetPieceDef, tries: number): Placement | undefined {
  const { plot, settlement, next } = works;
  let best: Placement | undefined;
  let nearest = settlement.radius;
  for (let i = 0; i < tries; i++) {
    const corner = { x: plot.x + below(next(), plot.width), y: plot.y + below(next(), plot.height) };
    const dx = settlement.x - corner.x;
    const dy = settlement.y - corner.y;
    const facingCentre = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 1 : 3) : dy < 0 ? 2 : 0;
    const lot = placeAt(piece, corner, facingCentre);
    const out = fromCentre(works, { x: lot.x + lot.width / 2, y: lot.y + lot.height / 2 });
    if (out < nearest && lotIsFree(plot, lot)) [best, nearest] = [lot, out];
  }
  return best;
}

/** The tiles to tread from a gate toward the centre, with the corners filled in so that they join side to side. */
function pathToStreet({ plot, settlement }: Works, lot: Placement, gate: Point): Point[] | undefined {
  function cost(x: number, y: number): number {
    const cell = cellAt(plot, x, y);
    if (isStreet(plot, cell)) return 1;
    const isOpen = isVacant(plot, cell) || plot.use[cell] === Use.Bank || plot.use[cell] === Use.Stream;
    return isOpen && !contains(lot, x, y) ? GRASS_COST : WALL;
  }
  if (cost(gate.x, gate.y) === WALL) return undefined;
  // Overstating the cheapest step gives up the very shortest path for a much quicker search.
  const steps = findPath({ bounds: plot, cost, diagonal: 1.8, cheapest: GRASS_COST }, gate, settlement);
  if (!steps) return undefined;
  const path = [gate];
  for (const step of steps) path.push({ x: path.at(-1)!.x, y: step.y }, step);
  return path.filter(({ x, y }) => !isStreet(plot, cellAt(plot, x, y)));
}
