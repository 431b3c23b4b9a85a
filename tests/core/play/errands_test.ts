import { assert, assertEquals } from "@std/assert";
import { distance } from "../../../core/math/grid.ts";
import { type Command, type Game, interactions, observe, observeMember, whyNot } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { countIn } from "../../../core/rules/items/bag.ts";
import { beside, build, journey, must, reloaded } from "../../support/games.ts";
import { inField, inTown } from "../../support/skirmish.ts";

function drop(item: string, count = 1): Command {
  return { type: "drop", item, count };
}

function carried(game: Game, item: string): number {
  return countIn(heroOf(game).bag, item);
}

Deno.test("a chopped tree, a dropped item and burnt land are remembered after a journey, a save and a load", () => {
  const before = inField();
  const [camp, tree] = [beside(before, 0, 0), beside(before, 1, 0)];
  build(before, tree, "oak");
  must(before, { type: "work", at: tree });
  must(before, drop("tonic"));
  must(before, { type: "burn" });
  journey(before, before.world.start);
  assert(distance(heroOf(before).at, camp) > 200);

  const game = reloaded(before);
  journey(game, camp);
  assertEquals(game.ground.fixtureAt(tree.x, tree.y)?.id, "stump");
  assertEquals(game.ground.biomeAt(camp.x, camp.y).id, "ashland");
  assertEquals(observe(game).piles, [{ at: { ...camp, level: 0 }, goods: [{ name: "Tonic", count: 1 }] }]);
  must(game, { type: "take", at: camp });
  assertEquals([carried(game, "tonic"), observe(game).piles], [2, []]);
});

Deno.test("chopping an oak takes 20 minutes and an axe, and gives firewood once", () => {
  const game = inField();
  const chop: Command = { type: "work", at: beside(game, 1, 0) };
  build(game, chop.at, "oak");
  must(game, drop("axe"));
  assertEquals(interactions(game).map(({ label, refused }) => [label, refused]), [
    ["Take Axe", undefined],
    ["Chop oak", "You need a tool for that: axe."],
  ]);
  must(game, interactions(game)[0]!.command);
  must(game, chop);
  assertEquals([observe(game).clock, carried(game, "firewood")], [8 * 3600 + 20 * 60, 1]);
  assertEquals(whyNot(game, chop), "There is nothing to work on there.");
});

Deno.test("a command's tile is one tile, so giving it a span does not lengthen the hero's reach", () => {
  const game = inField();
  const at = { ...beside(game, -4, 0), span: 4 };
  build(game, at, "oak");
  for (const type of ["work", "size_up", "rummage", "steal"] as const) {
    assertEquals(whyNot(game, { type, at }), "That is out of reach.", type);
  }
});

Deno.test("fire needs a flame, and is refused near a town and on ash", () => {
  assertEquals(whyNot(inTown(), { type: "burn" }), "A fire here would spread to Millhaven.");
  const game = inField();
  must(game, { type: "burn" });
  assert(whyNot(game, { type: "burn" })?.endsWith("will not burn."));
  must(game, drop("flint"));
  assertEquals(whyNot(game, { type: "burn" }), "You have nothing to start a fire with.");
});

Deno.test("nothing is taken from two tiles off, or through the corner between two walls", () => {
  const game = inField();
  const take: Command = { type: "take", at: beside(game, 0, 0) };
  const diagonal: Command = { type: "step", dx: 1, dy: 1 };
  must(game, drop("axe"));
  must(game, diagonal);
  assertEquals(whyNot(game, take), undefined);
  for (const tile of [beside(game, -1, 0), beside(game, 0, -1)]) build(game, tile, "stone_wall");
  assertEquals([whyNot(game, take), interactions(game)], ["There is nothing within reach there.", []]);
  build(game, beside(game, -1, 0));
  must(game, diagonal);
  assertEquals(whyNot(game, take), "There is nothing within reach there.");
});

Deno.test("only a whole number of what is carried can be dropped", () => {
  const game = inTown();
  for (const count of [0, -1, 1.5, 3, NaN]) {
    assertEquals(whyNot(game, drop("tonic", count)), "That takes a whole number from 1 to 2.");
  }
  assertEquals(whyNot(game, drop("firewood")), "You have none of that.");
});

Deno.test("what is readied, stowed or dropped changes the hero's numbers", () => {
  const game = inTown();
  const weapon = () => observeMember(game, "hero")?.attacks[0]?.attack.name;
  must(game, { type: "equip", item: "bow" });
  assertEquals(weapon(), "Bow");
  must(game, { type: "unequip", item: "bow" });
  assertEquals(weapon(), "Fist");
  must(game, drop("mail"));
  assertEquals(observe(game).hero.ac, 10 + 2);
  assertEquals(whyNot(game, { type: "equip", item: "flint" }), "Flint cannot be worn or wielded.");
});

Deno.test("a hero and a pile that a save finds inside a wall move to a free tile beside it", () => {
  const before = inField();
  const wall = beside(before, 0, 0);
  must(before, drop("axe"));
  build(before, wall, "stone_wall");
  const { hero, piles } = observe(reloaded(before));
  assertEquals([hero, ...piles].map(({ at }) => distance(at, wall)), [1, 1]);
});
