import { around, distance, nearestTile, type Point } from "../../math/grid.ts";
import { pickOne } from "../../math/hash.ts";
import { noise } from "../../math/noise.ts";
import { entry } from "../../math/table.ts";
import { Surface } from "../tiles/chunk.ts";
import type { TownStyleDef } from "../tiles/content.ts";
import { placeAt, stamp } from "../tiles/drawing.ts";
import { cellAt, eachTile, everyTile, grown, Use } from "../tiles/plot.ts";
import { isStreet, pave } from "./streets.ts";
import { drawQuotas, fromCentre, manPosts, type Works } from "./works.ts";

/** How far the square's edge strays, as a share of its radius. */
const RAGGEDNESS = 0.2;
/** The roads are paved like the square out to this many times its radius. */
const PAVED_REACH = 2.4;

/** An open place where the roads meet. It stops at a river, and the roads through it stay clear. */
export function paveSquare(works: Works, { square }: TownStyleDef): void {
  const { plot, settlement } = works;
  const key = works.next();
  eachTile(plot, around(settlement, Math.ceil(square.radius * PAVED_REACH)), (cell, x, y) => {
    const out = fromCentre(works, { x, y });
    // Halfway between a circle and a box, which houses with straight fronts can stand round.
    const boxy = (out + Math.max(Math.abs(x + 0.5 - settlement.x), Math.abs(y + 0.5 - settlement.y))) / 2;
    const use = plot.use[cell];
    if (plot.surface[cell] === Surface.Road && out < square.radius * PAVED_REACH) plot.surface[cell] = square.surface;
    if (boxy > square.radius * (1 + RAGGEDNESS * noise(key, x / 7, y / 7))) return;
    if (use === Use.Way || use === Use.Water || use === Use.Stream) return;
    plot.surface[cell] = square.surface;
    plot.use[cell] = Use.Square;
  });
  // A town that no road reaches still needs somewhere to arrive.
  eachTile(plot, around(settlement, 1), (cell) => pave(plot, cell, square.surface));
}

/** A well or statue, stalls, and folk about their errands. Each piece can be walked all round. */
export function furnishSquare(works: Works, { square }: TownStyleDef, streets: readonly Point[]): void {
  const { land, plot, settlement, next } = works;
  const reached = new Set(streets.map(({ x, y }) => cellAt(plot, x, y)));
  const isOpen = (cell: number) => plot.use[cell] === Use.Square && reached.has(cell);
  const open = streets.filter(({ x, y }) => isOpen(cellAt(plot, x, y)));
  drawQuotas(works, square.pieces).forEach((id, index) => {
    const piece = entry(land.content.set_pieces, id);
    const wish = index === 0 ? settlement : pickOne(next(), open) ?? settlement;
    const turn = wish.y < settlement.y ? 0 : 2;
    const corner = nearestTile(wish, Math.ceil(square.radius), (tile) => {
      const placement = placeAt(piece, tile, turn);
      return everyTile(plot, placement, isOpen) && everyTile(plot, grown(placement, 1), (cell) => isStreet(plot, cell));
    });
    if (corner) manPosts(works, stamp(plot, land.codes, piece, placeAt(piece, corner, turn)));
  });
  for (const template of drawQuotas(works, square.folk)) {
    const spots = open.filter((tile) =>
      isOpen(cellAt(plot, tile.x, tile.y)) && works.folk.every((other) => distance(other, tile) > 2)
    );
    const spot = pickOne(next(), spots);
    if (spot) manPosts(works, [{ ...spot, template }]);
  }
}
