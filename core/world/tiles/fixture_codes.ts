import type { FixtureDef, GroundContent } from "./content.ts";

/** The numbers that stand for the loaded fixtures in a chunk. 0 is no fixture. */
export interface FixtureCodes {
  readonly defs: readonly (FixtureDef | undefined)[];
  /** 0 for an id that no pack defines any more. */
  readonly codeOf: (id: string | undefined) => number;
}

export function fixtureCodes(content: GroundContent): FixtureCodes {
  const defs = [undefined, ...content.fixtures.values()];
  const codes = new Map(defs.map((def, code) => [def?.id, code]));
  return { defs, codeOf: (id) => codes.get(id) ?? 0 };
}
