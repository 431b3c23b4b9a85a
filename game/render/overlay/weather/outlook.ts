import type { Point } from "@theriapolis/core";
import type { Tint } from "../../sky_colour.ts";
import type { Easel } from "../easel.ts";

/** What one frame's weather is drawn from. Nothing is kept between frames: it is all hashed, and moved by the time. */
export interface Outlook {
  readonly easel: Easel;
  readonly seconds: number;
  /** Whether the player has asked for less motion. Then `seconds` stays at 0. */
  readonly isStill: boolean;
  /** From 1 down to 0 at the map's zoom. */
  readonly strength: number;
  readonly sun: Tint;
  /** The tiles that the party looks out from, and how far the weather lets it see. */
  readonly eyes: readonly Point[];
  readonly sight: number;
}
