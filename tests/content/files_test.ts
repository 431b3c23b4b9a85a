import { assert, assertEquals, assertMatch } from "@std/assert";
import { MAX_FILE_CHARACTERS, MAX_NESTING, MAX_PROBLEMS } from "../../content/load/source.ts";
import { rationedHints } from "../../content/load/suggest.ts";
import { CLASSIC_PACK, loadPacks, type LoadResult, withShipped } from "../../content/mod.ts";
import { gear, listed, lootOf, messages, packOf } from "./packs.ts";

function load(files: Record<string, unknown>): LoadResult {
  return loadPacks([packOf("mod", files)]);
}

function itemIds(files: Record<string, unknown>): string[] | undefined {
  const { content } = load(files);
  return content && [...content.items.keys()];
}

Deno.test("a byte-order mark, CRLF, comments and trailing commas change nothing", () => {
  const messy = [
    "\ufeff// Odds and ends",
    '[{ "id": "rag", /* soft */ "kind": "gear",',
    '\t"name": "rag", "cost_fang": 1.0, "weight_lb": 1, },',
    "]",
  ].join("\r\n");
  const result = load({ "items.json": messy });
  assertEquals(result.problems, []);
  assertEquals(result.content?.items.get("rag")?.cost_fang, 1);
  assertEquals(result.content, load({ "items.json": [gear("rag")] }).content);
});

Deno.test("a missing comma is shown by file, line and column, and other files are still checked", () => {
  for (const lineEnd of ["\n", "\r\n", "\r"]) {
    const broken = ["{", '  "id": "rag"', '  "kind": "gear"', ',"name": "a", "cost_fang": 1, "weight_lb": 1 }'].join(
      lineEnd,
    );
    const result = load({ "items.json": broken, "loot_tables.json": '{ "id": "junk" }' });
    assertEquals(listed(result), [
      "mod/items.json:3:3 A comma is missing before this.",
      'mod/loot_tables.json:1:1 This entry needs "entries" or "always".',
    ]);
    assertEquals([result.problems[0]?.excerpt, result.problems[0]?.caret], ['  "kind": "gear"', 2]);
  }
});

Deno.test("missing commas and fields given twice hide nothing else in their file", () => {
  const rest = '"kind": "gear", "name": "a", "weight_lb": 1';
  const lines = [
    `[{ "id": "a", "cost_fang": 1, "cost_fang": -1, ${rest} },`,
    ` { "id": "b" "cost_fang": 1, ${rest} }`,
    ` { "id": "c", "cost_fang": "7", ${rest} }]`,
  ];
  const slips = [
    'mod/items.json:1:31 "cost_fang" is given twice here.',
    "mod/items.json:2:14 A comma is missing before this.",
    "mod/items.json:3:2 A comma is missing before this.",
  ];
  assertEquals(listed(load({ "items.json": lines.join("\n") })), [
    ...slips,
    'mod/items.json:3:28 "cost_fang" must be a number, not "7". Did you mean 7, without quotes?',
  ]);
  assertEquals(listed(load({ "items.json": lines.join("\n").replace('"7"', "seven") })), [
    ...slips,
    'mod/items.json:3:28 This is not JSON. Text needs straight double quotes: "like this".',
  ]);
  assertEquals(load({ "items.json": `[${"0 ".repeat(1_000_000)}]` }).problems.length, MAX_PROBLEMS);
});

Deno.test("a list that is wrapped in the name of its kind is one problem", () => {
  assertEquals(listed(load({ "items.json": { items: [gear("rag")] }, "loot_tables.json": lootOf("junk", "rag") })), [
    'mod/items.json:2:3 The file should hold the [ list ] alone. Remove the { "items": } from round it.',
  ]);
});

Deno.test("a folder that only holds a pack's folder is one problem", () => {
  const files = packOf("mod", { "items.json": gear("rag") }).files.map((one) => ({ ...one, path: `mod/${one.path}` }));
  assertEquals(listed(loadPacks([{ folder: "mods", files }])), [
    'mods/pack.json:1:1 There is no pack.json here, but there is one in "mod". Name that folder.',
  ]);
});

Deno.test("a faulty manifest still brings in the shipped pack that it requires", () => {
  const pack = packOf("mod", { "pack.json": { id: "mod", name: "Mod", version: 1, requires: ["classic"] } });
  assert(withShipped([pack]).includes(CLASSIC_PACK));
});

Deno.test("the result says whether a fault put off the proof of the story", () => {
  assertEquals(["items.json", "dialogue.json"].map((path) => load({ [path]: "[0]" }).isProved), [true, false]);
});

Deno.test("a word that is part of some icons' names brings those up", () => {
  assertMatch(messages(load({ "items.json": gear("rag", { icon: "sword" }) }))[0]!, /Try one of: .*broadsword/);
});

Deno.test("suggestions stop when their ration of work is spent", () => {
  const hint = rationedHints(4);
  assertEquals([1, 2, 3].map(() => hint("rga", ["rag", "bone"]) !== ""), [true, true, false]);
});

Deno.test("a byte-order mark takes up no column", () => {
  assertEquals(listed(load({ "items.json": '\ufeff{"a" 2}' })), ["mod/items.json:1:6 A colon is missing before this."]);
});

