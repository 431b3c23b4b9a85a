import { assertEquals } from "@std/assert";
import { type Belonging, observeMember } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { arrange, type Filter, type Order, shelfBegunAt } from "../../../game/ui/dialogs/bag/arrange.ts";
import { startGame } from "../../support/games.ts";
import { present } from "../../support/present.ts";

/** In the order gained, with a count, and the pounds and fangs of one. */
const BAG = [
  ["pig_of_iron", 1, 25, 8],
  ["healing_draught", 60, 0.5, 25],
  ["straw_hat", 1, 0.5, 1],
  ["hatchet", 1, 2, 5],
  ["chain_shirt", 1, 20, 50],
] as const;

function belongings(): Belonging[] {
  const game = startGame();
  const hero = heroOf(game);
  Object.assign(hero, { bag: BAG.map(([item, count]) => ({ item, count })) });
  return present(observeMember(game, hero.id)).belongings.map((thing) => {
    const row = typeof thing.which === "number" && BAG[thing.which];
    return row ? { ...thing, pounds: row[2], item: { ...thing.item, cost_fang: row[3] } } : thing;
  });
}

function shown(filter: Filter, order: Order): string[] {
  return arrange(belongings(), filter, order).map(({ item }) => item.id);
}

Deno.test("each filter shows its own kinds, and nothing that is in use", () => {
  assertEquals(shown("arms", "name"), ["hatchet"]);
  assertEquals(shown("wear", "name"), ["chain_shirt", "straw_hat"]);
  assertEquals(shown("supplies", "name"), ["healing_draught"]);
  assertEquals(shown("other", "name"), ["pig_of_iron"]);
});

Deno.test("the bag sorts by kind, age, name, the weight of a whole stack, and the price of one", () => {
  assertEquals(shown("all", "kind"), ["hatchet", "chain_shirt", "straw_hat", "healing_draught", "pig_of_iron"]);
  assertEquals(shown("all", "newest"), ["chain_shirt", "hatchet", "straw_hat", "healing_draught", "pig_of_iron"]);
  assertEquals(shown("all", "name"), ["chain_shirt", "hatchet", "healing_draught", "pig_of_iron", "straw_hat"]);
  assertEquals(shown("all", "weight"), ["healing_draught", "pig_of_iron", "chain_shirt", "hatchet", "straw_hat"]);
  assertEquals(shown("all", "price"), ["chain_shirt", "healing_draught", "pig_of_iron", "hatchet", "straw_hat"]);
});

Deno.test("sorting leaves the bag in its order, and each thing its place in it", () => {
  const own = belongings();
  const before = [...own];
  assertEquals(arrange(own, "all", "name").map(({ which }) => which), [4, 3, 1, 0, 2]);
  assertEquals(own, before);
});

Deno.test("a list in order of kind has one heading for each shelf, before its first thing", () => {
  const things = arrange(belongings(), "all", "kind");
  assertEquals(things.map((_, place) => shelfBegunAt(things, place)), ["Arms", "Wear", undefined, "Supplies", "Other"]);
});
