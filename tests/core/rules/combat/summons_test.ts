import { assertEquals } from "@std/assert";
import { outcomeOf } from "../../../../core/rules/combat/turns.ts";
import { type Arena, power } from "../../../support/arena.ts";
import { inflict, nextRound, withTrick } from "../../../support/effects.ts";
import { ofType, only } from "../../../support/events.ts";
import type { Fields } from "../../../support/rules.ts";

const SPOT = { x: 4, y: 0 };

/** A has just called imps to the right of b. */
function called(count: number, trick: Fields = {}): Arena {
  const fight = withTrick(
    "Ab....... .........",
    { target: "tile", effects: [{ type: "summon", template: "imp", count }], ...trick },
    { A: { left: 4 } },
    {
      npc_templates: { imp: { hp: 3, powers: ["hex"] } },
      powers: { hex: { range: 10, concentration: true, effects: [inflict("slowed")] } },
    },
  );
  fight.use("trick", SPOT);
  return fight;
}

Deno.test("a summoned creature arrives where it was called, on its summoner's side, and acts straight after them", () => {
  const fight = called(1);
  fight.endTurn();
  const { side, name, hp } = fight.who(fight.active());
  assertEquals([fight.picture()[0], side, name, hp], ["Ab..&....", "party", "Imp", 3]);
  fight.endTurn();
  assertEquals(fight.active(), "b");
});

Deno.test("no more than four answer one summoner, and a call that none would answer is refused", () => {
  const fight = called(3);
  nextRound(fight);
  assertEquals(ofType(fight.use("trick", SPOT), "summoned").length, 1);
  nextRound(fight);
  assertEquals(fight.whyNot(power("trick", SPOT)), "No more will answer.");
});

Deno.test("summoned creatures vanish when their summoner falls, and what they kept up goes with them", () => {
  const fight = called(1);
  fight.endTurn();
  fight.use("hex", "b");
  fight.endTurn();
  only(fight.attack("A", 19, 8), "vanished");
  assertEquals([fight.picture()[0], fight.conditions("b")], ["Ab.......", []]);
});

Deno.test("those called by concentration vanish when it breaks", () => {
  const fight = called(2, { concentration: true });
  fight.who("A").hp = 20;
  while (fight.active() !== "b") fight.endTurn();
  assertEquals(ofType(fight.attack("A", 15, 1, 9), "vanished").length, 2);
});

Deno.test("a summoned creature dies at 0 HP, and does not keep a beaten party in the fight", () => {
  const fight = called(1);
  while (fight.active() !== "b") fight.endTurn();
  fight.move(3, 0, 1);
  only(fight.attack(fight.battle.creatures[2]!.id, 15, 1), "died");
  const other = called(1);
  Object.assign(other.who("A"), { hp: 0, life: { state: "stable" } });
  assertEquals(outcomeOf(other.battle), "defeat");
});
