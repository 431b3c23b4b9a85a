/** Content with entries taken out from under a game, and a count of every item that a game has. */
import type { Content, Game } from "../../../core/mod.ts";
import type { Need } from "../../../core/play/set_aside.ts";
import { holdingsOf } from "../../../core/rules/items/holdings.ts";
import { everyCreature } from "../../../game/saves/aside/holders.ts";

/** The content without some entries, whatever else names them. */
export function without(content: Content, gone: readonly Need[]): Content {
  const tables = [...Map.groupBy(gone, ({ kind }) => kind)].map(([kind, needs]) => {
    const table: Map<string, unknown> = new Map(Reflect.get(content, kind));
    for (const { id } of needs) table.delete(id);
    return [kind, table];
  });
  return { ...content, ...Object.fromEntries(tables) };
}

export function wordsIn(value: unknown): Set<string> {
  return new Set(JSON.stringify(value).match(/(?<=")\w+(?=")/g));
}

/** By id, how many of each item are carried, worn, thrown or lying anywhere. */
export function itemsIn({ state }: Game): Map<string, number> {
  const counts = new Map<string, number>();
  const all = [
    ...everyCreature(state).flatMap(({ self }) => holdingsOf(self)),
    ...state.piles.flatMap(({ bag }) => bag.map((piece) => ({ piece, count: piece.count }))),
    ...state.fight?.thrown.map(({ piece }) => ({ piece, count: 1 })) ?? [],
  ];
  for (const { piece: { item }, count } of all) counts.set(item, (counts.get(item) ?? 0) + count);
  return counts;
}

/** Takes entries out with every entry that names them, and so on. Gives up if that comes to more than `most`. */
export function pruner(content: Content): (entries: readonly Need[], most: number) => Need[] | undefined {
  const namers = new Map<string, Need[]>();
  for (const [kind, table] of Object.entries(content)) {
    if (!(table instanceof Map)) continue;
    for (const [id, def] of table) for (const word of wordsIn(def)) namers.getOrInsert(word, []).push({ kind, id });
  }
  return (entries, most) => {
    const gone = new Set(entries.flatMap(({ id }) => namers.get(id) ?? []));
    for (const { id } of gone) {
      for (const namer of namers.get(id) ?? []) gone.add(namer);
      if (gone.size > most) return undefined;
    }
    return [...gone];
  };
}
