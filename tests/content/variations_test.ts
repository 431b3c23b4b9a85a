/** Files as people write them give the same content as clean ones. */
import { assert, assertEquals } from "@std/assert";
import { loadPacks, type LoadResult, type SourceFile } from "../../content/mod.ts";
import { gear, listed, messages, packOf } from "./packs.ts";

const NAMES = ["Épée", "Меч", "سيف", "तलवार", "剣", "칼", "𐌼𐌴𐌺𐌴𐌹𐍃 🗡️", "شمشیر\u200cها"];
const BLADE = { kind: "weapon", proficiency: "simple", damage: "2d6+1", damage_type: "slashing" };

const CLEAN = packOf("mod", {
  "items/blades.json": NAMES.map((name, index) => gear(`blade_${index}`, { ...BLADE, name })),
  "items/rags.json": gear("rag"),
  "dialogue.json": [
    { id: "hello", situation: "greet", lines: ["Mind the // step, {hero}.", "It's /* not */ wet, ]"] },
    {
      id: "bite",
      situation: "topic",
      prompt: "Café? 茶?",
      lines: ["Привет."],
      outcomes: [{ type: "hurt", label: "Scald", dice: "2d6+1", damage: "fire" }],
    },
  ],
}).files;

type Variation = (files: readonly SourceFile[]) => readonly SourceFile[];

function retyped(change: (text: string) => string): Variation {
  return (files) => files.map(({ path, text }) => ({ path, text: change(text) }));
}

function renamed(change: (path: string) => string): Variation {
  return (files) => files.map(({ path, text }) => ({ path: change(path), text }));
}

function beside(...paths: string[]): Variation {
  return (files) => [...paths.map((path) => ({ path, text: "\0Bud1" })), ...files];
}

const VARIATIONS: Record<string, Variation> = {
  "accents stored apart from their letters": retyped((text) => text.normalize("NFD")),
  "dice in other case and spacing": retyped((text) => text.replaceAll("2d6+1", " 2 D 6\u00a0+ 1 ")),
  "trailing commas": retyped((text) =>
    text.replace(/([^,[{])(\n\s*[\]}])/g, "$1,$2").replace(/([\]}])(\n\s*[\]}])/g, "$1,$2")
  ),
  "comments": retyped((text) => `// "Notes" [\n${text.replaceAll(",\n", ", /* } */ // and\n")}\n/* End */`),
  "tabs": retyped((text) => text.replace(/^ +/gm, "\t")),
  "CRLF": retyped((text) => text.replaceAll("\n", "\r\n")),
  "a byte-order mark": retyped((text) => `\ufeff${text}`),
  "another order of listing": (files) => files.toReversed(),
  "the paths of an archive made on Windows": renamed((path) => `.\\${path.replace("/", "\\")}`),
  "an editor's litter": beside(
    "items/#rags.json#",
    "items/.#rags.json",
    "items/rags.json.bak",
    "~$dialogue.json",
    ".idea/a.json",
  ),
  "a system's litter": beside(
    "Thumbs.db",
    "items/desktop.ini",
    "items/._rags.json",
    "$RECYCLE.BIN/$R1.json",
    "items/@eaDir/rags.json",
  ),
  "a package manager's files": beside("package.json", "deno.jsonc", "node_modules/a/package.json"),
};

function load(files: readonly SourceFile[]): LoadResult {
  return loadPacks([{ folder: "mod", files }]);
}

/** As lists, since two maps are equal in any order. */
function tablesOf({ content }: LoadResult): unknown {
  return content && [[...content.items], [...content.dialogue], content.packs];
}

Deno.test("items and dialogue load the same under each ordinary variation, and under all at once", () => {
  const clean = load(CLEAN);
  assertEquals([...clean.content?.items.values() ?? []].map(({ name }) => name), [...NAMES, "rag"]);
  const all: Variation = (files) => Object.values(VARIATIONS).reduce((varied, vary) => vary(varied), files);
  for (const [name, vary] of Object.entries({ ...VARIATIONS, all })) {
    assert(JSON.stringify(vary(CLEAN)) !== JSON.stringify(CLEAN), name);
    const result = load(vary(CLEAN));
    assertEquals([listed(result), tablesOf(result)], [[], tablesOf(clean)], name);
  }
});

Deno.test("a file manager's copy is left out with a warning, but only beside its original", () => {
  const copies = ["rags (1)", "rags (Ann's conflicted copy 2026-01-02)", "rags - Copy", "rags copy 2"];
  const result = load(beside(...copies.map((name) => `items/${name}.json`))(CLEAN));
  assertEquals(tablesOf(result), tablesOf(load(CLEAN)));
  assertEquals(
    messages(result),
    copies.map(() => "This file is left out, because it is named as a copy of items/rags.json."),
  );
  assertEquals(load(renamed((path) => path.replace("rags", "rags (1)"))(CLEAN)).content?.items.has("rag"), true);
});
