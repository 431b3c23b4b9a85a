import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { nearestTile, type Point } from "../../../core/math/grid.ts";
import { apply, type Game, observeMember, observeRecruits, observeShop, stateHash, whyNot } from "../../../core/mod.ts";
import { advance } from "../../../core/play/advance.ts";
import { heroOf } from "../../../core/play/game.ts";
import { addTo, countIn } from "../../../core/rules/items/bag.ts";
import { HOUR } from "../../../core/world/clock.ts";
import { shiftStanding } from "../../../core/society/standing.ts";
import { oneOf, skipTo } from "../../support/townsfolk.ts";
import { only } from "../../support/events.ts";
import { must, reloaded, startGame, teleport, worldOf } from "../../support/games.ts";
import { kitWith } from "../../support/kit.ts";
import { present } from "../../support/present.ts";

const RULES = {
  ...kitWith({
    items: {
      rag: { kind: "gear", cost_fang: 3, weight_lb: 0 },
      crumb: { kind: "gear", cost_fang: 0.5 },
      lamp: { kind: "gear", cost_fang: 20 },
      anvil: { kind: "gear", cost_fang: 1, weight_lb: 999 },
      coat: { kind: "armor", proficiency: "light", ac: 11, cost_fang: 10, sizes: ["medium"] },
      deed: { kind: "gear", cost_fang: 50, keep: "quest" },
    },
  }),
  shops: new Map([["all", {
    id: "all",
    purposes: ["smithy", "shop", "healer"],
    stock: [{ tier: 5, count: 9, items: ["rag", "crumb", "coat", "anvil"] }, { tier: 1, count: 2, items: ["lamp"] }],
  }]]),
};
const PERSUADE = { type: "haggle", manner: "persuade" } as const;

function enter(game: Game, purpose: string, near: Point = game.world.start): boolean {
  const { ground } = game;
  const tile = nearestTile(
    near,
    70,
    ({ x, y }) => ground.buildingAt(x, y)?.purpose === purpose && !ground.fixtureAt(x, y),
  );
  if (tile) teleport(game, tile);
  return tile !== undefined;
}

/** With 100 fangs, at 8:00. */
function inShop(species = "folk"): Game {
  const game = startGame({ species, class: "soldier" }, worldOf(), RULES);
  assert(enter(game, "smithy"));
  return game;
}

const counter = (game: Game) => present(observeShop(game, "hero"));
const ware = (game: Game, item: string) => counter(game).buy.find(({ deal }) => deal.item === item);

Deno.test("buying costs the price shown and empties the shelf, which fills once at dawn", () => {
  const game = inShop();
  assertEquals(
    only(must(game, { type: "buy", item: "lamp", count: 2 }), "bought").fangs,
    2 * ware(game, "lamp")!.price,
  );
  assertEquals([game.state.fangs, countIn(heroOf(game).bag, "lamp")], [60, 2]);
  advance(game, 10 * HOUR);
  assertEquals(whyNot(reloaded(game), { type: "buy", item: "lamp" }), "Lamp is sold out until morning.");
  advance(game, 15 * HOUR);
  assertEquals(ware(game, "lamp")!.thing.count, 2);
  advance(game, 72 * HOUR);
  assertEquals(ware(game, "lamp")!.thing.count, 2);
});

Deno.test("each shop has its own shelves, and a smaller town has fewer wares", () => {
  const game = inShop();
  must(game, { type: "buy", item: "lamp" });
  assert(enter(game, "shop"));
  assertEquals(ware(game, "lamp")!.thing.count, 2);
  assert(game.world.settlements.some((town) => town.tier > 1 && enter(game, "smithy", town)));
  assertEquals([ware(game, "lamp"), ware(game, "rag")!.thing.count], [undefined, 9]);
});

Deno.test("new gear is cut for its buyer", () => {
  const game = inShop("big_folk");
  must(game, { type: "buy", item: "coat" });
  assertEquals(heroOf(game).bag.at(-1), { item: "coat", size: "large", count: 1 });
});

Deno.test("a thing sells for half, and until dawn comes back just as it was for the same", () => {
  let game = inShop();
  const piece = { item: "coat", size: "small", condition: "scuffed", name: "Old Faithful" } as const;
  addTo(heroOf(game).bag, piece, 2);
  must(game, { type: "sell", item: "coat", count: 2 });
  assertEquals([game.state.fangs, countIn(heroOf(game).bag, "coat")], [110, 0]);
  game = reloaded(game);
  must(game, counter(game).buy_back[0]!.deal);
  assertEquals([game.state.fangs, heroOf(game).bag.at(-1)], [105, { ...piece, count: 1 }]);
  advance(game, 24 * HOUR);
  assertEquals(counter(game).buy_back, []);
});

Deno.test("haggling is one roll for each shop, whose result outlasts a reload and a restock", () => {
  const start = inShop();
  for (const [manner, dc, price] of [["persuade", 12, 18], ["bluff", 15, 16]] as const) {
    const prices = new Set<number>();
    for (let rolls = 0; prices.size < 2 && rolls < 40; rolls++) {
      const game = reloaded(start);
      game.state.dice.rolls = rolls;
      const test = only(must(game, { type: "haggle", manner }), "tested");
      advance(game, 48 * HOUR);
      const later = reloaded(game);
      assertEquals([test.dc, ware(later, "lamp")!.price], [dc, test.passed ? price : 20]);
      assertEquals(whyNot(later, PERSUADE), "You have haggled here already.");
      prices.add(ware(later, "lamp")!.price);
    }
    assertEquals(prices.size, 2);
  }
  must(start, PERSUADE);
  assert(enter(start, "shop"));
  assertEquals(whyNot(start, PERSUADE), undefined);
});