Deno.test("each slip of syntax is named", () => {
  const slips: [string, RegExp][] = [
    ["{ \u201cid\u201d: 1 }", /straight double quotes/],
    ["{ id: 'rag' }", /straight double quotes/],
    ['{ "id" "rag" }', /colon is missing/],
    ['[{ "id": "rag" }', /closing \] is missing/],
    ['{ "id": "rag\n}', /no closing quote/],
    ["{} {}", /one \[ list \]/],
    ["[] /* later", /never closed/],
    ['[{ "id": "a" { "id": "b" }]', /closing } or a field name/],
    ['[{ "id": "a", ]', /closing } is missing/],
    ['{ "tags": ["a" }', /closing \] is missing/],
    ['{ "tags": ["a", "id": "b" }', /cannot stand in a \[ list/],
    ['{ "cost_fang": 1 2 }', /comma is missing/],
    ['{ "__proto__": {} }', /cannot be a field name/],
    ['{ "rows": ["/\\_"] }', /backslash/],
    ['{ "name": "a\tb" }', /tab/],
    ['{ "cost_fang": 1. }', /number/],
    ['{\u00a0"id": "rag" }', /invisible character \(U\+00A0\)/],
    ["```json\n[]\n```", /``` lines/],
    ["", /holds nothing/],
    ["// To do\n", /holds nothing/],
  ];
  for (const [text, expected] of slips) {
    const said = messages(load({ "items.json": text }));
    assertEquals(said.length, 1, text);
    assertMatch(said[0]!, expected);
  }
});

Deno.test("a file that is not UTF-8 is refused rather than garbled", () => {
  const codes = [...JSON.stringify(gear("rag", { name: "Caf\u00e9" }))].map((letter) => letter.charCodeAt(0));
  const ascii = [...JSON.stringify(gear("rag"))].map((letter) => letter.charCodeAt(0));
  const latin1 = Uint8Array.from(codes);
  for (const bytes of [latin1, Uint16Array.of(0xfeff, ...codes), Uint16Array.from(ascii)]) {
    assertEquals(messages(load({ "items.json": new TextDecoder().decode(bytes) })), [
      "This file is not in UTF-8. Save it again with that encoding.",
    ]);
  }
});

Deno.test("a reference into a file that cannot be read is not blamed as well", () => {
  assertEquals(load({ "items.json": "[{", "loot_tables.json": lootOf("junk", "rag") }).problems.length, 1);
});

Deno.test("a file's kind is its name or its top folder, and it holds a list or one entry", () => {
  const files = { "items/z/deep.json": gear("c"), "items.json": [gear("a"), gear("b")], "items/none.json": [] };
  assertEquals(itemIds(files), ["a", "b", "c"]);
  assertEquals(itemIds({ "Items.JSON": gear("a") }), ["a"]);
});

Deno.test("notes, pictures and an editor's litter are passed over", () => {
  const litter = ["README.md", "art/rag.png", ".DS_Store", ".vscode/settings.json", "items/._a.json", "items.json~"];
  const files = Object.fromEntries([...litter, "__MACOSX/items.json"].map((path) => [path, "not JSON"]));
  assertEquals(load(files).problems, []);
});

Deno.test("a JSON file of no known kind is an error, and references into it are not", () => {
  assertEquals(listed(load({ "itmes.json": gear("rag"), "loot_tables.json": lootOf("junk", "rag") })), [
    'mod/itmes.json:1:1 "itmes" is not a kind of content. Did you mean "items"?',
  ]);
  assertMatch(messages(load({ "scribbles/a.json": [] }))[0]!, /"scribbles" is not a kind.*The kinds are .*items/);
});

Deno.test("a file that only misses the .json ending earns a warning, and the pack still loads", () => {
  for (const path of ["items.json.txt", "items.jsonc", "items/rags.json5"]) {
    const { content, problems } = load({ [path]: gear("rag") });
    assertEquals(problems.map(({ file, severity }) => [file, severity]), [[`mod/${path}`, "warning"]]);
    assertEquals(content?.items.size, 0);
  }
});

Deno.test("a pack needs a whole manifest", () => {
  assertEquals(listed(loadPacks([{ folder: "mod", files: [] }])), [
    'mod/pack.json:1:1 A pack needs a pack.json with "id", "name" and "version".',
  ]);
  assertEquals(messages(load({ "pack.json": { id: "mod", name: "Mod" } })), ['"version" is missing.']);
});

Deno.test("a file may be as long and as deep as the limits, and no more", () => {
  assertEquals(itemIds({ "items.json": "[]".padEnd(MAX_FILE_CHARACTERS) }), []);
  assertMatch(messages(load({ "items.json": "[]".padEnd(MAX_FILE_CHARACTERS + 1) }))[0]!, /over the limit/);
  const nested = (depth: number) => messages(load({ "items.json": "[".repeat(depth) + "]".repeat(depth) }));
  assertEquals(nested(MAX_NESTING), ["This entry must be an { object }, not a list."]);
  for (const depth of [MAX_NESTING + 1, 100_000]) assertEquals(nested(depth), ["This is nested more than 64 deep."]);
});

Deno.test("thousands of faults on one long line each get a short excerpt that points at them", () => {
  const text = JSON.stringify(Array.from({ length: 3000 }, (_, i) => gear(`rag_${i}`, { cost_fang: "free" })));
  const { problems } = load({ "items.json": text });
  assertEquals(problems.length, 3000);
  for (const { excerpt, caret, column } of problems) {
    assert(excerpt.length <= 120 && excerpt.startsWith('"free"', caret) && text.startsWith('"free"', column - 1));
  }
});
