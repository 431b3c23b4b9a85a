/** The page's workers, started when this module loads so that they are warm by the time a game begins. */
import { clamp } from "../../core/math/scalar.ts";
import { type Channel, connect } from "./channel.ts";
import type { Clerk } from "./clerk.ts";
import type { Painter } from "./painter.ts";

/** The hashed file names of the workers, which the build fills in. */
declare const WORKER_SCRIPTS: Readonly<Record<"clerk" | "painter", string>>;

const MOST_PAINTERS = 3;

export const clerk: Channel<Clerk> = connect(WORKER_SCRIPTS.clerk);

export const painters: readonly Channel<Painter>[] = Array.from(
  { length: clamp(navigator.hardwareConcurrency, 1, MOST_PAINTERS) },
  () => connect<Painter>(WORKER_SCRIPTS.painter),
);
