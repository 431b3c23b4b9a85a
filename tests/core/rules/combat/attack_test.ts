import { assertAlmostEquals, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import type { RulesEvent } from "../../../../core/rules/events.ts";
import { resolveAttack } from "../../../../core/rules/combat/attack.ts";
import { sheetOf } from "../../../../core/rules/sheet.ts";
import { arena, BOW, knack, SWORD } from "../../../support/arena.ts";
import { ofType, only, typesOf } from "../../../support/events.ts";
import type { Fields } from "../../../support/rules.ts";

const ADVANTAGE: Fields = { type: "advantage", on: "attack" };
const DISADVANTAGE: Fields = { type: "disadvantage", on: "attack" };

Deno.test("an attack hits when the d20 and its bonus meet the armour class", () => {
  assertEquals(only(arena("Ab").attack("b", 9), "attacked").outcome, "miss");
  const fight = arena("Ab");
  assertEquals(only(fight.attack("b", 10, 5), "attacked").outcome, "hit");
  assertEquals(fight.who("b").hp, 20 - (5 + 3));
});

Deno.test("a natural 1 misses and a natural 20 is critical, whatever the armour", () => {
  assertEquals(only(arena("Ab", { b: { ac: 5 } }).attack("b", 1), "attacked").outcome, "miss");
  assertEquals(only(arena("Ab", { b: { ac: 30 } }).attack("b", 19), "attacked").outcome, "miss");
  assertEquals(only(arena("Ab", { b: { ac: 30 } }).attack("b", 20, 1, 1), "attacked").outcome, "critical");
});

Deno.test("a critical hit rolls every die twice and adds the flat bonuses once", () => {
  const fight = arena("Ab", { A: knack({ type: "extra_damage", dice: "1d6+1" }) });
  assertEquals(only(fight.attack("b", 20, 8, 7, 6, 5), "damaged").amount, 8 + 7 + 6 + 5 + 3 + 1);
});

Deno.test("a wider critical range makes a 19 critical, and so a hit", () => {
  const keen = () => arena("Ab", { A: knack({ type: "bonus", to: "crit_range", amount: 1 }), b: { ac: 30 } });
  assertEquals(only(keen().attack("b", 19, 1, 1), "attacked").outcome, "critical");
  assertEquals(only(keen().attack("b", 18), "attacked").outcome, "miss");
});

Deno.test("a penalty can bring damage down to nothing, but never heals", () => {
  const fight = arena("Ab", { A: { attacks: [{ ...SWORD, damage: "1d4-3" }] } });
  assertEquals([fight.odds("b").least, fight.odds("b").most], [0, 1]);
  fight.attack("b", 15, 1);
  assertEquals(fight.who("b").hp, 20);
});

Deno.test("advantage keeps the higher of two dice and disadvantage the lower", () => {
  assertEquals(only(arena("Ab", { A: knack(ADVANTAGE) }).attack("b", 3, 12, 1), "attacked").roll.natural, 12);
  assertEquals(only(arena("Ab", { A: knack(DISADVANTAGE) }).attack("b", 20, 3), "attacked").roll.natural, 3);
});

Deno.test("two advantages and one disadvantage roll one die", () => {
  const fight = arena("Ab", {
    A: knack(ADVANTAGE, ADVANTAGE),
    b: knack({ type: "disadvantage", on: "attacks_against" }),
  });
  const { mode, faces } = only(fight.attack("b", 4), "attacked").roll;
  assertEquals([mode, faces], ["normal", [4]]);
});

Deno.test("the odds shown are the share of all throws of the dice that hit", async () => {
  const faces = Array.from({ length: 20 }, (_, i) => i + 1);
  const edges = fc.constantFrom<Fields[]>([], [ADVANTAGE], [DISADVANTAGE]);
  await fc.assert(
    fc.property(fc.integer({ min: -3, max: 12 }), fc.integer({ min: 5, max: 30 }), edges, (toHit, ac, edge) => {
      const { battle, who, odds } = arena("Ab", {
        A: { ...knack(...edge), attacks: [{ ...SWORD, to_hit: toHit, damage: "0" }] },
        b: { ac },
      });
      const throws = edge.length === 0 ? faces.map((a) => [a]) : faces.flatMap((a) => faces.map((b) => [a, b]));
      const byRule = throws.map((thrown) => (edge[0] === ADVANTAGE ? Math.max : Math.min)(...thrown))
        .filter((face) => face === 20 || (face > 1 && face + toHit >= ac)).length;
      assertAlmostEquals(odds("b").chance, byRule / throws.length);

      const events: RulesEvent[] = [];
      const script = throws.flat();
      const scene = { ...battle, roll: () => script.pop()!, emit: (event: RulesEvent) => events.push(event) };
      const attack = sheetOf(battle.content, who("A").build).attacks[0]!;
      while (script.length > 0) resolveAttack(scene, who("A"), attack, who("b"));
      assertEquals(ofType(events, "attacked").filter(({ outcome }) => outcome !== "miss").length, byRule);
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("armour class is held between 5 and 30", () => {
  const acWith = (amount: number) => arena("Ab", { b: knack({ type: "bonus", to: "ac", amount }) }).odds("b").ac.total;
  assertEquals([acWith(-20), acWith(2), acWith(20)], [5, 16, 30]);
});

Deno.test("a shot is plain within its range, at disadvantage out to its long range, and refused beyond", () => {
  const at = (tiles: number) => arena(`A${".".repeat(tiles - 1)}b`, { A: { attacks: [BOW] } });
  assertEquals([4, 5, 8].map((tiles) => at(tiles).odds("b").edge.disadvantage), [[], ["Long range"], ["Long range"]]);
  assertEquals([8, 9].map(at).map((fight) => fight.whyNot(fight.strike("b"))), [undefined, "Out of range."]);
});

Deno.test("a shot is at disadvantage while any living foe stands beside the archer", () => {
  const fight = arena("cA..b", { A: { attacks: [BOW] } });
  assertEquals(fight.odds("b").mode, "disadvantage");
  fight.who("c").life = { state: "dead" };
  assertEquals(fight.odds("b").mode, "normal");
});

Deno.test("reach is measured between the nearest tiles of two bodies", () => {
  const { whyNot, strike } = arena(
    `b.....
     .AA.c.
     .AA..d`,
    { A: { attacks: [{ ...SWORD, reach_tiles: 2 }] } },
  );
  assertEquals(["b", "c", "d"].map((id) => whyNot(strike(id))), [undefined, undefined, "Out of reach."]);
});

Deno.test("neither blade nor arrow passes between two walls that touch at a corner", () => {
  for (const attack of [SWORD, BOW]) {
    const closed = arena("A# #b", { A: { attacks: [attack] } });
    assertEquals(closed.whyNot(closed.strike("b")), "You see no such foe.");
    const open = arena("A# .b", { A: { attacks: [attack] } });
    assertEquals(open.whyNot(open.strike("b")), undefined);
  }
});

Deno.test("friends, bystanders and the dead are no targets", () => {
  const { who, whyNot, strike } = arena("BAc .de", { c: { allegiance: "neutral" } });
  who("d").life = { state: "dead" };
  for (const id of ["A", "B", "c", "d", "nobody"]) assertEquals(whyNot(strike(id)), "You see no such foe.");
});

Deno.test("an attack takes the turn's one action, hit or miss", () => {
  const fight = arena("Ab");
  assertEquals(typesOf(fight.attack("b", 2)), ["attacked"]);
  assertEquals(fight.whyNot(fight.strike("b")), "You have used your action this turn.");
  assertEquals(fight.whyNot({ type: "dash" }), "You have used your action this turn.");
});

Deno.test("dice for a critical hit alone are rolled once, and not at all on a plain hit", () => {
  const brutal = () => arena("Ab", { A: knack({ type: "critical_damage", dice: "1d6" }), b: { hp: 40 } });
  const { rolled, amount } = only(brutal().attack("b", 20, 8, 7, 6), "damaged");
  assertEquals(rolled.dice.map(({ sides, faces }) => [sides, faces]), [[8, [8, 7]], [6, [6]]]);
  assertEquals(amount, 8 + 7 + 6 + 3);
  assertEquals(only(brutal().attack("b", 19, 8), "damaged").amount, 8 + 3);
});

Deno.test("a bonus die is added to the d20, but cannot save a natural 1", () => {
  const blessed = (ac: number) =>
    arena("Ab", { A: knack({ type: "bonus_die", to: "attack", dice: "1d4" }), b: { ac } });
  assertEquals(only(blessed(14).attack("b", 7, 3, 1), "attacked").outcome, "hit");
  assertEquals(only(blessed(14).attack("b", 7, 2), "attacked").outcome, "miss");
  assertEquals(only(blessed(5).attack("b", 1, 4), "attacked").outcome, "miss");
});

Deno.test("what follows a hit happens after its damage, and never on a miss", () => {
  const venom = { attacks: [{ ...SWORD, on_hit: [{ type: "condition", condition: "poisoned" }] }] };
  assertEquals(typesOf(arena("Ab", { A: venom }).attack("b", 15, 1)), ["attacked", "damaged", "condition_gained"]);
  assertEquals(typesOf(arena("Ab", { A: venom }).attack("b", 2)), ["attacked"]);
});
