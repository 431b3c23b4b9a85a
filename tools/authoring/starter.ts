/** A small pack to start from. */
import { zipSync } from "fflate";
import type { SourceFile } from "../../content/mod.ts";
import guide from "../../docs/packs/guide.md" with { type: "text" };
import { editorFiles, schemaFiles } from "./editor_files.ts";
import { type PackSchema, shippedSchema } from "./json_schema.ts";
import { referencePage } from "./reference.ts";

export const STARTER_ID = "my_pack";

const README =
  `This folder is a pack for Theriapolis. It adds an acorn bun, sold at Thistledown's Goods, by Millhaven's square.

To play it, choose Packs on the title screen, choose this folder, and begin a new game.
Open the folder in VS Code, and Ctrl+Space offers the fields and ids that fit.
guide.md walks through a first pack, and reference.md lists every field. The game skips them and this file.
`;

const ITEMS = `// A file's name, or its folder's, says what kind of entries it holds.
[
  {
    "id": "acorn_bun",
    "kind": "consumable",
    "name": "Acorn bun",
    "description": "Baked for bears, and cut small for everyone else.",
    "icon": "bread",
    "cost_fang": 2,
    "weight_lb": 0.5,
    "target": "self",
    "effects": [{ "type": "heal", "dice": "1d4+1" }]
  }
]
`;

const SHOPS = `// This stock is added to what every general shop has already.
[
  {
    "id": "buns",
    "purposes": ["shop"],
    "stock": [{ "tier": 5, "count": 3, "items": ["acorn_bun"] }]
  }
]
`;

/** The pack has two pages of the manual, so a link to any other becomes its words and says where to look. */
function standingAlone(page: string): string {
  return page.replace(/\[([^[\]]+)\]\((?!#|guide\.md|reference\.md)[^)]+\)/g, "$1 (in the manual)");
}

export function starterPack(id: string, schema: PackSchema): SourceFile[] {
  const name = id.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
  const manifest = `{\n  "id": "${id}",\n  "name": "${name}",\n  "version": "1.0",\n  "requires": ["base"]\n}\n`;
  return [
    { path: "README.txt", text: README },
    { path: "guide.md", text: standingAlone(guide) },
    { path: "reference.md", text: standingAlone(referencePage(schema)) },
    { path: "pack.json", text: manifest },
    { path: "items/buns.json", text: ITEMS },
    { path: "shops/buns.json", text: SHOPS },
    ...editorFiles(schema),
  ];
}

/** What a built site holds for authors with no checkout, by path. The game loads none of it. */
export function authorsFiles(schema = shippedSchema()): [string, Uint8Array<ArrayBuffer>][] {
  const encoded = (files: readonly SourceFile[], folder = "") =>
    files.map(({ path, text }): [string, Uint8Array<ArrayBuffer>] => [folder + path, new TextEncoder().encode(text)]);
  const starter = Object.fromEntries(encoded(starterPack(STARTER_ID, schema), `${STARTER_ID}/`));
  // A fixed date keeps two builds alike.
  const zip = new Uint8Array(zipSync(starter, { mtime: "2020-01-01T12:00" }));
  return [[`${STARTER_ID}.zip`, zip], ...encoded(schemaFiles(schema))];
}
