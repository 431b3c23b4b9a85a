import { assert, assertEquals, assertMatch } from "@std/assert";
import { MAX_FILE_CHARACTERS, MAX_NESTING } from "../../content/load/source.ts";
import { loadPacks, type LoadResult } from "../../content/mod.ts";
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
    const broken = ["{", '  "id": "rag"', '  "kind": "gear"', "}"].join(lineEnd);
    const result = load({ "items.json": broken, "loot_tables.json": '{ "id": "junk" }' });
    assertEquals(listed(result), [
      "mod/items.json:3:3 A comma is missing before this.",
      'mod/loot_tables.json:1:1 "entries" is missing.',
    ]);
    assertEquals([result.problems[0]?.excerpt, result.problems[0]?.caret], ['  "kind": "gear"', 2]);
  }
});

Deno.test("a byte-order mark takes up no column", () => {
  assertEquals(listed(load({ "items.json": "\ufeff[1 2]" })), ["mod/items.json:1:4 A comma is missing before this."]);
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
    ['{ "id": "a", "id": "b" }', /"id" is given twice/],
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

Deno.test("a JSON file of no known kind is an error", () => {
  assertEquals(listed(load({ "itmes.json": [] })), [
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
