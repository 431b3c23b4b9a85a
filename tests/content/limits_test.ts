import { assertEquals } from "@std/assert";
import {
  MAX_ENTRY_CHARACTERS,
  MAX_FILE_CHARACTERS,
  MAX_PACK_CHARACTERS,
  MAX_PACK_ENTRIES,
  MAX_PACK_FILES,
  MAX_PACKS,
  MAX_PROBLEMS,
} from "../../content/load/source.ts";
import { loadPacks } from "../../content/mod.ts";
import { gear, listed, packOf } from "./packs.ts";

function problemsOf(files: Record<string, unknown>): string[] {
  return listed(loadPacks([packOf("mod", files)]));
}

function filesOf(count: number, text: string): Record<string, string> {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`items/${index}.json`, text]));
}

Deno.test("too many packs, files or characters are refused with nothing parsed", () => {
  const packs = Array.from({ length: MAX_PACKS + 1 }, (_, index) => packOf(`mod_${index}`, {}));
  assertEquals(listed(loadPacks(packs.slice(1))), []);
  assertEquals(listed(loadPacks(packs)), ["mod_64/pack.json:1:1 There are 65 packs, over the limit of 64."]);
  assertEquals(problemsOf(filesOf(MAX_PACK_FILES, "?")), [
    "mod/pack.json:1:1 This pack has 10001 files, over the limit of 10000.",
  ]);
  const full = filesOf(MAX_PACK_CHARACTERS / MAX_FILE_CHARACTERS, "?".repeat(MAX_FILE_CHARACTERS));
  assertEquals(problemsOf({ ...full, "pack.json": "?" }), [
    "mod/pack.json:1:1 This pack has 64000001 characters, over the limit of 64000000.",
  ]);
});

Deno.test("too many entries, or too long a one, are refused unchecked", () => {
  assertEquals(problemsOf({ "items/a.json": gear("rag"), "items/b.json": `[${"0,".repeat(MAX_PACK_ENTRIES - 1)}0]` }), [
    "mod/items/b.json:1:1 This takes the pack over the limit of 100000 entries.",
  ]);
  assertEquals(problemsOf({ "items.json": [gear("rag"), gear("tome", { name: "a".repeat(MAX_ENTRY_CHARACTERS) })] }), [
    "mod/items.json:9:3 This entry is over the limit of 200000 characters.",
  ]);
});

Deno.test("checking stops at the limit on problems, and says so", () => {
  const said = problemsOf({ "items.json": `[${"0,\n".repeat(MAX_PROBLEMS + 9)}0]` });
  assertEquals(said.slice(MAX_PROBLEMS - 2), [
    "mod/items.json:4999:1 This entry must be an { object }, not 0.",
    "mod/items.json:5000:1 Checking stopped here, at the limit of 5000 problems. Mend these and check again.",
  ]);
});

Deno.test("a path that leaves the pack's folder is refused", () => {
  for (const path of ["../items.json", "items/../../items.json", "/items.json", "C:\\items.json", "..\\items.json"]) {
    const plain = path.replace("\\", "/");
    assertEquals(problemsOf({ [path]: gear("rag") }), [
      `mod/${plain}:1:1 The path "${plain}" leaves the pack's folder.`,
    ]);
  }
});
