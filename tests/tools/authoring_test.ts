import { assert, assertArrayIncludes, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { strFromU8, unzipSync } from "fflate";
import { getLanguageService, TextDocument } from "vscode-json-languageservice";
import * as z from "zod/mini";
import { ICON_NAMES } from "../../content/icon_names.ts";
import { BASE_PACK, type SourceFile } from "../../content/mod.ts";
import { editorFiles } from "../../tools/authoring/editor_files.ts";
import { packSchema } from "../../tools/authoring/json_schema.ts";
import { referencePage } from "../../tools/authoring/reference.ts";
import { authorsFiles, starterPack } from "../../tools/authoring/starter.ts";
import { gear, listed, packOf, unproved, withBase } from "../content/packs.ts";
import { content } from "../support/content.ts";
import { guidePack } from "../support/guide.ts";
import { present } from "../support/present.ts";

const FOLDER = "file:///home/moths/";
const schema = packSchema(content);
const settings = z.object({ "json.schemas": z.array(z.object({ url: z.string(), fileMatch: z.array(z.string()) })) });

/** VS Code's own JSON service, set up as a pack's `.vscode` says. */
const files = new Map(editorFiles(schema).map(({ path, text }) => [FOLDER + path, text]));
const editor = getLanguageService({
  schemaRequestService: (uri) => Promise.resolve(present(files.get(uri), `There is no ${uri}`)),
  workspaceContext: { resolveRelativePath: (path, from) => new URL(path, from).href },
});
editor.configure({
  schemas: settings.parse(JSON.parse(present(files.get(`${FOLDER}.vscode/settings.json`))))["json.schemas"]
    .map(({ url, fileMatch }) => ({ uri: new URL(url, FOLDER).href, fileMatch })),
});

async function complaints({ path, text }: SourceFile): Promise<string[]> {
  const document = TextDocument.create(FOLDER + path, "json", 1, text);
  const strict = { comments: "error", trailingCommas: "error" } as const;
  const found = await editor.doValidation(document, editor.parseJSONDocument(document), strict);
  return found.map(({ range, message }) => `${path}:${range.start.line + 1} ${message}`);
}

/** What is offered at the `|`. */
async function offers(path: string, text: string): Promise<string[]> {
  const document = TextDocument.create(FOLDER + path, "json", 1, text.replace("|", ""));
  const at = document.positionAt(text.indexOf("|"));
  const offered = await editor.doComplete(document, at, editor.parseJSONDocument(document));
  return present(offered).items.map(({ label }) => label.replaceAll('"', ""));
}

Deno.test("the editor finds nothing wrong with a base file of each kind, or with the guide's", async () => {
  const byKind = new Map(BASE_PACK.files.map((file) => [file.path.split("/")[0], file]));
  const namedAfterAnother = present(BASE_PACK.files.find(({ path }) => path === "buildings/trades.json"));
  for (const file of [...byKind.values(), namedAfterAnother, ...guidePack().files]) {
    assertEquals(await complaints(file), []);
  }
});

Deno.test("the editor marks a wrong field, range or word, in a list or a lone entry", async () => {
  const about = async (value: unknown) =>
    (await complaints({ path: "items/a.json", text: JSON.stringify(value) })).join();
  assertEquals(await about(gear("rag", { override: true })), "");
  assertMatch(await about(gear("rag", { damge: 1 })), /damge is not allowed/);
  assertMatch(await about([gear("rag", { weight_lb: -1 })]), /below the minimum of 0/);
  assertMatch(await about([gear("rag", { slot: "hat" })]), /Valid values: "helm"/);
});

Deno.test("the editor offers fields by kind, icons, and shipped ids at any depth", async () => {
  const fields = await offers("items.json", '[{ "kind": "weapon", | }]');
  assertArrayIncludes(fields, ["damage", "override"]);
  assert(!fields.includes("max_dex"));
  assertArrayIncludes(await offers("classes.json", '{ "icon": | }'), ["old-lantern"]);
  const deep = '{ "effects": [{ "type": "save", "effects": [{ "type": "condition", "condition": | }] }] }';
  assertArrayIncludes(await offers("powers.json", deep), ["blinded"]);
  const who = '{ "when": { "test": "not", "of": { "test": "alive", "who": | } } }';
  assertArrayIncludes(await offers("dialogue/a.json", who), ["wick", "speaker"]);
});

Deno.test("the loader passes over $schema, in the manifest and in entries", () => {
  const $schema = ".vscode/schemas/items.json";
  const loaded = unproved(packOf("rags", {
    "pack.json": { $schema, id: "rags", name: "Rags", version: "1" },
    "items/lone.json": gear("rag", { $schema }),
    "items/list.json": [gear("tatter", { $schema })],
  }));
  assertEquals(listed(loaded), []);
  assert(loaded.content?.items.has("rag") && loaded.content.items.has("tatter"));
});

Deno.test("the site's starter pack loads with all its editor files in it, and beside the guide's files", () => {
  const site = new Map(authorsFiles(schema));
  assert(site.has("schemas/items.json") && site.has("schemas/shapes.json"));
  const zipped = Object.entries(unzipSync(present(site.get("my_pack.zip"))))
    .map(([path, bytes]) => ({ path: path.replace("my_pack/", ""), text: strFromU8(bytes) }));
  const added = guidePack().files.filter(({ path }) => path !== "pack.json");
  const loaded = withBase({ folder: "my_pack", files: [...zipped, ...added] });
  assertEquals(listed(loaded), []);
  assert(loaded.content?.items.has("acorn_bun"));
});

Deno.test("the starter pack's pages link only to files that it has", () => {
  const files = starterPack("moths", schema);
  const linked = files.filter(({ path }) => path.endsWith(".md"))
    .flatMap(({ text }) => [...text.matchAll(/\]\(([^)#]+)/g)].map(([, path]) => path));
  assertEquals([...new Set(linked)], ["reference.md"]);
  assert(files.some(({ path }) => path === "reference.md"));
});

Deno.test("the reference has every kind and icon, with ranges and defaults, and no broken link", () => {
  const page = referencePage(schema);
  for (const kind of Object.keys(content)) if (kind !== "packs") assertStringIncludes(page, `\n### ${kind}\n`);
  for (const name of ICON_NAMES) assertStringIncludes(page, `\`${name}\``);
  assertStringIncludes(page, "| `attacks_per_action` | whole number 1 to 6 | `1` |");
  assertStringIncludes(page, "| `on_hit` | list of [effect](#effect) | `[]` |");
  const anchors = [...page.matchAll(/^#+ (.*)/gm)].map(([, heading = ""]) =>
    heading.replaceAll(".", "").replace("Town maps", "town-maps")
  );
  assertEquals(anchors.filter((anchor, index) => anchors.indexOf(anchor) !== index), []);
  assertEquals([...page.matchAll(/\]\(#(.*?)\)/g)].filter(([, to = ""]) => !anchors.includes(to)).map(String), []);
});

Deno.test("the reference names the shipped ids, and its map has each tile under its column and row", () => {
  const page = referencePage(schema);
  for (const id of [...content.species.keys(), ...content.trades.keys(), ...content.conditions.keys()]) {
    assertStringIncludes(page, `\`${id}\``);
  }
  const markAt = (x: number, y: number) => present(page.match(new RegExp(`^ ?${y} (.{96})$`, "m")))[1]![x];
  assertEquals(markAt(47, 76), ":", "The guide's moth is in the high street.");
  for (const { x, y } of present(content.towns.get("millhaven")).buildings) assertEquals(markAt(x, y), "#");
  assertStringIncludes(page, "| The Last Shift | `tavern` |");
});
