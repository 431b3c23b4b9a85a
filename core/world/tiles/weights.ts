import { pickWeighted } from "../../math/hash.ts";
import type { Weights } from "./content.ts";

/** One of the ids, chosen by a hash in proportion to its weight. */
export function pickId(hash: number, weights: Weights): string | undefined {
  return pickWeighted(hash, Object.keys(weights), (id) => weights[id]!);
}
