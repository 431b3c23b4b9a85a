import { assertEquals } from "@std/assert";
import { heal } from "../../../../core/rules/combat/health.ts";
import { outcomeOf } from "../../../../core/rules/combat/turns.ts";
import { tally } from "../../../../core/rules/tally.ts";
import { type Arena, arena, knack, type Role, SWORD } from "../../../support/arena.ts";
import { typesOf } from "../../../support/events.ts";

const PIKE: Role = { attacks: [{ ...SWORD, reach_tiles: 2 }] };

/** B has just been struck down by a, whose turn it still is. Each end of a's turn brings one death save. */
function felled(role: Role = {}, forgiving = false): Arena {
  const fight = arena("a.B", { a: PIKE, B: role }, { forgiving });
  fight.who("B").hp = 1;
  fight.attack("B", 15, 1);
  return fight;
}

function afterSaves(...faces: number[]): Arena {
  const fight = felled();
  for (const face of faces) fight.endTurn(face);
  return fight;
}

Deno.test("at 0 HP a foe dies, but a member of the party falls and the fight goes on", () => {
  assertEquals(typesOf(arena("Ab", { b: { hp: 4 } }).attack("b", 15, 1)), ["attacked", "damaged", "died"]);
  const { who, battle } = felled();
  assertEquals([who("B").hp, who("B").life], [0, { state: "dying", successes: 0, failures: 0 }]);
  assertEquals(outcomeOf(battle), undefined);
});

Deno.test("a blow kills outright when what is left over equals the victim's full health", () => {
  const stateAfter = (face: number) => {
    const fight = arena("aB", { B: { hp: 5 } });
    fight.attack("B", 15, face);
    return fight.who("B").life.state;
  };
  assertEquals([stateAfter(6), stateAfter(7)], ["dying", "dead"]);
});

Deno.test("a death save passes on 10, fails on 9, and is all that the dying do with their turn", () => {
  const fight = afterSaves(10, 9);
  assertEquals(fight.who("B").life, { state: "dying", successes: 1, failures: 1 });
  assertEquals(fight.active(), "a");
});

Deno.test("three successes leave the fallen stable at 0 HP, and three failures dead", () => {
  const stable = afterSaves(10, 2, 15, 3, 19);
  assertEquals([stable.who("B").life, stable.who("B").hp], [{ state: "stable" }, 0]);
  const dead = afterSaves(9, 12, 2, 5);
  assertEquals(dead.who("B").life, { state: "dead" });
  assertEquals([outcomeOf(stable.battle), outcomeOf(dead.battle)], ["defeat", "defeat"]);
});

Deno.test("a natural 1 is two failures", () => {
  assertEquals(afterSaves(1).who("B").life, { state: "dying", successes: 0, failures: 2 });
  assertEquals(afterSaves(5, 5, 1).who("B").life, { state: "dead" });
});

Deno.test("on a natural 20 the fallen rise with 1 HP and take their turn", () => {
  const fight = afterSaves(5, 5, 20);
  assertEquals([fight.who("B").life, fight.who("B").hp, fight.active()], [{ state: "up" }, 1, "B"]);
});

Deno.test("advantage on death saves keeps the better die", () => {
  const fight = felled(knack({ type: "advantage", on: "death_save" }));
  fight.endTurn(1, 10);
  assertEquals(fight.who("B").life, { state: "dying", successes: 1, failures: 0 });
});

Deno.test("a wound at 0 HP is a failure, and a critical one is two", () => {
  const wounded = (...faces: number[]) => {
    const fight = afterSaves(10);
    fight.attack("B", ...faces);
    return fight.who("B").life;
  };
  assertEquals(wounded(15, 15, 1), { state: "dying", successes: 1, failures: 1 });
  assertEquals(wounded(20, 20, 1, 1), { state: "dying", successes: 1, failures: 2 });
});

Deno.test("the stable roll no more saves, until a wound sets them dying again: from beside them, any hit is critical", () => {
  const fight = arena("aBC");
  Object.assign(fight.who("B"), { hp: 0, life: { state: "stable" } });
  fight.endTurn();
  fight.endTurn();
  fight.attack("B", 2, 15, 1, 1);
  assertEquals(fight.who("B").life, { state: "dying", successes: 0, failures: 2 });
});

Deno.test("healing raises the fallen and clears both counts", () => {
  const fight = afterSaves(5, 5, 15);
  heal(fight.battle, fight.who("B"), { dice: [], bonus: tally([]), total: 3 });
  assertEquals([fight.who("B").life, fight.who("B").hp], [{ state: "up" }, 3]);
  fight.attack("B", 15, 1);
  assertEquals(fight.who("B").life, { state: "dying", successes: 0, failures: 0 });
});

Deno.test("healing does not raise the dead", () => {
  const fight = afterSaves(1, 1);
  heal(fight.battle, fight.who("B"), { dice: [], bonus: tally([]), total: 3 });
  assertEquals([fight.who("B").life, fight.who("B").hp], [{ state: "dead" }, 0]);
});

Deno.test("a wound at 0 HP that equals the victim's full health kills outright", () => {
  const fight = felled({ hp: 11 });
  fight.endTurn(10);
  fight.attack("B", 15, 15, 8);
  assertEquals(fight.who("B").life, { state: "dead" });
});

Deno.test("in a forgiving game a member is only knocked out, by however great a blow, and takes no further harm", () => {
  const fight = arena("aBC", { B: { hp: 2 } }, { forgiving: true });
  fight.attack("B", 20, 8, 8);
  assertEquals(fight.who("B").life, { state: "stable" });
  fight.endTurn();
  fight.endTurn();
  assertEquals(typesOf(fight.attack("B", 20, 20, 8, 8)), ["attacked"]);
  assertEquals([fight.who("B").life, outcomeOf(felled({}, true).battle)], [{ state: "stable" }, "defeat"]);
});
