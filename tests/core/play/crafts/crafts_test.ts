import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { around, distance, type Point, samePoint, tilesOf } from "../../../../core/math/grid.ts";
import { maskHas } from "../../../../core/math/sight.ts";
import {
  apply,
  type Command,
  type Game,
  interactions,
  observe,
  observeGathering,
  observeRecipes,
} from "../../../../core/mod.ts";
import type { RecipeDef } from "../../../../core/play/crafts/content.ts";
import { bestMoves } from "../../../../core/play/crafts/games/pattern.ts";
import { nodesIn } from "../../../../core/play/crafts/nodes.ts";
import { stationsOn } from "../../../../core/play/crafts/stations.ts";
import { heroOf, partyOf, stateHash } from "../../../../core/play/game.ts";
import { privatePremises } from "../../../../core/play/law/trespass.ts";
import type { Creature } from "../../../../core/rules/creature.ts";
import { addTo, countIn } from "../../../../core/rules/items/bag.ts";
import { equipmentOf, setEquipment } from "../../../../core/rules/items/holdings.ts";
import { sheetOf } from "../../../../core/rules/sheet.ts";
import { tally } from "../../../../core/rules/tally.ts";
import { DAY, MINUTE } from "../../../../core/world/clock.ts";
import { townArea } from "../../../../core/world/town/plan.ts";
import { content } from "../../../support/content.ts";
import { only } from "../../../support/events.ts";
import { beside, build, must, reloaded, startGame, startInField, summon } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { enlist } from "../../../support/skirmish.ts";

function carry(game: Game, amounts: Readonly<Record<string, number>>, member = heroOf(game)): void {
  for (const [item, count] of Object.entries(amounts)) addTo(member.bag, { item }, count);
}

/** A hero with an empty bag, beside a fixture. */
function standingBy(fixture: string, rules = content): { game: Game; at: Point } {
  const game = startInField({}, rules);
  const at = beside(game, 1, 0);
  build(game, at, fixture);
  heroOf(game).bag.length = 0;
  return { game, at };
}

function emptyHanded(game: Game): Creature {
  return Object.assign(enlist(game, { class: "feral", species: "wolf" }), { bag: [] });
}

function assertRefused(game: Game, command: unknown, reason: RegExp): void {
  const before = stateHash(game);
  const result = apply(game, JSON.parse(JSON.stringify(command)));
  assertMatch(result.ok ? "It was allowed." : result.reason, reason);
  assertEquals(stateHash(game), before);
}

function perfectly(game: Game, at: Point): Command {
  return { type: "gather", at, moves: bestMoves(present(observeGathering(game, at)).pattern) };
}

Deno.test("a vein takes a pick, time and a whole game, is spent through a reload, and regrows to a new pattern", () => {
  const { game, at } = standingBy("copper_vein");
  assertRefused(game, { type: "size_up", at }, /need a pick/);
  carry(game, { miners_pick: 1 });
  const { pattern } = present(observeGathering(game, at));
  must(game, present(interactions(game)[0]).command);
  game.state.clock += DAY;
  assertEquals(observeGathering(reloaded(game), at)?.pattern, pattern);
  const best = bestMoves(pattern);
  for (const moves of [[], best.slice(1), [...best, 0], best.map(String), null, "left", { length: 0 }]) {
    assertRefused(game, { type: "gather", at, moves }, /do not play the pattern/);
  }
  for (const far of [null, 3, beside(game, 2, 0)]) assertRefused(game, { type: "gather", at: far }, /out of reach/);

  const { clock } = game.state;
  const { grade, game: played } = only(must(game, perfectly(game, at)), "gathered");
  assertEquals([played, grade, game.state.clock - clock], ["mining", 3, 20 * MINUTE]);
  assertEquals(heroOf(game).bag.slice(1), [{ item: "copper_ore", count: 4 }, { item: "brimstone", count: 1 }]);
  const later = reloaded(game);
  assertRefused(later, { type: "gather", at, moves: best }, /Come back in 7 days/);
  later.state.clock += 7 * DAY;
  assertNotEquals(present(observeGathering(later, at)).pattern, pattern);
});

