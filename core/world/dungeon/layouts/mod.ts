import type { LayoutName } from "../content.ts";
import { rings, round } from "./circles.ts";
import { drifts } from "./drifts.ts";
import { caverns, dens, lodgings } from "./hollows.ts";
import type { Layout } from "./layout.ts";
import { stronghold, wards } from "./masonry.ts";
import { galleries, nave } from "./mirrored.ts";

export const LAYOUTS: Readonly<Record<LayoutName, Layout>> = {
  caverns,
  dens,
  galleries,
  drifts,
  stronghold,
  wards,
  nave,
  round,
  rings,
  lodgings,
};

/** The fewest tiles a side that each layout can be cut in. */
export const LEAST_SIZES: Readonly<Record<LayoutName, number>> = {
  caverns: 26,
  dens: 22,
  galleries: 26,
  drifts: 26,
  stronghold: 30,
  wards: 12,
  nave: 28,
  round: 18,
  rings: 28,
  lodgings: 24,
};
