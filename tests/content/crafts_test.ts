import { assert, assertEquals } from "@std/assert";
import { entry } from "../../core/math/table.ts";
import { sourcesOf } from "../../core/mod.ts";
import { reputationPercent } from "../../core/play/townsfolk/shops.ts";
import { slotsFor } from "../../core/rules/items/equipment.ts";
import type { ItemDef } from "../../core/rules/items/item.ts";
import { rollLoot, stacksOf } from "../../core/rules/items/loot.ts";
import { lowestPrice, resalePrice } from "../../core/rules/items/prices.ts";
import { content } from "../support/content.ts";

const recipes = [...content.recipes.values()];
const sold = new Set([...content.shops.values()].flatMap(({ stock }) => stock.flatMap(({ items }) => items)));

Deno.test("whatever an item costs, no shop pays more for it than the best discount asks", () => {
  const [item] = content.items.values();
  for (const cost_fang of [0, 0.1, 1, 1.9, 2, 3, 99, 1_000_000]) {
    const def = { ...item!, cost_fang };
    assertEquals(lowestPrice(def), Math.ceil(cost_fang * (100 + reputationPercent(100, 100)) / 100));
    assert(resalePrice(def) <= lowestPrice(def), String(cost_fang));
  }
});

Deno.test("there are over 45 recipes, every ingredient has a source, and all that is gathered has a use", () => {
  const used = new Set(recipes.flatMap(({ ingredients }) => Object.keys(ingredients)));
  const gathered = [...content.nodes.values()].flatMap(({ yields }) => yields.flatMap((haul) => Object.keys(haul)));
  assert(recipes.length > 45);
  assertEquals([...used].filter((item) => sourcesOf(content, item).length === 0), []);
  assertEquals(gathered.filter((item) => !used.has(item)), []);
});

Deno.test("each grade of a node is worth more than the one below, and its tool is sold", () => {
  const tools = [...sold].map((item) => entry(content.items, item).tool);
  for (const { id, yields, tool } of content.nodes.values()) {
    const worths = yields.map((haul) =>
      Object.entries(haul).reduce((total, [item, count]) => total + count * entry(content.items, item).cost_fang, 0)
    );
    assert(worths.every((worth, i) => worth > (worths[i - 1] ?? 0)), id);
    assert(tools.includes(tool), id);
  }
});

Deno.test("what is reworked is still worn and held as it was", () => {
  const manner = (def: ItemDef) => [slotsFor(def, { traits: [] }), def.sizes, def.kind === "weapon" && def.properties];
  for (const { id, product } of recipes) {
    if (product.type !== "rework") continue;
    assertEquals(manner(entry(content.items, product.item)), manner(entry(content.items, product.from)), id);
  }
});

Deno.test("every boss leaves an ingredient, and a lesser one all that some recipe takes", () => {
  for (const boss of [...content.npc_templates.values()].filter(({ boss }) => boss)) {
    const spoils = stacksOf(rollLoot(content, boss, () => 1)).map(({ item }) => item);
    const usable = recipes.filter(({ ingredients }) => spoils.some((item) => item in ingredients));
    const atOnce = usable.some(({ ingredients, station, fee }) =>
      Object.keys(ingredients).length + fee === 1 && !station
    );
    assert(boss.xp_award < 3000 ? atOnce : usable.length > 0, boss.id);
  }
});
