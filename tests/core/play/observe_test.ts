import { assert, assertEquals } from "@std/assert";
import { around, tilesOf } from "../../../core/math/grid.ts";
import { maskHas } from "../../../core/math/sight.ts";
import { type Game, observe, observeMember, previewAttack, remembered } from "../../../core/mod.ts";
import { fightOut, standStill } from "../../support/bot.ts";
import { beside, build, must, settle, startGame, startInField, summon, teleport } from "../../support/games.ts";
import { present } from "../../support/present.ts";

/** Walls in the tile so far from the hero. */
function wallIn(game: Game, dx: number, dy: number): void {
  for (const tile of tilesOf({ ...beside(game, dx - 1, dy - 1), span: 3 })) build(game, tile, "stone_wall");
  build(game, beside(game, dx, dy));
}

Deno.test("a new game begins at 08:00 in Millhaven, with a whole hero and no fight", () => {
  const { clock, whereabouts, hero, fight, fangs, over } = observe(startGame());
  assertEquals([clock, whereabouts.name, whereabouts.dangerZone], [8 * 3600, "Millhaven", 0]);
  assertEquals([hero.hp, hero.maxHp, fangs, fight, over], [12, 12, 15, undefined, false]);
});

Deno.test("creatures are seen out to 20 tiles", () => {
  const game = startInField();
  const near = summon(game, "wolf", beside(game, 20, 0));
  summon(game, "wolf", beside(game, -21, 0));
  assertEquals(observe(game).creatures.map(({ id }) => id), ["hero", near.id]);
});

Deno.test("a foe behind a wall is in no view, preview, event or log line, even while its packmate fights", () => {
  const game = startInField();
  wallIn(game, -4, 0);
  const hidden = summon(game, "boar", beside(game, -4, 0));
  summon(game, "giant_rat", beside(game, 4, 0));
  const shown: unknown[] = [settle(game)];
  assert(game.state.fight?.order.some(({ id }) => id === hidden.id));
  shown.push(fightOut(game, (game) => {
    shown.push({ ...observe(game), sight: null });
    assertEquals([previewAttack(game, "main_hand", hidden.id), observeMember(game, hidden.id)], [undefined, undefined]);
    return standStill(game);
  }));
  for (const secret of [hidden.id, hidden.name]) assert(!JSON.stringify(shown).includes(secret), secret);
});

Deno.test("the inside of a building, and whoever is there, is unseen until the hero goes in", () => {
  const game = startGame();
  const { ground, world } = game;
  const keeper = present(ground.spawnsIn(around(world.start, 48)).find(({ template }) => template === "innkeeper"));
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
  const game = startInField();
  const [here, unseen] = [beside(game, 0, 0), beside(game, -21, 0)];
  must(game, { type: "drop", item: "hatchet", count: 1 });
  assertEquals(observe(game).piles.length, 1);
  teleport(game, beside(game, 21, 0));
  const memory = remembered(game, around(here, 30));
  assertEquals([maskHas(observe(game).sight, here.x, here.y), observe(game).piles], [false, []]);
  assertEquals([maskHas(memory, here.x, here.y), maskHas(memory, unseen.x, unseen.y)], [true, false]);
});

Deno.test("a view stays as it was when the game moves on", () => {
  const game = startInField();
  summon(game, "wolf", beside(game, 3, 0));
  settle(game);
  const view = observe(game);
  const copy = structuredClone(view);
  fightOut(game);
  assertEquals(view, copy);
});
