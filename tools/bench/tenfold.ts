/** Packs ten times the size of the shipped ones, for timing the validator. */
import * as z from "zod/mini";
import { openPack, type RawEntry } from "../../content/load/pack.ts";
import { BASE_PACK, CLASSIC_PACK, type SourceFile } from "../../content/mod.ts";

const SHIPPED = [BASE_PACK, CLASSIC_PACK];
const COPIES = 10;
/** Each copy has a story of its own, so that the proof grows as well. Its other references are to the originals. */
const STORY = ["companions", "endings", "facts", "papers", "people", "quests", "triangles"];
/** These fields hold the game's own words, which may be spelt like an entry's. */
const NOT_REFERENCES = ["type", "test", "is", "situation", "trigger", "kind", "look"];

const FLAG_ASKED = /"test": "flag",\s*"flag": "(\w+)"/g;

const identified = z.looseObject({ id: z.string() });

function renamed(value: unknown, rename: (text: string) => string): unknown {
  if (typeof value === "string") return rename(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((part) => renamed(part, rename));
  return Object.fromEntries(
    Object.entries(value).map((
      [key, part],
    ) => [rename(key), NOT_REFERENCES.includes(key) ? part : renamed(part, rename)]),
  );
}

/** With `isMisspelt`, every reference to the story's entries is one letter out. */
export function tenfoldFiles(isMisspelt: boolean): SourceFile[] {
  const entries = SHIPPED.flatMap((pack) => openPack(pack, []).entries);
  const idOf = ({ value }: RawEntry) => identified.parse(value).id;
  // A fact with a role is named after that role.
  const storyIds = new Set(
    entries.filter(({ kind, value }) => STORY.includes(kind) && !("role" in Object(value))).map(idOf),
  );
  for (const { files } of SHIPPED) {
    for (const { text } of files) for (const [, flag] of text.matchAll(FLAG_ASKED)) storyIds.add(flag!);
  }
  const documents = [...Map.groupBy(entries, ({ document }) => document).values()];
  const copy = (n: number) => {
    const word = (id: string) => storyIds.has(id) ? `${id}_${isMisspelt ? "y" : "x"}${n}` : id;
    const rename = (text: string) => text.replace(/^\w+$|(?<=^|[{@])\w+(?=\.\w)/g, word);
    return documents.map((own, index): SourceFile => {
      const values = own.map((entry) => ({ ...Object(renamed(entry.value, rename)), id: `${idOf(entry)}_x${n}` }));
      return { path: `${own[0]!.kind}/${n}_${index}.json`, text: JSON.stringify(values, null, 2) };
    });
  };
  const manifest = { id: "tenfold", name: "Tenfold", version: "1", requires: ["classic"] };
  return [
    { path: "pack.json", text: JSON.stringify(manifest) },
    ...Array.from({ length: COPIES }, (_, n) => copy(n)).flat(),
  ];
}
