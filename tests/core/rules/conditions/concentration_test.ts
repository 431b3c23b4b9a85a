import { assertEquals } from "@std/assert";
import { type Arena, type Role, SWORD } from "../../../support/arena.ts";
import { inflict, nextRound, unlessSaved, withTrick } from "../../../support/effects.ts";
import { ofType, only } from "../../../support/events.ts";

const KEPT_UP = { concentration: true, range: 10 };

/** A is keeping c slowed, and it is b's turn. */
function concentrating(b: Role = {}): Arena {
  const powers = { ward: { ...KEPT_UP, target: "self", effects: [inflict("hasted")] } };
  const fight = withTrick("bA.c", { ...KEPT_UP, effects: [inflict("slowed")] }, { A: { hp: 60 }, b }, { powers });
  fight.use("trick", "c");
  fight.endTurn();
  return fight;
}

Deno.test("a wound calls for a Constitution save against 10, and failing it ends what was kept up", () => {
  const conditionsAfter = (save: number) => {
    const fight = concentrating();
    fight.attack("A", 15, 1, save);
    return [fight.who("A").concentrating, fight.conditions("c")];
  };
  assertEquals([10, 9].map(conditionsAfter), [["Trick", ["slowed"]], [null, []]]);
});

Deno.test("the DC is half the damage when that is more than 10", () => {
  assertEquals(only(concentrating({ attacks: [{ ...SWORD, damage: "27" }] }).attack("A", 15, 20), "tested").dc, 13);
});

Deno.test("a caster with 5 temporary HP who takes 4 still makes the save", () => {
  const fight = concentrating();
  fight.who("A").tempHp = 5;
  only(fight.attack("A", 15, 1, 9), "concentration_lost");
  assertEquals([fight.who("A").hp, fight.who("A").tempHp], [60, 1]);
});

Deno.test("a blow that does no damage calls for no save", () => {
  assertEquals(ofType(concentrating({ attacks: [{ ...SWORD, damage: "0" }] }).attack("A", 15), "tested"), []);
});

Deno.test("falling, or being unable to act, ends concentration with no save", () => {
  for (const blow of [{ damage: "60" }, { damage: "0", on_hit: [inflict("stunned")] }]) {
    const fight = concentrating({ attacks: [{ ...SWORD, ...blow }] });
    fight.attack("A", 15);
    assertEquals([fight.who("A").concentrating, fight.conditions("c")], [null, []]);
  }
});

Deno.test("only one power is kept up at a time", () => {
  const fight = concentrating();
  fight.endTurn();
  fight.endTurn();
  fight.use("ward");
  assertEquals([fight.who("A").concentrating, fight.conditions("A"), fight.conditions("c")], ["Ward", ["hasted"], []]);
});

Deno.test("concentration ends when what it kept up has run out, or never took hold", () => {
  const fight = concentrating();
  nextRound(fight);
  assertEquals(fight.who("A").concentrating, "Trick");
  nextRound(fight);
  assertEquals(fight.who("A").concentrating, null);
  const resisted = withTrick("Ab", { ...KEPT_UP, effects: [unlessSaved("WIS", [inflict("slowed")])] });
  resisted.use("trick", "b", 20);
  assertEquals(resisted.who("A").concentrating, null);
});

Deno.test("a zone that is kept up goes out with the concentration", () => {
  const trick = { ...KEPT_UP, target: "tile", effects: [{ type: "zone", zone: "mud", rounds: 9 }] };
  const fight = withTrick("bA...", trick, {}, { zones: { mud: { slow: true } } });
  fight.use("trick", { x: 4, y: 0 });
  fight.endTurn();
  assertEquals(fight.battle.fight.zones.length, 1);
  fight.attack("A", 15, 1, 1);
  assertEquals(fight.battle.fight.zones, []);
});
