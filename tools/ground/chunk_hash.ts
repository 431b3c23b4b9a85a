import { digest } from "../../core/math/digest.ts";
import type { Chunk } from "../../core/world/tiles/chunk.ts";
import type { Ground } from "../../core/world/ground/ground.ts";

/** Fixtures count by id, so that the hash does not depend on the order in which packs list them. */
export function chunkHash(ground: Ground, chunk: Chunk): string {
  return digest({ ...chunk, fixture: Array.from(chunk.fixture, (code) => ground.fixtureOf(code)?.id) });
}
