import { assertEquals } from "@std/assert";
import type { Action } from "../../../../core/rules/combat/actions.ts";
import { type Arena, arena, knack, type Role } from "../../../support/arena.ts";
import { present } from "../../../support/present.ts";

const NO_WAY = "You cannot get there this turn.";

function move(x: number, y: number): Action {
  return { type: "move", to: { x, y } };
}

/** Makes a move, and gives the tiles of movement that it took. */
function costOf(fight: Arena, x: number, y: number): number {
  const before = fight.battle.fight.turn.movement;
  fight.act(move(x, y));
  return before - fight.battle.fight.turn.movement;
}

Deno.test("30 feet of speed is six tiles, which can be split round an attack", () => {
  const fight = arena("A....... ..b.....");
  assertEquals(fight.whyNot(move(7, 0)), NO_WAY);
  fight.act(move(2, 0));
  fight.attack("b", 1);
  fight.act(move(6, 0), 1);
  assertEquals(fight.whyNot(move(7, 0)), "You have no movement left this turn.");
});

Deno.test("a diagonal step costs one tile", () => {
  assertEquals(costOf(arena(`A...... ${"....... ".repeat(5)} b......`), 6, 6), 6);
});

Deno.test("slow ground costs double to enter, and the way round is taken when it is cheaper", () => {
  assertEquals(costOf(arena("A,,.b"), 3, 0), 5);
  assertEquals(costOf(arena("A,,.b ....."), 3, 0), 3);
  assertEquals(arena("A.,,,b").whyNot(move(4, 0)), NO_WAY);
});

Deno.test("a dash adds the creature's speed, traits included", () => {
  const fight = arena("A.b", { A: knack({ type: "bonus", to: "speed_ft", amount: 5 }) });
  fight.act({ type: "dash" });
  assertEquals([fight.battle.fight.turn.movement, fight.battle.fight.turn.actions], [14, 0]);
});

Deno.test("walls, trees, deep water and the tile underfoot are nowhere to move to", () => {
  const { whyNot } = arena("#AT b~.");
  for (const to of [move(0, 0), move(2, 0), move(1, 1), move(1, 0)]) assertEquals(whyNot(to), NO_WAY);
});

Deno.test("a corner cannot be cut, but a creature can be brushed past", () => {
  assertEquals(arena("A#b #..").whyNot(move(1, 1)), NO_WAY);
  assertEquals(costOf(arena("A#b ..."), 1, 1), 2);
  assertEquals(costOf(arena("Ab c."), 1, 1), 1);
});

Deno.test("the living block the way and the dead do not", () => {
  const fight = arena("Ab.c", { b: { hp: 4 } });
  assertEquals([fight.whyNot(move(1, 0)), fight.whyNot(move(2, 0))], [NO_WAY, NO_WAY]);
  fight.attack("b", 15, 1);
  assertEquals(costOf(fight, 2, 0), 2);
});

Deno.test("a Large body is slowed by the worst ground under it", () => {
  assertEquals(costOf(arena("AA..b AA,.."), 1, 0), 2);
});

Deno.test("a Large body squeezes through a one-tile gap at double cost, and at disadvantage while it is there", () => {
  const fight = arena(`
    AA....b
    AA#....
  `);
  assertEquals(costOf(fight, 2, 0), 4);
  assertEquals(fight.picture(), [
    "..A...b",
    "..#....",
  ]);
  assertEquals(fight.odds("b").edge.disadvantage, ["Squeezing"]);
  assertEquals(costOf(fight, 3, 0), 1);
  assertEquals(fight.picture(), [
    "...AA.b",
    "..#AA..",
  ]);
  assertEquals(fight.odds("b").mode, "normal");
});

Deno.test("a Huge body squeezes through two tiles but not through one", () => {
  assertEquals(costOf(arena("AAA...b AAA.... AAA#..."), 2, 0), 4);
  assertEquals(arena("AAA...b AAA#... AAA#...").whyNot(move(2, 0)), NO_WAY);
});

Deno.test("a body that squeezed past a foe spreads out again when the foe has gone", () => {
  const fight = arena("AA..c AAb..", { b: { hp: 4 } });
  fight.act(move(1, 0));
  fight.attack("b", 15, 15, 1);
  fight.endTurn();
  fight.endTurn();
  assertEquals(fight.picture(), [".AA.c", ".AA.."]);
});

Deno.test("the sure-footed pay nothing more for slow ground", () => {
  assertEquals(costOf(arena("A,,.b", { A: knack({ type: "flag", flag: "sure_footed" }) }), 3, 0), 3);
});

Deno.test("a walk is refused whole if any step of it skips a tile, cuts a corner or cannot be paid for", () => {
  const { whyNot } = arena("A.......b .#.......");
  const walk = (...steps: [number, number][]) => whyNot({ type: "walk", path: steps.map(([x, y]) => ({ x, y })) });
  assertEquals(walk([1, 0], [2, 0], [3, 1]), undefined);
  assertEquals([walk(), walk([2, 0]), walk([1, 0], [2, 1])], [NO_WAY, NO_WAY, NO_WAY]);
  assertEquals(walk([1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0]), NO_WAY);
});

Deno.test("a hidden foe does not show in where one can move, and the walk stops on bumping into it", () => {
  const fight = arena("A..b..", { b: { conditions: ["hidden"] } });
  fight.move(5, 0);
  assertEquals([fight.picture(), fight.battle.fight.turn.movement], [["..Ab.."], 4]);
});

/** B lies in the only doorway. */
function plugged(roles: Record<string, Role> = {}): Arena {
  const fight = arena("..#..... A.B....c ..#.....", roles);
  Object.assign(fight.who("B"), { hp: 0, life: { state: "stable" } });
  return fight;
}

Deno.test("a fallen friend is hauled back out of a doorway, at three times the cost of the step", () => {
  const fight = plugged();
  assertEquals(costOf(fight, 3, 1), 5);
  assertEquals(fight.picture()[1], ".B.A...c");
});

Deno.test("gambits find the way past a fallen friend", () => {
  const fight = plugged({ A: { gambits: [{ subject: "foe", condition: "any", action: "attack" }] } });
  fight.think();
  assertEquals([fight.who("A").at.x > 2, fight.who("B").at.x], [true, 1]);
});

Deno.test("nobody changes places with a friend who stands, or a foe who has fallen", () => {
  assertEquals(arena("AB.c").whyNot(move(2, 0)), NO_WAY);
  const fight = arena("Ab.c");
  Object.assign(fight.who("b"), { hp: 0, life: { state: "stable" } });
  assertEquals(fight.whyNot(move(2, 0)), NO_WAY);
});

Deno.test("gambits do not forget a foe behind a door because a friend stood in it", () => {
  const fight = arena("..#... A.B..c ..#...", {
    A: { gambits: [{ subject: "foe", condition: "any", action: "attack" }] },
    c: { conditions: ["hidden"] },
  });
  const [memory] = fight.battle.fight.order;
  Object.assign(present(memory), { lastSeen: { x: 4, y: 1 } });
  fight.think();
  assertEquals(memory?.lastSeen, { x: 4, y: 1 });
});
