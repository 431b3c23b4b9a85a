import { assertEquals } from "@std/assert";
import { arena, BOW, knack, reflex, type Role, SWORD } from "../../../support/arena.ts";
import { harm, nextRound, withTrick } from "../../../support/effects.ts";
import { ofType, only, typesOf } from "../../../support/events.ts";

Deno.test("leaving a foe's reach gives it one attack, before the step", () => {
  const fight = arena("bA...");
  assertEquals(typesOf(fight.move(3, 0, 10, 1)), ["triggered", "attacked", "damaged", "moved", "moved"]);
  assertEquals(fight.who("A").hp, 16);
});

Deno.test("entering reach, and circling within it, provoke nothing", () => {
  const fight = arena("..... A..b. .....");
  for (const [x, y] of [[2, 1], [3, 0], [4, 1], [3, 2]] as const) {
    assertEquals(ofType(fight.move(x, y), "attacked"), []);
  }
});

Deno.test("being pushed out of reach, leaping and Disengage provoke nothing", () => {
  const pushed = withTrick("Ab...", { effects: [{ type: "push", tiles: 2 }] });
  assertEquals(typesOf(pushed.use("trick", "b")), ["power_used", "thrown_about"]);
  const leaping = withTrick("bA...", { target: "tile", effects: [{ type: "leap" }] });
  assertEquals(typesOf(leaping.use("trick", { x: 4, y: 0 })), ["power_used", "thrown_about"]);
  const wary = arena("bA...");
  wary.use("disengage");
  assertEquals(typesOf(wary.move(2, 0)), ["moved"]);
});

Deno.test("Disengage lasts only for the turn in which it is taken", () => {
  const fight = arena("bA...");
  fight.use("disengage");
  nextRound(fight);
  only(fight.move(2, 0, 1), "attacked");
});

Deno.test("a foe has one reaction, which comes back as its turn begins", () => {
  const fight = arena("bA..");
  fight.move(2, 0, 1);
  fight.move(1, 0);
  assertEquals(typesOf(fight.move(2, 0)), ["moved"]);
  fight.move(1, 0);
  nextRound(fight);
  only(fight.move(2, 0, 1), "attacked");
});

Deno.test("a longer reach is left later, and each foe that is left strikes", () => {
  const fight = arena("bA.. c...", { b: { attacks: [{ ...SWORD, reach_tiles: 2 }] } });
  assertEquals([2, 3].map((x) => only(fight.move(x, 0, 1), "attacked").who), ["c", "b"]);
});

Deno.test("a foe with only a bow, or that is dazed or stunned, lets the walker go", () => {
  const roles: Role[] = [{ attacks: [BOW] }, { conditions: ["dazed"] }, { conditions: ["stunned"] }];
  for (const b of roles) assertEquals(typesOf(arena("bA.", { b }).move(2, 0)), ["moved"]);
});

Deno.test("a member can withhold a reaction", () => {
  const fight = arena("Ba.", { B: { gambits: [] } });
  fight.who("B").tactics = { automatic: false, gambits: [], withheld: ["Opportunity attack"] };
  assertEquals(typesOf(fight.move(2, 0)), ["moved"]);
});

Deno.test("a walker who is killed mid-move stays on the tile where it fell, and the next in order follows", () => {
  const fight = arena("b.....d ..A...C", { b: { hp: 4 } });
  fight.endTurn();
  fight.act({ type: "walk", path: [1, 2, 3, 4, 5].map((x) => ({ x, y: 0 })) }, 15, 1);
  assertEquals([fight.who("b").life.state, fight.who("b").at.x, fight.active()], ["dead", 3, "C"]);
});

Deno.test("a walker who is held by the blow goes no further", () => {
  const fight = arena("bA...", {
    b: { attacks: [{ ...SWORD, on_hit: [{ type: "condition", condition: "grappled" }] }] },
  });
  fight.move(4, 0, 15, 1);
  assertEquals(fight.picture(), ["bA..."]);
});

Deno.test("a reaction that pushes away or kills the attacker stops its blow, and the action is still spent", () => {
  for (const effect of [{ type: "push", tiles: 1 }, harm("20")]) {
    const fight = arena(".aB.c", { B: reflex({ on: "attacked", reaction: true, effects: [effect] }) });
    assertEquals([ofType(fight.attack("B"), "attacked"), fight.who("B").hp], [[], 20]);
    assertEquals(fight.active() === "a" ? fight.battle.fight.turn.actions : 0, 0);
  }
});

Deno.test("an archer who is pushed but still in range shoots all the same", () => {
  const b = reflex({ on: "attacked", reaction: true, effects: [{ type: "push", tiles: 1 }] });
  only(arena(".A.b", { A: { attacks: [BOW] }, b }).attack("b", 1), "attacked");
});

Deno.test("a long reach cannot strike at a walker who is unseen", () => {
  const b = { attacks: [{ ...SWORD, reach_tiles: 2 }] };
  const fight = arena("b.A...", { A: knack({ type: "flag", flag: "unseen" }), b });
  assertEquals(ofType(fight.move(5, 0), "attacked"), []);
});
