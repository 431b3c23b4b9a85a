/** Content that has passed the loader, as text. The page ships its packs so, and need not check them at every start. */
import type { Content } from "../core/play/content.ts";

interface Def {
  readonly id: string;
}

interface Written {
  readonly packs: Content["packs"];
  readonly tables: Readonly<Record<string, readonly Def[]>>;
}

/** The tables of some content by kind, for code that treats all kinds alike. */
export function tablesOf(content: Content | undefined): ReadonlyMap<string, ReadonlyMap<string, Def>> {
  const { packs: _, ...tables } = content ?? { packs: [] };
  return new Map(Object.entries<ReadonlyMap<string, Def>>(tables));
}

/** Given what the content was loaded onto, it writes only the difference. */
export function writeChecked(content: Content, under?: Content): string {
  const earlier = tablesOf(under);
  const entries = [...tablesOf(content)].map((
    [kind, table],
  ) => [kind, [...table.values()].filter((def) => earlier.get(kind)?.get(def.id) !== def)]);
  return JSON.stringify({ packs: content.packs, tables: Object.fromEntries(entries) } satisfies Written);
}

/** Only for what `writeChecked` wrote, with the same `under`. Nothing is checked. */
export function readChecked(text: string, under?: Content): Content {
  const { packs, tables }: Written = JSON.parse(text);
  const earlier = tablesOf(under);
  const entries = Object.entries(tables).map(([kind, defs]) => {
    const table = new Map(earlier.get(kind));
    for (const def of defs) table.set(def.id, def);
    return [kind, table];
  });
  return { ...Object.fromEntries(entries), packs };
}
