/** A sound pack, with what there is to tell a player about it. */
import type { Content } from "../../core/play/content.ts";
import { tablesOf } from "../checked.ts";
import type { Outline } from "./outline.ts";
import { openPack } from "./pack.ts";
import type { PackSource } from "./source.ts";

/** The names of its entries of one kind, or the ids of those that have none. */
export interface Addition {
  readonly kind: string;
  readonly added: readonly string[];
  readonly replaced: readonly string[];
}

export interface Summary {
  readonly manifest: Outline["manifest"];
  readonly additions: readonly Addition[];
}

function nameOf(entry: unknown): string | undefined {
  const { name, wordings } = Object(entry);
  return name ?? wordings?.[0]?.title;
}

/** `content` is what the pack was loaded into. */
export function summaryOf(source: PackSource, content: Content): Summary {
  const { manifest, entries } = openPack(source, []);
  const tables = tablesOf(content);
  const additions = [...Map.groupBy(entries, ({ kind }) => kind)].map(([kind, ofKind]) => {
    const names = (isReplacing: boolean) =>
      ofKind.map(({ value }) => Object(value)).filter(({ override }) => (override === true) === isReplacing)
        .map(({ id }): string => nameOf(tables.get(kind)?.get(id)) ?? id);
    return { kind, added: names(false), replaced: names(true) };
  });
  return { manifest: manifest!, additions };
}
