import { assertEquals } from "@std/assert";
import type { Action } from "../../../../core/rules/combat/actions.ts";
import { type Arena, arena, power } from "../../../support/arena.ts";
import { harm, nextRound, withTrick } from "../../../support/effects.ts";
import { only } from "../../../support/events.ts";
import { KIT, scores, soldier } from "../../../support/kit.ts";

const NO_ACTION = "You have used your action this turn.";
const NO_BONUS = "You have used your bonus action this turn.";

function blow(attack: string): Action {
  return { type: "attack", attack, target: "b" };
}

function withKnives(map: string, changes = {}): Arena {
  const is = soldier({ main_hand: "knife", off_hand: "knife" }, changes);
  return arena(map, { A: { is, bag: { knife: 1, bow: 1, blade: 1, board: 1, mail: 1 } } }, KIT);
}

Deno.test("an action, a bonus action and a free power can each be used once in a turn", () => {
  const refusals = ["action", "bonus", "free"].map((cost) => {
    const fight = withTrick("Ab", { cost, effects: [harm("1")] });
    fight.use("trick", "b");
    const refused = [fight.whyNot(power("trick", "b")), fight.whyNot(fight.strike("b"))];
    nextRound(fight);
    assertEquals(fight.whyNot(power("trick", "b")), undefined);
    return refused;
  });
  assertEquals(refusals, [[NO_ACTION, NO_ACTION], [NO_BONUS, undefined], ["It is ready in 1 round.", undefined]]);
});

Deno.test("a refused choice costs nothing", () => {
  const fight = withTrick("A..b", { range: 2, mp: 2, effects: [harm("1")] }, { A: { mp: 2 } });
  const before = structuredClone([fight.battle.fight, fight.battle.creatures]);
  assertEquals([fight.whyNot(power("trick", "b")), fight.whyNot(fight.strike("b"))], [
    "Out of range.",
    "Out of reach.",
  ]);
  assertEquals([fight.battle.fight, fight.battle.creatures], before);
});

Deno.test("an action that gives two attacks can be split between foes, but the second cannot become anything else", () => {
  const fight = arena("bAc", { A: { attacks_per_action: 2 } });
  fight.attack("b", 1);
  assertEquals(fight.whyNot({ type: "dash" }), NO_ACTION);
  fight.attack("c", 1);
  assertEquals(fight.whyNot(fight.strike("b")), NO_ACTION);
});

Deno.test("a second light weapon strikes after the first, as the bonus action, without the ability's damage", () => {
  const fight = withKnives("Ab");
  assertEquals(fight.whyNot(blow("off_hand")), "Attack with the other hand first.");
  assertEquals(only(fight.act(blow("main_hand"), 9, 2), "damaged").amount, 2 + 3);
  assertEquals(only(fight.act(blow("off_hand"), 9, 2), "damaged").amount, 2);
  assertEquals(fight.whyNot(blow("off_hand")), NO_BONUS);
});

Deno.test("the off hand still suffers an ability's penalty, and needs a light weapon in the main hand", () => {
  const feeble = withKnives("Ab", { scores: scores({ STR: 8, DEX: 8 }) });
  feeble.act(blow("main_hand"), 1);
  assertEquals(only(feeble.act(blow("off_hand"), 19, 4), "damaged").amount, 4 - 1);
  const heavy = arena("Ab", { A: { is: soldier({ main_hand: "blade", off_hand: "knife" }) } }, KIT);
  assertEquals(heavy.whyNot(blow("off_hand")), "You have no such attack.");
});

Deno.test("a thrown weapon has range bands, and leaves the hand whether it hits or misses", () => {
  const fight = withKnives("A....b");
  assertEquals(only(fight.act(blow("thrown"), 19, 2), "attacked").roll.mode, "disadvantage");
  nextRound(fight);
  assertEquals(only(fight.act(blow("thrown"), 19, 9, 4), "damaged").amount, 4 + 3);
  nextRound(fight);
  assertEquals([fight.whyNot(blow("thrown")), fight.battle.fight.thrown.length], ["You have no such attack.", 2]);
});

Deno.test("teeth strike with Strength whatever is in the hands, and a fist does 1 and Strength", () => {
  const jaws = { id: "jaws", name: "Jaws", natural_weapon: { name: "Bite", damage: "1d6", type: "piercing" } };
  const setup = { ...KIT, clades: { folk: { traits: [jaws] } } };
  const bite = arena("Ab", { A: { is: soldier({ main_hand: "bow" }) } }, setup).act(blow("jaws"), 9, 6);
  assertEquals([only(bite, "damaged").amount, only(bite, "damaged").damageType], [6 + 3, "piercing"]);
  assertEquals(only(arena("Ab", { A: { is: soldier() } }, KIT).attack("b", 9), "damaged").amount, 1 + 3);
});

Deno.test("one change of weapon is free, a second or a shield takes the action, and armour cannot be changed", () => {
  const equip = (item: string): Action => ({ type: "equip", item });
  const actionsAfter = (...items: string[]) => {
    const fight = withKnives("Ab");
    for (const item of items) fight.act(equip(item));
    return fight.battle.fight.turn.actions;
  };
  assertEquals([actionsAfter("bow"), actionsAfter("bow", "blade"), actionsAfter("board")], [1, 0, 0]);
  assertEquals(withKnives("Ab").whyNot(equip("mail")), "There is no time to put that on in a fight.");
});
