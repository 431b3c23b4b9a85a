import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { BASE_PACK, loadPacks } from "../../content/mod.ts";
import { gear, listed, messages, packOf, withBase } from "./packs.ts";

const SWORD = {
  id: "test_sword",
  kind: "weapon",
  name: "Rend-sword",
  cost_fang: 25,
  weight_lb: 3,
  sizes: ["medium", "large"],
  proficiency: "martial",
  damage: "1d8",
  damage_versatile: "1d10",
  damage_type: "slashing",
  properties: ["versatile"],
};

const FOOTPAD = {
  id: "test_footpad",
  name: "Brigand Footpad",
  size: "medium",
  ability_scores: { STR: 11, DEX: 14, CON: 12, INT: 10, WIS: 10, CHA: 9 },
  hp: 11,
  ac: 12,
  speed_ft: 30,
  attacks: [{ name: "Scruff-knife", to_hit: 4, damage: "1d4+2", type: "slashing", reach_tiles: 1 }],
  behavior: "brigand",
  xp_award: 25,
};

function faultsOf(file: string, entry: unknown): string[] {
  return messages(loadPacks([packOf("mod", { [file]: entry })]));
}

Deno.test("a weapon and a foe load from their plainest fields, with or without loot", () => {
  const robber = { ...FOOTPAD, id: "robber", loot_table: "loot_brigand_low" };
  const { content, problems } = withBase(
    packOf("mod", { "items.json": SWORD, "npc_templates.json": [FOOTPAD, robber] }),
  );
  assertEquals(problems, []);
  assertEquals(content?.items.get("test_sword")?.name, "Rend-sword");
  assertEquals(content?.npc_templates.get("test_footpad")?.attacks[0]?.damage, { count: 1, sides: 4, bonus: 2 });
  assertEquals(content?.npc_templates.get("robber")?.loot_table, "loot_brigand_low");
});

Deno.test("a misspelt field, a quoted number and a missing item are all reported in one run", () => {
  const { damage, ...harmless } = SWORD;
  const result = withBase(packOf("mod", {
    "items.json": { damge: damage, ...harmless },
    "npc_templates.json": { ...FOOTPAD, hp: "7" },
    "loot_tables.json": '{ "id": "junk", "entries": [{ "weight": 1,\n"item": "rend_swrod" }] }',
  }));
  assertEquals(listed(result), [
    'mod/items.json:1:1 "damage" is missing.',
    'mod/items.json:2:3 "damge" is not a field here. Did you mean "damage"?',
    'mod/loot_tables.json:2:9 "item" names "rend_swrod", which is not in items. Did you mean "rend_sword"?',
    'mod/npc_templates.json:13:9 "hp" must be a number, not "7". Did you mean 7, without quotes?',
  ]);
});

Deno.test("one entry's faults are all reported together", () => {
  const said = faultsOf("npc_templates.json", { ...FOOTPAD, hp: "7", loot_table: "nothing", xp_awrd: 1 });
  assertEquals(said.map((message) => message.split(" ")[0]).sort(), ['"hp"', '"loot_table"', '"xp_awrd"']);
});

Deno.test("a wrong value is explained in an author's words", () => {
  const wrong: [object, string][] = [
    [{ cost_fang: -1 }, '"cost_fang" must be at least 0.'],
    [{ weight_lb: 1001 }, '"weight_lb" must be at most 1000.'],
    [{ weight_lb: "heavy" }, '"weight_lb" must be a number, not "heavy".'],
    [{ name: "  " }, '"name" must have at least 1 character.'],
    [{ name: null }, '"name" must be text in quotes, not null.'],
    [{ sizes: "medium" }, '"sizes" must be a [ list ], not "medium".'],
    [{ proficiency: "MARTIAL" }, '"proficiency" cannot be "MARTIAL". Did you mean "martial"?'],
    [{ proficiency: "exotic" }, '"proficiency" cannot be "exotic". Use one of: simple, martial.'],
    [{ kind: "wepon" }, '"kind" cannot be "wepon". Did you mean "weapon"?'],
    [{ kind: undefined }, '"kind" is missing.'],
    [{ damage: "1000d6" }, '"damage" must be dice like "2d6+1", with at most 100 dice of 100 sides.'],
    [{ id: "My Sword" }, '"id" must start with a lower-case letter and hold up to 64 of a-z, 0-9 and _.'],
    [{ override: "yes" }, '"override" must be true or false, not "yes".'],
  ];
  for (const [change, message] of wrong) assertEquals(faultsOf("items.json", { ...SWORD, ...change }), [message]);
  assertEquals(faultsOf("npc_templates.json", { ...FOOTPAD, hp: 7.5 }), ['"hp" must be a whole number, not 7.5.']);
  assertEquals(faultsOf("items.json", JSON.stringify(gear("rag", { cost_fang: 77 })).replace("77", "1e999")), [
    '"cost_fang" must be a number, not Infinity.',
  ]);
});

Deno.test("a field that takes either a word or something else still suggests the word", () => {
  const biome = { id: "deep", name: "Deep", colour: "#000044" };
  assertEquals(faultsOf("biomes.json", { ...biome, habitat: "lakes" }), [
    '"habitat" cannot be "lakes". Did you mean "lake"?',
  ]);
  assertEquals(faultsOf("biomes.json", { ...biome, habitat: { hieght: [0, 1] } }), [
    '"hieght" is not a field here. Did you mean "height"?',
  ]);
  assertEquals(faultsOf("biomes.json", { ...biome, habitat: { height: "low" } }), [
    '"height" must be a [ list ], not "low".',
  ]);
});

Deno.test("names that every JavaScript object has are not defined by accident, and cannot be defined", () => {
  const loot = { id: "junk", entries: [{ weight: 1, item: "constructor" }] };
  assertEquals(faultsOf("loot_tables.json", loot), ['"item" names "constructor", which is not in items.']);
  assertEquals(
    messages(loadPacks([packOf("mod", { "items.json": gear("constructor") })])),
    ['"id" is a word that the engine keeps for itself.'],
  );
});

/** Every object or list within a value, with each of its keys. */
function slotsIn(value: unknown): [object, string][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]): [object, string][] => [[value, key], ...slotsIn(inner)]);
}

Deno.test("whatever is put in any field of any kind, the loader reports in plain words and never throws", async () => {
  const file = fc.constantFrom(...BASE_PACK.files.filter(({ path }) => path !== "pack.json"));
  const junk = fc.constantFrom<unknown>(undefined, null, true, -1, 0.5, 1e30, "", "?", [], [null], [""], {}, { a: 1 });
  const index = fc.noBias(fc.nat());
  await fc.assert(
    fc.property(file, index, index, junk, ({ path, text }, which, where, value) => {
      const entries: unknown[] = [JSON.parse(text)].flat();
      const entry = entries[which % entries.length];
      const slots = slotsIn(entry);
      Reflect.set(...slots[where % slots.length]!, value);
      for (const message of faultsOf(path, entry)) {
        assert(
          /^("|This entry |This would never ).*[.?]$/.test(message) &&
            !/undefined|\[object|Invalid|not valid/.test(message),
          message,
        );
      }
    }),
    { seed: 20, numRuns: 150 },
  );
});