Deno.test("nothing is gathered or made with foes in sight", () => {
  const { game, at } = standingBy("copper_vein");
  carry(game, { miners_pick: 1, old_steel: 1 });
  const order = perfectly(game, at);
  summon(game, "rat_matriarch", beside(game, 0, 5));
  assertRefused(game, order, /foes in sight/);
  assertRefused(game, { type: "craft", recipe: "old_steel_gorget" }, /foes in sight/);
});

Deno.test("the country round the start has all three games, whatever order it is looked at in", () => {
  const game = startGame();
  const { at: home } = heroOf(game);
  const nodes = nodesIn(game, around(home, 96));
  assertEquals(new Set(nodes.map(({ def }) => def.game)), new Set(["fishing", "mining", "foraging"]));
  const other = startGame();
  for (const node of nodes.slice(-3).reverse()) assertEquals(nodesIn(other, around(node.at, 0)), [node]);
  game.state.clock += 95 * DAY;
  const isBramble = ({ def }: typeof nodes[number]) => def.id === "bramble";
  assertEquals([nodes, nodesIn(game, around(home, 96))].map((all) => all.some(isBramble)), [true, false]);
});

Deno.test("only the nodes in sight are shown", () => {
  const { game, at } = standingBy("copper_vein");
  const hidden = beside(game, -3, 0);
  build(game, hidden, "copper_vein");
  for (const dy of [-1, 0, 1]) build(game, beside(game, -2, dy), "stone_wall");
  must(game, { type: "sneak", on: false });
  const { crafts: { nodes }, sight } = observe(game);
  assert(!maskHas(sight, hidden.x, hidden.y));
  assertEquals(nodes.filter((node) => distance(node.at, at) < 9).map((node) => samePoint(node.at, at)), [true]);
});

Deno.test("a batch draws on every bag, and nothing is spent unless all of it can be made", () => {
  const { game, at } = standingBy("desk");
  const friend = emptyHanded(game);
  carry(game, { comfrey_leaf: 5, wild_honeycomb: 3 });
  carry(game, { comfrey_leaf: 4 }, friend);
  const order = { type: "craft", recipe: "comfrey_cordial", batch: 2 } as const;
  game.state.fangs = 9;
  assertRefused(game, order, /costs 10 fangs/);
  game.state.fangs = 20;
  assertRefused(game, { ...order, batch: 3 }, /lack Comfrey leaf ×3/);
  for (const batch of [0, -1, 1.5, "2", null, 11]) assertRefused(game, { ...order, batch }, /whole number/);
  for (const recipe of ["constructor", 7, null]) assertRefused(game, { ...order, recipe }, /no such recipe/);
  build(game, at);
  assertRefused(game, order, /takes a desk/);
  build(game, at, "desk");
  const [first] = observeRecipes(game);
  assertEquals([first?.def.id, first?.most, first?.ready], ["comfrey_cordial", 2, true]);

  const { clock } = game.state;
  assertEquals(only(must(game, order), "crafted").upgrade, false);
  assertEquals(heroOf(game).bag, [{ item: "wild_honeycomb", count: 1 }, { item: "comfrey_cordial", count: 2 }]);
  assertEquals([countIn(friend.bag, "comfrey_leaf"), game.state.fangs, game.state.clock - clock], [1, 10, 40 * MINUTE]);
});

Deno.test("out of town a flame does for a fire, but whoever takes the result must be able to lift it", () => {
  const { game } = standingBy("bush");
  const friend = emptyHanded(game);
  const order = { type: "craft", recipe: "grilled_trout", who: friend.id } as const;
  carry(game, { brook_trout: 1 });
  assertRefused(game, order, /takes a fire/);
  carry(game, { tinderbox: 1 });
  carry(game, { pig_of_iron: 99 }, friend);
  assertRefused(game, order, /cannot lift/);
  must(game, { ...order, who: undefined });
  assertEquals(countIn(heroOf(game).bag, "grilled_trout"), 1);
});

