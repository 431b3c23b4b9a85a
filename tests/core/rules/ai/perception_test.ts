import { assertEquals } from "@std/assert";
import { joinFight } from "../../../../core/rules/combat/initiative.ts";
import { arena, type Role } from "../../../support/arena.ts";
import { ofType, only, typesOf } from "../../../support/events.ts";

const HIDDEN: Role = { conditions: ["hidden"] };

Deno.test("a creature does nothing about a foe that it has never seen", () => {
  assertEquals(typesOf(arena("a#B .#. ...").think()), ["turn_began"]);
  assertEquals(typesOf(arena("a..B", { B: HIDDEN }).think()), ["turn_began"]);
});

Deno.test("a hidden foe is passed over, however weak and near", () => {
  assertEquals(only(arena("B.a....C", { B: { ...HIDDEN, left: 1 } }).think(2), "attacked").target, "C");
});

Deno.test("hidden foes do not draw a blast", () => {
  const effects = [{ type: "damage", dice: "6", damage_type: "fire" }];
  const blast = { target: "tile", range: 12, area: { shape: "sphere", size: 1 }, effects };
  const roles = { a: { powers: ["blast"] }, B: { left: 19 }, C: HIDDEN, E: HIDDEN };
  const fight = arena("a~..B...CDE", roles, { powers: { blast } });
  assertEquals(ofType(fight.think(), "damaged").map(({ who }) => who), ["B"]);
});

Deno.test("a creature that walks into a hidden foe stops, and strikes it", () => {
  const fight = arena("a..B.C", { B: HIDDEN });
  assertEquals([only(fight.think(2), "attacked").target, fight.picture()], ["B", ["..aB.C"]]);
});

Deno.test("the fallen are left alone", () => {
  const fight = arena("Ca..B");
  Object.assign(fight.who("C"), { hp: 0, life: { state: "stable" } });
  assertEquals(only(fight.think(2), "attacked").target, "B");
});

Deno.test("a foe that slips out of sight before a creature's first turn is followed, and struck if found", () => {
  const fight = arena(`
    b...A
    ####.
    ####.
  `);
  fight.battle.fight.order.length = 0;
  fight.rolling([20, 1], () => joinFight(fight.battle, fight.battle.creatures));
  fight.move(4, 2);
  fight.endTurn();
  assertEquals(only(fight.think(2), "attacked").target, "A");
});

Deno.test("a creature searches where it last saw a foe, once", () => {
  const fight = arena("a....#B");
  fight.battle.fight.order[0]!.lastSeen = { x: 3, y: 0 };
  fight.think();
  fight.endTurn();
  assertEquals([typesOf(fight.think()), fight.picture()], [["turn_began"], ["...a.#B"]]);
});

Deno.test("one who cannot see the foe comes to the help of a packmate who can", () => {
  const fight = arena(`
    ....B.c
    .######
    a######
  `);
  assertEquals(only(fight.think(2), "attacked").target, "B");
});
