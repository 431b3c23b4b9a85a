/** The page's workers, started when this module loads so that they are warm by the time a game begins. */
import { clamp } from "../../core/math/scalar.ts";
import { type Channel, connect } from "./channel.ts";
import type { Clerk } from "./clerk.ts";
import type { Painter } from "./painter.ts";

const MOST_PAINTERS = 3;

export const clerk: Channel<Clerk> = connect("clerk");

export const painters: readonly Channel<Painter>[] = Array.from(
  { length: clamp(navigator.hardwareConcurrency, 1, MOST_PAINTERS) },
  () => connect<Painter>("painter"),
);
