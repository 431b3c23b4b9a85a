/** What a pack does to the game. */
import * as z from "zod/mini";
import { openPack } from "../../content/load/pack.ts";
import type { PackSource } from "../../content/load/source.ts";

/** Ids, by kind. */
type Ids = Record<string, string[]>;

export interface Changes {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly added: Ids;
  readonly replaced: Ids;
}

const envelope = z.object({ id: z.string(), override: z.optional(z.boolean()) });

/** For a pack that has loaded, in which an entry replaces another just when it says so. */
export function changesOf(source: PackSource): Changes {
  const { manifest, entries } = openPack(source, []);
  const { id, name, version } = manifest!;
  const changes: Changes = { id, name, version, added: {}, replaced: {} };
  for (const { kind, value } of entries) {
    const entry = envelope.parse(value);
    (changes[entry.override ? "replaced" : "added"][kind] ??= []).push(entry.id);
  }
  return changes;
}
