/** Where conditions meet each other, and the rest of a turn. */
import { assertEquals } from "@std/assert";
import { arena, knack, power } from "../../../support/arena.ts";
import { inflict, nextRound, withTrick } from "../../../support/effects.ts";
import { only } from "../../../support/events.ts";
import { KIT, soldier } from "../../../support/kit.ts";

const CHARGE = [{ subject: "foe", condition: "whenever", action: "attack" }];

Deno.test("a user caught in its own sleep loses all of it, and leaves nobody asleep", () => {
  const haze = {
    target: "tile",
    area: { shape: "sphere", size: 1 },
    concentration: true,
    effects: [inflict("asleep")],
  };
  const fight = withTrick("Abc", haze);
  only(fight.use("trick", { x: 1, y: 0 }), "concentration_lost");
  assertEquals([fight.who("A").concentrating, [..."Abc"].flatMap(fight.conditions)], [null, []]);
});

Deno.test("nobody spends an action on a condition for the fallen", () => {
  const fight = arena("AB..c");
  Object.assign(fight.who("B"), { hp: 0, life: { state: "stable" } });
  assertEquals(fight.whyNot(power("help", "B")), "B is down.");
});

Deno.test("an attack from hiding has advantage, even from beside the foe", () => {
  assertEquals(arena("Ab", { A: { conditions: ["hidden"] } }).odds("b").mode, "advantage");
});

Deno.test("Dodge does nothing for one who cannot act", () => {
  const mode = (...conditions: string[]) => arena("Ab", { b: { conditions } }).odds("b").mode;
  assertEquals([mode("dodging"), mode("dodging", "stunned")], ["disadvantage", "normal"]);
});

Deno.test("a slip before the action spoils this turn, and one after it the next", () => {
  const slipping = (dodgeFirst: boolean) => {
    const fight = arena("A.....b");
    fight.battle.fight.zones = [{ id: "slick", tiles: [{ x: 1, y: 0 }], source: "b", rounds: 1, bound: false }];
    if (dodgeFirst) fight.use("dodge");
    fight.move(1, 0, ...dodgeFirst ? [1, 1] : [1]);
    const now = fight.conditions("A").includes("prone");
    nextRound(fight);
    return [now, fight.conditions("A").includes("prone")];
  };
  assertEquals([slipping(false), slipping(true)], [[true, false], [true, true]]);
});

Deno.test("pushing a shield off with a two-handed weapon takes the action", () => {
  const actionsAfter = (item: string) => {
    const is = soldier({ main_hand: "blade", off_hand: "board" });
    const fight = arena("A...b", { A: { is, bag: { [item]: 1 } } }, KIT);
    fight.act({ type: "equip", item });
    return fight.battle.fight.turn.actions;
  };
  assertEquals([actionsAfter("bow"), actionsAfter("knife")], [0, 1]);
});

Deno.test("a member on gambits who is held out of reach breaks free, and then closes in", () => {
  const fight = arena("A.bb ..bb", { A: { gambits: CHARGE, conditions: ["grappled"] } }, KIT);
  const events = fight.think(12);
  only(events, "improvised");
  assertEquals([only(events, "power_used").power, fight.conditions("A")], ["Break free", []]);
  assertEquals(fight.picture()[0], ".Abb");
});

Deno.test("the AI counts its walk toward a bonus for moving", () => {
  const jab = { name: "Jab", to_hit: 4, damage: "1d8+3", type: "piercing" };
  const charge = { name: "Charge", to_hit: 4, damage: "1d8", type: "bludgeoning" };
  const when = { test: "all", of: [{ test: "moved", tiles: 3 }, { test: "damage_is", type: "bludgeoning" }] };
  const A = { attacks: [jab, charge], ...knack({ type: "bonus", to: "damage", amount: 6, when }) };
  const weapons = ["A...b", "A..b"].map((map) => only(arena(map, { A }).think(1), "attacked").weapon);
  assertEquals(weapons, ["Charge", "Jab"]);
});
