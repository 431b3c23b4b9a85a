import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { loadContent, loadPacks, PackError, type PackSource } from "../../content/mod.ts";
import { gear, listed, lootOf, messages, packOf, withBase } from "./packs.ts";

const first = packOf("first", { "items.json": [gear("rag"), gear("bone")] });

function orderOf(...packs: PackSource[]): string[] | undefined {
  return loadPacks(packs).content?.packs.map(({ id }) => id);
}

function repricing(id: string, cost: number, requires: string[] = []): PackSource {
  return packOf(id, { "items.json": gear("rag", { cost_fang: cost, override: true }) }, requires);
}

Deno.test("the same id twice is an error that names both places", () => {
  assertEquals(listed(loadPacks([packOf("mod", { "items/a.json": gear("rag"), "items/b.json": [gear("rag")] })])), [
    'mod/items/b.json:3:11 The id "rag" is already used at mod/items/a.json:2:9.',
  ]);
  assertEquals(listed(loadPacks([first, packOf("mod", { "items.json": gear("rag") })])), [
    'mod/items.json:2:9 The id "rag" is already used at first/items.json:3:11. Add "override": true to replace it.',
  ]);
});

Deno.test("two kinds may use the same id", () => {
  const { counts } = loadPacks([first, packOf("mod", { "loot_tables.json": lootOf("rag", "rag") })]);
  assertEquals([counts.items, counts.loot_tables], [2, 1]);
});

Deno.test("an override replaces the whole entry and keeps its place", () => {
  const described = packOf("first", { "items.json": [gear("rag", { description: "Old." }), gear("bone")] });
  const items = loadPacks([described, repricing("mod", 9)]).content!.items;
  assertEquals([...items.keys()], ["rag", "bone"]);
  assertEquals([items.get("rag")?.cost_fang, items.get("rag")?.description], [9, undefined]);
  assertEquals("override" in items.get("rag")!, false);
});

Deno.test("of two overrides, the later pack's wins", () => {
  const costAfter = (...packs: PackSource[]) => loadPacks([first, ...packs]).content?.items.get("rag")?.cost_fang;
  assertEquals(costAfter(repricing("a", 2), repricing("b", 3)), 3);
  assertEquals(costAfter(repricing("a", 2, ["b"]), repricing("b", 3)), 2);
});

Deno.test("an override needs an entry of an earlier pack", () => {
  assertEquals(messages(loadPacks([first, packOf("mod", { "items.json": gear("rga", { override: true }) })])), [
    'There is no "rga" in an earlier pack to override. Did you mean "rag"?',
  ]);
  assertEquals(messages(loadPacks([packOf("mod", { "items.json": [gear("rag"), gear("rag", { override: true })] })])), [
    'The id "rag" is already used at mod/items.json:3:11.',
  ]);
});

Deno.test("packs keep the order given, except that each follows those it requires", () => {
  assertEquals(orderOf(packOf("b", {}), packOf("a", {})), ["b", "a"]);
  const diamond = [packOf("top", {}, ["l", "r"]), packOf("l", {}, ["root"]), packOf("r", {}, ["root"])];
  assertEquals(orderOf(...diamond, packOf("root", {})), ["root", "l", "r", "top"]);
});

Deno.test("a required pack that is absent is named", () => {
  assertEquals(listed(loadPacks([first, packOf("mod", {}, ["frist"])])), [
    'mod/pack.json:6:5 The required pack "frist" is not loaded. Did you mean "first"?',
  ]);
});

Deno.test("packs that require each other are refused once", () => {
  assertEquals(listed(loadPacks([packOf("a", {}, ["b"]), packOf("b", {}, ["c"]), packOf("c", {}, ["a"])])), [
    'c/pack.json:6:5 "a" requires this pack in turn.',
  ]);
  assertEquals(messages(loadPacks([packOf("a", {}, ["a"])])), ["A pack cannot require itself."]);
});

Deno.test("a pack given twice is loaded once", () => {
  assertEquals(orderOf(first, { folder: "./first", files: first.files.toReversed() }), ["first"]);
});

Deno.test("a different pack with the same id is one error, not one for each entry", () => {
  const fork = { ...packOf("first", { "items.json": [gear("rag"), gear("bone"), gear("tin")] }), folder: "fork" };
  assertEquals(listed(loadPacks([first, fork])), [
    'fork/pack.json:2:9 The pack id "first" is already used by first/pack.json.',
  ]);
});

Deno.test("one fault and nothing is loaded, nor left behind for the next load", () => {
  const flawed = packOf("mod", { "items.json": [gear("tin"), gear("lead", { weight_lb: -1 })] });
  const { content, counts } = loadPacks([first, flawed]);
  assertEquals([content, counts.items], [undefined, 3]);
  assertEquals([...loadPacks([first]).content!.items.keys()], ["rag", "bone"]);
});

Deno.test("a faulty entry is not blamed again where it is named", () => {
  for (const fault of [{ weight_lb: -1 }, { override: "no" }]) {
    const pack = packOf("mod", { "items.json": gear("tin", fault), "loot_tables.json": lootOf("junk", "tin") });
    assertEquals(loadPacks([pack]).problems.map(({ file }) => file), ["mod/items.json"]);
  }
});

Deno.test("loadContent throws every problem at once", () => {
  const flawed = packOf("mod", { "items.json": '{ "id" 1 }', "loot_tables.json": "{" });
  const { message, problems }: PackError = assertThrows(() => loadContent([flawed]), PackError);
  assertEquals(problems.length, 2);
  assertStringIncludes(message, "mod/items.json:1:8: error: A colon is missing before this.\nmod/loot_tables.json:1:2");
});

Deno.test("the base pack comes first, and others may name its entries", () => {
  const { content } = withBase(packOf("mod", { "loot_tables.json": lootOf("junk", "rend_sword") }, ["base"]));
  assertEquals(content?.packs.map(({ id }) => id), ["base", "mod"]);
});
