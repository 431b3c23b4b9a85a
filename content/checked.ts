/** Content that has passed the loader, as text. The page ships the base pack so, and need not check it at every start. */
import type { Content } from "../core/play/content.ts";

interface Written {
  readonly packs: Content["packs"];
  readonly tables: Readonly<Record<string, readonly { readonly id: string }[]>>;
}

export function writeChecked({ packs, ...tables }: Content): string {
  const entries = Object.entries(tables).map(([kind, table]) => [kind, [...table.values()]]);
  return JSON.stringify({ packs, tables: Object.fromEntries(entries) } satisfies Written);
}

/** Only for what `writeChecked` wrote. Nothing is checked. */
export function readChecked(text: string): Content {
  const { packs, tables }: Written = JSON.parse(text);
  const entries = Object.entries(tables).map(([kind, defs]) => [kind, new Map(defs.map((def) => [def.id, def]))]);
  return { ...Object.fromEntries(entries), packs };
}
