/** What `play --pack` tells the page, when it connects and whenever a file changes. */
import type { Problem } from "../../content/load/source.ts";
import type { Pack } from "./pack.ts";

export const SERVING_PATH = "served-packs";

export interface Serving {
  /** The last version of them that was sound. */
  readonly packs: readonly Pack[];
  /** Those of the files as they are now, or why they could not be read. */
  readonly trouble?: readonly Problem[] | string;
}
