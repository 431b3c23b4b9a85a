import { assertEquals, assertMatch } from "@std/assert";
import { gear, messages, packOf, withBase } from "./packs.ts";

const TEXT = { name: "Keen Ears", description: "You hear everything." };
const DESCRIBED = { id: "mine", name: "Mine", description: "Mine.", icon: "hand" };
const BONUS = { modifiers: [{ type: "bonus", to: "ac", amount: 1 }] };

function classWith(level_table: object[], feature_definitions: object): object {
  return {
    ...DESCRIBED,
    hit_die: 8,
    primary_ability: ["STR"],
    saves: [],
    starting_fangs: 0,
    level_table,
    feature_definitions,
  };
}

/** Every place that a pack can put a trait, a feature or a power. */
function holders(own: object): Record<string, unknown> {
  const trait = { id: "ears", ...own };
  return {
    "clades.json": { ...DESCRIBED, ability_mods: {}, names: ["A"], traits: [trait] },
    "classes.json": classWith([{ level: 1, features: ["ears"] }], { ears: own }),
    "subclasses.json": {
      ...DESCRIBED,
      class_id: "feral",
      level_table: [{ level: 3, features: ["ears"] }],
      feature_definitions: { ears: own },
    },
    "backgrounds.json": { ...DESCRIBED, feature: trait },
    "talents.json": { ...trait, icon: "hand" },
    "items.json": gear("mine", { slot: "helm", traits: [trait] }),
    "powers.json": { ...trait, target: "self" },
  };
}

function faultsOf(files: Record<string, unknown>): string[] {
  return messages(withBase(packOf("mod", files)));
}

Deno.test("a trait, feature or power with text and no mechanics is rejected, unless it is marked as flavour", () => {
  const faults = faultsOf(holders(TEXT));
  assertEquals(faults.length, Object.keys(holders(TEXT)).length);
  for (const fault of faults) assertMatch(fault, /"Keen Ears", which does nothing: .* or mark it "flavour": true/);
  assertEquals(faultsOf(holders({ ...TEXT, flavour: true })), []);
});

Deno.test("grants that come to nothing are no mechanics, and what has mechanics is not flavour", () => {
  const talent = (fields: object) =>
    faultsOf({ "talents.json": { id: "ears", icon: "hand", ...TEXT, ...fields } }).join();
  assertMatch(talent({ grants: { skills: [], ability_mods: { STR: 0 }, refits_gear: false } }), /does nothing/);
  assertMatch(talent({ ...BONUS, flavour: true }), /is for what does nothing/);
});

Deno.test("what could never apply is rejected: traits on a thing that is not worn, and grants on a condition", () => {
  const trait = { id: "ears", ...TEXT, ...BONUS };
  assertMatch(faultsOf({ "items.json": gear("mine", { traits: [trait] }) }).join(), /only while a thing is worn/);
  const condition = { ...trait, icon: "hand", kind: "buff", grants: { mp: 1 } };
  assertMatch(faultsOf({ "conditions.json": condition }).join(), /grants/);
});

Deno.test("a level table runs upward, and names each feature once and each option among its own", () => {
  const table = [{ level: 2, features: ["ears", "style"] }, { level: 2, features: ["ears"] }];
  const definitions = { ears: { ...TEXT, ...BONUS }, style: { name: "Style", options: ["ears", "nose"] } };
  const faults = faultsOf({ "classes.json": classWith(table, definitions) });
  [/above the row before/, /earlier level already gives/, /"nose", which is not in/].forEach((fault, i) =>
    assertMatch(faults[i]!, fault)
  );
});