Deno.test("an upgrade keeps its slot, grip, cut and name, and a temper adds to the attack", () => {
  const { game } = standingBy("anvil");
  const hero = heroOf(game);
  const sword = { item: "rend_sword", size: "medium", name: "Biter" } as const;
  setEquipment(content, hero, { main_hand: { ...sword, condition: "scuffed" } });
  must(game, { type: "grip", hands: 2 });
  function blow(of: Game): number[] {
    const { toHit, damageBonus, dice } = sheetOf(content, heroOf(of).build).attacks[0]!;
    return [tally(toHit).total, tally(damageBonus).total, dice.sides];
  }
  const [toHit, damage] = blow(game);
  carry(game, { old_steel: 2, ember_heart: 2, brimstone: 2, coal: 2, toll_taker: 1 });
  game.state.fangs = 150;
  const edge = { type: "craft", recipe: "old_steel_edge", piece: { item: "rend_sword", which: "main_hand" } } as const;
  assertRefused(game, { ...edge, batch: 2 }, /one at a time/);
  assertRefused(game, { ...edge, piece: { item: "toll_taker" } }, /not for Toll-taker/);
  for (const piece of [null, 4, "x", { item: "sling" }]) {
    assertRefused(game, { ...edge, piece }, /nothing that|none of/);
  }
  assert(only(must(game, edge), "crafted").upgrade);
  assertRefused(game, edge, /not for Biter/);
  must(game, { ...edge, recipe: "ember_sword" });
  const later = reloaded(game);
  assertEquals(equipmentOf(heroOf(later)), { main_hand: { ...sword, item: "ember_sword", temper: 1 } });
  assertEquals(blow(later), [toHit! + 1, damage! + 1, 10]);
});

Deno.test("one piece of a stack is upgraded, though its ingredients lay before it in the bag", () => {
  const { game } = standingBy("bush");
  carry(game, { old_steel: 1, hatchet: 2 });
  must(game, { type: "craft", recipe: "old_steel_edge", piece: { item: "hatchet", which: 1 } });
  assertEquals(heroOf(game).bag, [{ item: "hatchet", count: 1 }, { item: "hatchet", temper: 1, count: 1 }]);
});

Deno.test("what is worn, kept, named or tempered is never an ingredient", () => {
  const product = { type: "make", item: "flint", count: 1 } as const;
  const recipes = new Map(
    ["hatchet", "warrant_of_inquiry"].map((
      id,
    ): [string, RecipeDef] => [id, { id, group: "Scrap", ingredients: { [id]: 1 }, fee: 0, minutes: 1, product }]),
  );
  const { game } = standingBy("bush", { ...content, recipes });
  const [hero] = partyOf(game);
  setEquipment(content, present(hero), { main_hand: { item: "hatchet" } });
  hero?.bag.push({ item: "hatchet", name: "Nip", count: 1 }, { item: "hatchet", temper: 1, count: 1 });
  carry(game, { warrant_of_inquiry: 1 });
  for (const recipe of recipes.keys()) assertRefused(game, { type: "craft", recipe }, /You lack/);
  carry(game, { hatchet: 1 });
  must(game, { type: "craft", recipe: "hatchet" });
  assertEquals(hero?.bag.map(({ item }) => item), ["hatchet", "hatchet", "warrant_of_inquiry", "flint"]);
});

Deno.test("settlements of every size have a fire, an anvil and a desk that are not private", () => {
  const game = startGame();
  for (const town of game.world.settlements.filter((_, i) => i % 4 === 0)) {
    const area = townArea(town);
    const open = tilesOf({ ...area, span: area.width })
      .flatMap((tile) => stationsOn(game, tile).filter(() => !privatePremises(game, tile)).map(({ id }) => id));
    assertEquals(["fire", "anvil", "desk"].filter((id) => !open.includes(id)), [], town.name);
  }
});
