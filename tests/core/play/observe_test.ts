import { assert, assertEquals } from "@std/assert";
import { around, tilesOf } from "../../../core/math/grid.ts";
import { maskHas } from "../../../core/math/sight.ts";
import { observe, remembered } from "../../../core/mod.ts";
import { fightOut } from "../../support/bot.ts";
import { beside, must, settle, summon, teleport } from "../../support/games.ts";
import { inField, inTown } from "../../support/skirmish.ts";
import { whereIs } from "../../../core/society/people/whereabouts.ts";
import { oneOf } from "../../support/townsfolk.ts";
import { present } from "../../support/present.ts";

Deno.test("a new game begins at 08:00 in Millhaven, with a whole hero and no fight", () => {
  const { clock, whereabouts, hero, fight, fangs, over } = observe(inTown());
  assertEquals([clock, whereabouts.name, whereabouts.dangerZone], [8 * 3600, "Millhaven", 0]);
  assertEquals([hero.hp, hero.maxHp, fangs, fight, over], [11, 11, 100, undefined, false]);
});

Deno.test("creatures are seen out to 20 tiles", () => {
  const game = inField();
  const near = summon(game, "thug", beside(game, 20, 0));
  summon(game, "thug", beside(game, -21, 0));
  assertEquals(observe(game).creatures.map(({ id }) => id), ["hero", near.id]);
});

Deno.test("the inside of a building, and whoever is there, is unseen until the hero goes in", () => {
  const game = inTown();
  const { ground } = game;
  const { at, person: { id } } = whereIs(game, oneOf(game, "innkeeper"));
  const keeper = { ...at, id };
  const inn = present(ground.buildingAt(keeper.x, keeper.y));
  const inside = { x: inn.x + 1, y: inn.y + 1, width: inn.width - 2, height: inn.height - 2 };
  const seesKeeper = () => observe(game).creatures.some(({ id }) => id === keeper.id);

  const door = present(inn.doors[0]);
  const outdoors = tilesOf({ x: door.x - 1, y: door.y - 1, span: 3 }).filter(({ x, y }) => !ground.buildingAt(x, y));
  teleport(game, present(outdoors.find(({ x, y }) => x === door.x || y === door.y)));
  assert(maskHas(observe(game).sight, door.x, door.y));
  assertEquals([seesKeeper(), remembered(game, inside).flags.includes(1)], [false, false]);

  teleport(game, keeper);
  assertEquals([seesKeeper(), remembered(game, inside).flags.includes(1)], [true, true]);
  assertEquals(observe(game).whereabouts.spot, inn.name);
});

Deno.test("ground that has gone out of sight is remembered, but not the things lying on it", () => {
  const game = inField();
  const [here, unseen] = [beside(game, 0, 0), beside(game, -21, 0)];
  must(game, { type: "drop", item: "axe", count: 1 });
  assertEquals(observe(game).piles.length, 1);
  teleport(game, beside(game, 21, 0));
  const memory = remembered(game, around(here, 30));
  assertEquals([maskHas(observe(game).sight, here.x, here.y), observe(game).piles], [false, []]);
  assertEquals([maskHas(memory, here.x, here.y), maskHas(memory, unseen.x, unseen.y)], [true, false]);
});

Deno.test("a view stays as it was when the game moves on", () => {
  const game = inField();
  summon(game, "thug", beside(game, 3, 0));
  settle(game);
  const view = observe(game);
  const copy = structuredClone(view);
  fightOut(game);
  assertEquals(view, copy);
});
