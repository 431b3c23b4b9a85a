import { assertEquals } from "@std/assert";
import { scoresFrom } from "../../../../core/rules/abilities.ts";
import { joinFight } from "../../../../core/rules/combat/initiative.ts";
import { outcomeOf } from "../../../../core/rules/combat/turns.ts";
import { type Arena, arena, knack, reflex, type Role } from "../../../support/arena.ts";

function withDexterity(score: number): Role {
  return { ability_scores: scoresFrom((ability) => ability === "DEX" ? score : 10) };
}

/** Takes some creatures out of the order, has them roll for a place, and gives the new order. */
function rollIn({ battle, rolling, who }: Arena, ids: string, ...faces: number[]): string {
  const { order } = battle.fight;
  order.splice(0, order.length, ...order.filter(({ id }) => !ids.includes(id)));
  rolling(faces, () => joinFight(battle, [...ids].map(who)));
  return order.map(({ id }) => id).join("");
}

function passRounds(fight: Arena, rounds: number): void {
  for (let turn = 0; turn < rounds * fight.battle.fight.order.length; turn++) fight.endTurn();
}

Deno.test("the highest d20 plus Dexterity modifier goes first", () => {
  assertEquals(rollIn(arena("Abc", { b: withDexterity(16), c: withDexterity(7) }), "Abc", 10, 8, 11), "bAc");
});

Deno.test("a tie goes to the higher Dexterity score, and then to a roll-off", () => {
  assertEquals(rollIn(arena("Ab", { b: withDexterity(11) }), "Ab", 10, 10), "bA");
  assertEquals([1, 2].map((toss) => rollIn(arena("Ab"), "Ab", 10, 10, toss)).sort(), ["Ab", "bA"]);
});

Deno.test("traits add to initiative and give it advantage", () => {
  const quick = knack({ type: "advantage", on: "initiative" }, { type: "bonus", to: "initiative", amount: 2 });
  assertEquals(rollIn(arena("Ab", { b: quick }), "Ab", 15, 1, 14), "bA");
});

Deno.test("a latecomer who rolls high waits for the next round, and the turn in progress goes on", () => {
  const fight = arena("Abc", { c: withDexterity(20) });
  assertEquals(rollIn(fight, "c", 20), "cAb");
  const turns = [fight.active()];
  for (let i = 0; i < 2; i++) {
    fight.endTurn();
    turns.push(fight.active());
  }
  assertEquals([turns, fight.battle.fight.round], [["A", "b", "c"], 2]);
});

Deno.test("a new turn brings back movement, the action and the bonus action", () => {
  const fight = arena("A..b");
  fight.act({ type: "move", to: { x: 2, y: 0 } });
  fight.attack("b", 1);
  passRounds(fight, 1);
  const { movement, actions, bonus } = fight.battle.fight.turn;
  assertEquals([movement, actions, bonus], [6, 1, true]);
});

Deno.test("when B kills A, C is next, and A has no more turns", () => {
  const fight = arena("aBc", { a: { hp: 4 } });
  fight.endTurn();
  fight.attack("a", 15, 1);
  fight.endTurn();
  assertEquals(fight.active(), "c");
  fight.endTurn();
  assertEquals(fight.active(), "B");
});

Deno.test("when someone dies on their own turn, the next in order follows", () => {
  const fight = arena("AbCd");
  fight.endTurn();
  fight.who("b").life = { state: "dead" };
  fight.endTurn();
  assertEquals(fight.active(), "C");
});

Deno.test("the fight is won when the last foe dies", () => {
  const fight = arena("bAc", { b: { hp: 4 }, c: { hp: 4 } });
  fight.attack("b", 15, 1);
  assertEquals(outcomeOf(fight.battle), undefined);
  fight.endTurn();
  fight.endTurn();
  fight.attack("c", 15, 1);
  assertEquals(outcomeOf(fight.battle), "victory");
});

Deno.test("three rounds out of sight and 16 tiles apart break off a fight", () => {
  const outcomeAfter = (rounds: number, tiles: number, between: string) => {
    const fight = arena(`A${between.padEnd(tiles - 1, ".")}b`);
    passRounds(fight, rounds);
    return outcomeOf(fight.battle);
  };
  assertEquals(outcomeAfter(3, 16, "#"), "parted");
  assertEquals(outcomeAfter(2, 16, "#"), undefined);
  assertEquals(outcomeAfter(3, 15, "#"), undefined);
  assertEquals(outcomeAfter(3, 16, "."), undefined);
});

Deno.test("a party that lies dying has not got away, however far off its foes are", () => {
  const fight = arena(`a#${".".repeat(16)}B`);
  Object.assign(fight.who("B"), { hp: 0, life: { state: "dying", successes: 0, failures: 0 } });
  for (const face of [10, 10, 5, 5]) {
    fight.endTurn(face);
    assertEquals(outcomeOf(fight.battle), undefined);
  }
  fight.endTurn(5);
  assertEquals(outcomeOf(fight.battle), "defeat");
});

Deno.test("a fight in which nobody is hurt for twelve rounds is a stalemate", () => {
  const fight = arena("A~b");
  passRounds(fight, 11);
  assertEquals(outcomeOf(fight.battle), undefined);
  passRounds(fight, 1);
  assertEquals(outcomeOf(fight.battle), "stalemate");
});

Deno.test("what happens as a fight begins happens to each who joins it, once", () => {
  const ready = reflex({ on: "fight_start", effects: [{ type: "temp_hp", dice: "1d6" }] });
  const fight = arena("Abc", { b: ready, c: ready });
  rollIn(fight, "c", 5, 4);
  assertEquals([fight.who("b").tempHp, fight.who("c").tempHp], [0, 4]);
});
