import { around, contains, length, overlaps } from "../../../math/grid.ts";
import { below, mix, mixText, pickOne } from "../../../math/hash.ts";
import { noise } from "../../../math/noise.ts";
import { streamKey } from "../../../math/seed.ts";
import type { Site } from "../../continent/world.ts";
import { kindUnder } from "../../dungeon/kinds.ts";
import { MARKS } from "../../tiles/content.ts";
import { findMarks, pinAt, stamp } from "../../tiles/drawing.ts";
import { eachTile, grown, isVacant, keepOpen, type Plot, Use } from "../../tiles/plot.ts";
import type { Land } from "../land.ts";

/** The most columns or rows that a set piece may have. */
export const MAX_PIECE_SIZE = 21;
/** In tiles. A site with no set piece is just a clearing. */
const CLEARING_RADIUS = 7;
const CLEARING_WOBBLE = 3;
const MARGIN = 1;

/**
 * Sets each site's piece in a clearing, round any road or river, with the mouth of its dungeon on its point. Returns the
 * sites whose points are in the plot.
 */
export function raiseSites({ world, content, codes }: Land, plot: Plot): Site[] {
  const near = world.sites.filter((site) => overlaps(plot, around(site, MAX_PIECE_SIZE + MARGIN)));
  for (const site of near) {
    const key = mixText(streamKey(world.seed, "ground.sites"), site.id);
    eachTile(plot, around(site, CLEARING_RADIUS + CLEARING_WOBBLE), (cell, x, y) => {
      if (length(site, { x, y }) < CLEARING_RADIUS + CLEARING_WOBBLE * noise(key, x / 6, y / 6)) keepOpen(plot, cell);
    });
    const pieces = [...content.set_pieces.values()].filter((piece) => piece.sites.includes(site.kind));
    const piece = pickOne(key, pieces);
    if (piece) {
      const placement = pinAt(piece, findMarks(piece, MARKS.point)[0]!, site, below(mix(key, 1), 4));
      eachTile(plot, grown(placement, MARGIN), (cell) => keepOpen(plot, cell));
      stamp(plot, codes, piece, placement, { allows: (cell) => isVacant(plot, cell) });
    }
    eachTile(plot, around(site, 0), (cell) => {
      plot.fixture[cell] = codes.codeOf(kindUnder(world, content, site)?.fittings.mouth);
      plot.use[cell] = Use.Built;
    });
  }
  return near.filter(({ x, y }) => contains(plot, x, y));
}
