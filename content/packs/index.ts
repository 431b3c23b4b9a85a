// Written by `deno task pack-index`. Importing the files as text lets tests and the page read them without I/O.
import type { PackSource } from "../load/source.ts";
import biomes from "./base/biomes.json" with { type: "text" };
import capitals from "./base/capitals.json" with { type: "text" };
import clades from "./base/clades.json" with { type: "text" };
import factions from "./base/factions.json" with { type: "text" };
import fixtures from "./base/fixtures.json" with { type: "text" };
import homelands from "./base/homelands.json" with { type: "text" };
import items from "./base/items.json" with { type: "text" };
import npc_templates from "./base/npc_templates.json" with { type: "text" };
import pack from "./base/pack.json" with { type: "text" };
import sites from "./base/sites.json" with { type: "text" };
import terrains from "./base/terrains.json" with { type: "text" };

export const BASE_PACK: PackSource = {
  folder: "content/packs/base",
  files: [
    { path: "biomes.json", text: biomes },
    { path: "capitals.json", text: capitals },
    { path: "clades.json", text: clades },
    { path: "factions.json", text: factions },
    { path: "fixtures.json", text: fixtures },
    { path: "homelands.json", text: homelands },
    { path: "items.json", text: items },
    { path: "npc_templates.json", text: npc_templates },
    { path: "pack.json", text: pack },
    { path: "sites.json", text: sites },
    { path: "terrains.json", text: terrains },
  ],
};
