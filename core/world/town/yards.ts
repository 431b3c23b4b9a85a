/** Gardens between the houses and fields beyond them, each with a trodden path to its gate. */
import { contains, distance, enclosing, type Point } from "../../math/grid.ts";
import { below } from "../../math/hash.ts";
import { findPath, WALL } from "../../math/path.ts";
import { entry } from "../../math/table.ts";
import { shoreAt } from "../continent/sample.ts";
import { Surface } from "../tiles/chunk.ts";
import type { SetPieceDef, TownStyleDef } from "../tiles/content.ts";
import { placeAt, type Placement, stamp, tileOf } from "../tiles/drawing.ts";
import { cellAt, clearTile, eachTile, grown, isVacant, Use } from "../tiles/plot.ts";
import { lotIsFree } from "./lots.ts";
import { OUTSKIRTS } from "./plan.ts";
import { isStreet, pave } from "./streets.ts";
import { drawQuotas, fromCentre, manPosts, type Works } from "./works.ts";

/** Each yard takes the nearest to the centre of this many random places, so more tries pack yards tighter. */
const TRIES = { garden: 200, field: 60 };
/** How much rather folk would walk on a street than across the grass. */
const GRASS_COST = 2;
/** How many tiles out of its way a path may go. */
const DETOUR = 10;

export function layYards(works: Works, { gardens, fields }: TownStyleDef, streets: readonly Point[]): void {
  const pieces = works.land.content.set_pieces;
  for (const id of drawQuotas(works, gardens)) layYard(works, streets, entry(pieces, id), TRIES.garden);
  for (const id of drawQuotas(works, fields)) layYard(works, streets, entry(pieces, id), TRIES.field);
}

function layYard(works: Works, streets: readonly Point[], piece: SetPieceDef, tries: number): void {
  const { land, plot } = works;
  const lot = findLot(works, piece, tries);
  if (!lot) return;
  const gate = tileOf(lot, { x: piece.rows[0]!.length >> 1, y: piece.rows.length });
  const path = pathToStreet(works, streets, lot, gate);
  if (!path) return;
  eachTile(plot, grown(lot, 1), (cell) => clearTile(plot, cell));
  manPosts(works, stamp(plot, land.codes, piece, lot));
  for (const { x, y } of path) pave(plot, cellAt(plot, x, y), Surface.Dirt);
}

function findLot(works: Works, piece: SetPieceDef, tries: number): Placement | undefined {
  const { plot, settlement, next } = works;
  let best: Placement | undefined;
  let nearest = settlement.radius + OUTSKIRTS;
  for (let i = 0; i < tries; i++) {
    const corner = { x: plot.x + below(next(), plot.width), y: plot.y + below(next(), plot.height) };
    const dx = settlement.x - corner.x;
    const dy = settlement.y - corner.y;
    const facingCentre = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 1 : 3) : dy < 0 ? 2 : 0;
    const lot = placeAt(piece, corner, facingCentre);
    const out = fromCentre(works, { x: lot.x + lot.width / 2, y: lot.y + lot.height / 2 });
    if (out < nearest && lotIsFree(plot, lot, 1) && isInland(works, lot)) [best, nearest] = [lot, out];
  }
  return best;
}

/** The sea keeps out of a town, but not out of its outskirts. */
function isInland({ land }: Works, { x, y, width, height }: Placement): boolean {
  return shoreAt(land.world, x + width / 2, y + height / 2) > Math.max(width, height) + OUTSKIRTS / 2;
}

/** The tiles to tread from a gate to the nearest street, with the corners filled in so that they join side to side. */
function pathToStreet({ plot }: Works, streets: readonly Point[], lot: Placement, gate: Point): Point[] | undefined {
  function cost(x: number, y: number): number {
    if (!contains(plot, x, y)) return WALL;
    const cell = cellAt(plot, x, y);
    if (isStreet(plot, cell)) return 1;
    const isOpen = isVacant(plot, cell) || plot.use[cell] === Use.Bank || plot.use[cell] === Use.Stream;
    return isOpen && !contains(lot, x, y) ? GRASS_COST : WALL;
  }
  if (cost(gate.x, gate.y) === WALL) return undefined;
  const street = streets.reduce((a, b) => distance(b, gate) < distance(a, gate) ? b : a);
  const steps = findPath({ bounds: enclosing([gate, street], DETOUR), cost, diagonal: 1.8, cheapest: 1 }, gate, street);
  if (!steps) return undefined;
  const path = [gate];
  for (const step of steps) path.push({ x: path.at(-1)!.x, y: step.y }, step);
  return path.filter(({ x, y }) => !isStreet(plot, cellAt(plot, x, y)));
}