Deno.test("a bad deal is refused with its cause, and changes nothing", () => {
  const game = inShop();
  for (const item of ["deed", "crumb", "rag"]) addTo(heroOf(game).bag, { item }, 1);
  game.state.fangs = 19;
  const before = stateHash(game);
  for (
    const [command, reason] of [
      [{ type: "buy", item: "lamp" }, "That costs 20 fangs, and you have 19."],
      [{ type: "buy", item: "deed" }, "That is not sold here."],
      [{ type: "buy", item: "anvil" }, "Grev cannot lift that much."],
      [{ type: "sell", item: "deed" }, "Deed is too important to part with."],
      [{ type: "sell", item: "crumb" }, "Crumb would not fetch a fang."],
      [{ type: "buy_back", item: "rag" }, "You have sold none of that here today."],
    ] as const
  ) assertEquals(apply(game, command), { ok: false, reason });
  for (const count of [0, -1, 0.5, NaN, 10]) {
    for (const type of ["buy", "sell"] as const) assert(!apply(game, { type, item: "rag", count }).ok);
  }
  assertEquals(stateHash(game), before);
  teleport(game, game.world.start);
  assertEquals([observeShop(game, "hero"), whyNot(game, PERSUADE)], [undefined, "There is no shop here."]);
});

Deno.test("no run of deals, at the best discount, leaves the party with its goods and more fangs", async () => {
  const start = inShop();
  addTo(heroOf(start).bag, { item: "rag" }, 100);
  must(start, PERSUADE);
  Object.values(start.state.ledgers)[0]!.discount = 20;
  shiftStanding(start, "fame", { reputation: 100, town: "millhaven" });
  const worth = (game: Game) =>
    game.state.fangs + counter(game).sell.reduce((total, { thing, price }) => total + thing.count * price, 0);
  const deal = fc.record({
    type: fc.constantFrom("buy" as const, "sell" as const, "buy_back" as const),
    item: fc.constantFrom("rag", "rag", "crumb", "lamp", "coat"),
    count: fc.constantFrom(1, 1, 2, 3, 100),
  });
  await fc.assert(
    fc.property(fc.array(deal, { minLength: 20 }), (deals) => {
      const game = reloaded(start);
      for (const command of deals) {
        const before = worth(game);
        apply(game, command);
        assert(worth(game) <= before);
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});

Deno.test("reputation adds to haggling, up to a quarter on the price and down to 35% off", () => {
  const start = inShop();
  must(start, PERSUADE);
  for (
    const [reputation, discount, price] of [[-20, 0, 22], [-20, 10, 20], [-100, 20, 25], [40, 10, 16], [100, 20, 13]]
  ) {
    const game = reloaded(start);
    Object.values(game.state.ledgers)[0]!.discount = discount!;
    shiftStanding(game, "test", { reputation, town: "millhaven" });
    assertEquals(only(must(game, { type: "buy", item: "lamp" }), "bought").fangs, price);
  }
});

Deno.test("a shop trades only while someone who works there is serving", () => {
  const game = inShop();
  skipTo(game, 23);
  assertEquals(observeShop(game, "hero"), undefined);
  assertEquals(whyNot(game, { type: "buy", item: "rag" }), "Nobody is serving. The sign says 7:00 to 19:00.");
  skipTo(game, 7);
  assertEquals(whyNot(game, { type: "buy", item: "rag" }), undefined);
  game.state.gone.push(
    oneOf(game, "smith").id,
    ...game.census.folkOf("millhaven").residents.filter(({ trade }) => trade === "apprentice").map(({ id }) => id),
  );
  assertEquals(whyNot(game, { type: "buy", item: "rag" }), "Nobody keeps this shop any more.");
});

Deno.test("a healer closes wounds at a fang for every 4 HP, in half an hour", () => {
  const game = inShop();
  assertEquals(whyNot(game, { type: "treat" }), "That takes a healer.");
  assert(enter(game, "healer"));
  assertEquals(whyNot(game, { type: "treat" }), "There is nothing wrong with Grev.");
  heroOf(game).hp = 2;
  assertEquals(counter(game).treatment, 3);
  must(game, { type: "treat" });
  assertEquals([heroOf(game).hp, game.state.fangs, game.state.clock], [11, 97, 8.5 * HOUR]);
});

Deno.test("hiring someone to sell their kit, and dismissing them, gains nothing", () => {
  const game = startGame();
  assert(enter(game, "inn"));
  game.state.fangs = 5;
  const who = present(observeRecruits(game))[0]!.id;
  must(game, { type: "hire", recruit: who });
  assert(enter(game, "smithy"));
  for (const { item } of observeMember(game, who)!.belongings) {
    apply(game, { type: "unequip", who, item: item.id });
  }
  for (const { deal, thing } of present(observeShop(game, who)).sell.toReversed()) {
    apply(game, { ...deal, who, count: thing.count });
  }
  assert(game.state.fangs > 5);
  must(game, { type: "dismiss", who });
  assertEquals(game.state.fangs, 0);
});
