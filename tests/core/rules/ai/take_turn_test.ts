import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { countedRoller } from "../../../../core/math/dice.ts";
import { tilesOf } from "../../../../core/math/grid.ts";
import { parseSeed } from "../../../../core/math/seed.ts";
import { takeTurn } from "../../../../core/rules/ai/take_turn.ts";
import { joinFight } from "../../../../core/rules/combat/initiative.ts";
import { type Arena, arena, BOW, type Role, SWORD } from "../../../support/arena.ts";
import { ofType, only, typesOf } from "../../../support/events.ts";

const ARCHER: Role = { attacks: [SWORD, BOW] };

/** An animal of 20 HP with only so many left. */
function animal(map: string, hp: number): Arena {
  const fight = arena(map, { a: { behavior: "wild_animal" } });
  fight.who("a").hp = hp;
  return fight;
}

Deno.test("a brigand walks up to the nearest foe, strikes, and ends its turn", () => {
  const fight = arena("B....a..C");
  assertEquals(only(fight.think(2), "attacked").target, "C");
  assertEquals([fight.picture(), fight.active()], [["B......aC"], "B"]);
});

Deno.test("a brigand that cannot strike this turn dashes, over slow ground too", () => {
  const far = arena("a..............B");
  far.think();
  assertEquals(far.picture(), ["............a..B"]);
  const mired = arena("a,,,,,B");
  mired.think();
  assertEquals(mired.picture(), [".,,,,aB"]);
});

Deno.test("an archer shoots from beyond 4 tiles, and draws steel when the foe is close", () => {
  assertEquals(typesOf(arena("a....B", { a: ARCHER }).think(2, 2)), ["attacked", "turn_began"]);
  assertEquals(only(arena("aB", { a: ARCHER }).think(2), "attacked").weapon, "Sword");
});

Deno.test("with no path to its foe, a creature shoots or ends its turn", () => {
  assertEquals(only(arena("a~B", { a: ARCHER }).think(2), "attacked").weapon, "Bow");
  const fight = arena("a~B");
  assertEquals([typesOf(fight.think()), fight.active()], [["turn_began"], "B"]);
});

Deno.test("a creature that cannot get at the nearest foe strikes one that it can", () => {
  assertEquals(only(arena("B~a...C").think(2), "attacked").target, "C");
});

Deno.test("the fallen are left alone", () => {
  const fight = arena("Ca..B");
  Object.assign(fight.who("C"), { hp: 0, life: { state: "stable" } });
  assertEquals(only(fight.think(2), "attacked").target, "B");
});

Deno.test("a creature does nothing about a foe that it has never seen", () => {
  assertEquals(typesOf(arena("a#B .#. ...").think()), ["turn_began"]);
});

Deno.test("a foe that slips out of sight before a creature's first turn is followed, and struck if found", () => {
  const fight = arena(`
    b...A
    ####.
    ####.
  `);
  fight.battle.fight.order.length = 0;
  fight.rolling([20, 1], () => joinFight(fight.battle, fight.battle.creatures));
  fight.act({ type: "move", to: { x: 4, y: 2 } });
  fight.endTurn();
  assertEquals(only(fight.think(2), "attacked").target, "A");
});

Deno.test("one who cannot see the foe comes to the help of a packmate who can", () => {
  const fight = arena(`
    c...A
    .####
    b####
  `);
  fight.battle.fight.order.length = 0;
  fight.rolling([20, 10, 1], () => joinFight(fight.battle, fight.battle.creatures));
  fight.who("c").life = { state: "dead" };
  fight.endTurn();
  assertEquals(only(fight.think(2), "attacked").who, "b");
});

Deno.test("a wild animal runs below a quarter of its health, and not at a quarter", () => {
  const hurt = animal("Ba.......", 4);
  hurt.think();
  assertEquals(hurt.picture(), ["B......a."]);
  assertEquals(only(animal("Ba.......", 5).think(2), "attacked").target, "B");
});

Deno.test("a cornered animal fights, and a brigand never runs", () => {
  assertEquals(only(animal("Ba#", 1).think(2), "attacked").target, "B");
  const fight = arena("Ba....");
  fight.who("a").hp = 1;
  assertEquals(only(fight.think(2), "attacked").target, "B");
});

Deno.test("on any ground, a turn ends, with one attack at most and nobody in a wall or in anyone else", async () => {
  const grounds = fc.array(fc.constantFrom(..."....,#T~"), { minLength: 49, maxLength: 49, size: "max" });
  const roles = fc.constantFrom<Role>({}, ARCHER, { size: "large" }, { behavior: "wild_animal" });
  await fc.assert(
    fc.property(grounds, roles, roles, (marks, a, B) => {
      const map = marks.with(0, "a").with(24, "B").with(44, "c").join("").replace(/.{7}/g, "$& ");
      const { battle, rolling, active } = arena(map, { a: { ...a, hp: 200 }, B: { ...B, hp: 200 }, c: { hp: 200 } });
      const roll = countedRoller(parseSeed("1"), "test", map, { rolls: 0 });
      for (const next of "BcaBca") {
        assert(ofType(rolling([], () => takeTurn({ ...battle, roll })), "attacked").length <= 1);
        assertEquals(active(), next);
        const tiles = battle.creatures.filter(({ hp }) => hp > 0).flatMap(({ at }) => tilesOf(at));
        assert(tiles.every(({ x, y }) => battle.board.passageAt(x, y) !== "blocked"));
        assertEquals(new Set(tiles.map(({ x, y }) => `${x},${y}`)).size, tiles.length);
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});
