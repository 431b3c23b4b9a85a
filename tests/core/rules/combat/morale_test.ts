import { assertEquals } from "@std/assert";
import { combatantOf } from "../../../../core/rules/combat/fight.ts";
import { checkAcceptTruce, testMorale } from "../../../../core/rules/combat/morale.ts";
import { outcomeOf } from "../../../../core/rules/combat/turns.ts";
import { isRefusal } from "../../../../core/rules/refusal.ts";
import { type Arena, arena, power, type Role } from "../../../support/arena.ts";
import { only, typesOf } from "../../../support/events.ts";

/** Below 35% of 20 HP. With a morale of 5, a d20 of 10 keeps its nerve. */
const SHAKEN: Role = { left: 6, xp_award: 80, alignment: "neutral" };

function nerveTest(fight: Arena, ...faces: number[]): string[] {
  return typesOf(fight.rolling(faces, () => testMorale(fight.battle, fight.who("b"))));
}

/** Gives the reason against, or else accepts. */
function accept({ battle }: Arena, purse: { fangs: number }): string | void {
  const checked = checkAcceptTruce(battle, purse);
  return isRefusal(checked) ? checked.refused : checked();
}

Deno.test("a badly hurt foe tests its nerve once in a fight, and one less hurt does not", () => {
  const fight = arena("Ab", { b: SHAKEN });
  assertEquals([nerveTest(fight, 10), nerveTest(fight)], [["tested"], []]);
  assertEquals(nerveTest(arena("Ab", { b: { ...SHAKEN, left: 7 } })), []);
});

Deno.test("an unhurt foe tests its nerve once half of its band is out", () => {
  const fight = arena("Abcde", { b: { alignment: "neutral" } });
  fight.who("c").life = { state: "dead" };
  assertEquals(nerveTest(fight), []);
  fight.who("d").life = { state: "dead" };
  assertEquals(nerveTest(fight, 10), ["tested"]);
});

Deno.test("by its alignment, a foe whose nerve fails surrenders, offers terms or runs", () => {
  const broken = ["lawful_good", "neutral", "chaotic_evil"].map((alignment) =>
    nerveTest(arena("Ab", { b: { ...SHAKEN, alignment } }), 9)[1]
  );
  assertEquals(broken, ["surrendered", "truce_offered", "routed"]);
});

Deno.test("a boss, those it leads, and a brigand with no alignment fight to the end", () => {
  assertEquals(nerveTest(arena("Ab", { b: { ...SHAKEN, boss: true } })), []);
  assertEquals(nerveTest(arena("Abc", { b: SHAKEN, c: { boss: true } })), []);
  assertEquals(nerveTest(arena("Ab", { b: { left: 1 } })), []);
});

Deno.test("a beast runs below a quarter of its health, without a roll", () => {
  const beast = (left: number) => nerveTest(arena("Ab", { b: { behavior: "wild_animal", left } }));
  assertEquals([beast(5), beast(4)], [[], ["routed"]]);
});

Deno.test("one who has surrendered is no target, and if it was the last the fight is won", () => {
  const fight = arena("Ab", { b: { ...SHAKEN, alignment: "lawful_good" } });
  nerveTest(fight, 1);
  assertEquals([fight.whyNot(fight.strike("b")), outcomeOf(fight.battle)], ["You see no such foe.", "victory"]);
});

Deno.test("terms that are accepted pay once, and all the band that can reason gives up", () => {
  const fight = arena("Abcd", { b: SHAKEN, c: { alignment: "chaotic_evil" } });
  const purse = { fangs: 0 };
  assertEquals(accept(fight, purse), "Nobody is offering terms.");
  nerveTest(fight, 1);
  assertEquals([accept(fight, purse), accept(fight, purse)], [undefined, "Nobody is offering terms."]);
  assertEquals([purse.fangs, [..."bcd"].map((id) => fight.who(id).side)], [80 / 8, ["neutral", "neutral", "hostile"]]);
});

Deno.test("any attack by the party, even a miss, withdraws the terms", () => {
  const fight = arena("Ab", { b: SHAKEN });
  nerveTest(fight, 1);
  fight.attack("b", 1);
  assertEquals(accept(fight, { fangs: 0 }), "Nobody is offering terms.");
});

Deno.test("a toll ends the fight for those who can pay it", () => {
  const fight = arena("Ab");
  fight.battle.fight.offer = { from: "b", fangs: -12 };
  assertEquals(accept(fight, { fangs: 11 }), "They want 12 fangs, and you have 11.");
  const purse = { fangs: 12 };
  accept(fight, purse);
  assertEquals([purse.fangs, outcomeOf(fight.battle)], [0, "truce"]);
});

Deno.test("Parley breaks the nerve of a foe below half health who loses at Persuasion", () => {
  const talk = (b: Role) => arena("A..b", { b: { alignment: "chaotic_evil", left: 9, ...b } });
  only(talk({}).use("parley", "b", 10, 11), "routed");
  const unmoved = talk({});
  unmoved.use("parley", "b", 10, 10);
  assertEquals(combatantOf(unmoved.battle.fight, unmoved.who("b"))?.nerve, "steady");
  assertEquals(
    [{ left: 10 }, { boss: true }, { alignment: undefined }].map((b) => talk(b).whyNot(power("parley", "b"))),
    [
      "Only when the target is below 50% health.",
      "b is past reasoning with.",
      "b is past reasoning with.",
    ],
  );
});

Deno.test("Flee is a Dexterity check against 10, and 2 more for each foe in sight after the first", () => {
  const dcIn = (map: string) => only(arena(map).use("flee", undefined, 1), "tested").dc;
  assertEquals(["Ab", "Abcd", "Abc#d", "A#b"].map(dcIn), [10, 14, 12, 10]);
  const fight = arena("Abc");
  fight.use("flee", undefined, 11);
  assertEquals([outcomeOf(fight.battle), fight.battle.fight.turn.actions], [undefined, 0]);
  const lucky = arena("Abc");
  lucky.use("flee", undefined, 12);
  assertEquals(outcomeOf(lucky.battle), "fled");
});

Deno.test("there is no fleeing from a boss, even round a corner, or while held", () => {
  assertEquals(arena("A#b", { b: { boss: true } }).whyNot(power("flee")), "There is no fleeing from a boss.");
  const held = arena("Ab", { A: { conditions: ["restrained"] } }, { opening: [1] });
  assertEquals(held.whyNot(power("flee")), "A is restrained.");
});
