import { assertEquals } from "@std/assert";
import { checkTest, saveTest } from "../../../../core/rules/checks.ts";
import { type Arena, arena, BOW, knack, type Role } from "../../../support/arena.ts";
import { inflict, nextRound, withTrick } from "../../../support/effects.ts";
import { KIT, type Outfit, soldier } from "../../../support/kit.ts";
import type { Fields } from "../../../support/rules.ts";

const FIRST_ROUND: Fields = { test: "first_round" };
const RANGED: Fields = { test: "attack_is", tag: "ranged" };

interface Case {
  readonly map?: string;
  readonly A?: Role;
  readonly b?: Role;
  readonly after?: (fight: Arena) => unknown;
}

/** In each case, whether a bonus to A's damage against b applies. */
function applies(when: Fields, ...cases: Case[]): boolean[] {
  const test = { id: "test", name: "Test", modifiers: [{ type: "bonus", to: "damage", amount: 1, when }] };
  const setup = {
    ...KIT,
    clades: { folk: { traits: [test] } },
    conditions: { test: { kind: "buff", modifiers: test.modifiers } },
    powers: { mend: { target: "ally", effects: [{ type: "heal", dice: "1" }] } },
  };
  return cases.map(({ map = "Ab", A = {}, b = {}, after }) => {
    const fight = arena(map, { A: { conditions: ["test"], ...A }, b }, setup);
    after?.(fight);
    return fight.odds("b").damageBonus.terms.some(({ label }) => label === "Test");
  });
}

/** The predicate holds in the first case, and in none of the others. */
function holdsOnlyInFirst(when: Fields, ...cases: Case[]): void {
  assertEquals(applies(when, ...cases), cases.map((_, index) => index === 0), JSON.stringify(when));
}

function laidLow(state: string): Case {
  return { after: ({ who }) => Object.assign(who("b"), { life: { state, successes: 0, failures: 0 } }) };
}

Deno.test("exactly half is not below half, and one wound is not unhurt", () => {
  holdsOnlyInFirst({ test: "hp_below", who: "target", percent: 50 }, { b: { left: 9 } }, { b: { left: 10 } }, {
    A: { left: 1 },
  });
  const left = (mp: number): Case => ({ A: { mp: 10 }, after: ({ who }) => who("A").mp = mp });
  holdsOnlyInFirst({ test: "mp_below", who: "self", percent: 50 }, left(4), left(5), {});
  holdsOnlyInFirst({ test: "unhurt", who: "self" }, { b: { left: 1 } }, { A: { left: 19 } });
});

Deno.test("the stable are down but not dying, and neither they nor the buffed count as afflicted", () => {
  holdsOnlyInFirst({ test: "down", who: "target" }, laidLow("stable"), {});
  holdsOnlyInFirst({ test: "dying", who: "target" }, laidLow("dying"), laidLow("stable"), {});
  const under = (id: string): Case => ({ b: { conditions: [id] } });
  holdsOnlyInFirst({ test: "afflicted", who: "target" }, under("slowed"), under("hasted"), laidLow("stable"));
  holdsOnlyInFirst({ test: "has_condition", who: "target", condition: "prone" }, under("prone"), under("slowed"));
});

Deno.test("a boss, a healer and an archer are known by what they are and can do", () => {
  const roles = { boss: { boss: true }, healer: { powers: ["mend"] }, archer: { attacks: [BOW] } };
  for (const [role, b] of Object.entries(roles)) holdsOnlyInFirst({ test: "is", who: "target", role }, { b }, {});
});

Deno.test("questions of place count tiles, foes and friends", () => {
  const maps = (...drawn: string[]) => drawn.map((map) => ({ map }));
  holdsOnlyInFirst({ test: "within", tiles: 2 }, ...maps("A.b", "A..b"));
  holdsOnlyInFirst({ test: "foes_near", who: "self", tiles: 1, count: 2 }, ...maps("cAb", "c.Ab", "CAb"));
  holdsOnlyInFirst({ test: "foes_near", who: "target", tiles: 1, count: 2 }, ...maps("A..bc", "cA.b"));
  holdsOnlyInFirst({ test: "ally_beside_target" }, ...maps("AbC", "Ab.C", "Abc"));
  holdsOnlyInFirst({ test: "concealed", who: "self" }, ...maps("c#A=.b", "c.A=.b"));
  holdsOnlyInFirst({ test: "can_manhandle" }, ...maps("Abb .bb", "Abbb .bbb .bbb"));
});

Deno.test("questions of time ask about this round and this turn", () => {
  holdsOnlyInFirst(FIRST_ROUND, {}, { after: nextRound });
  holdsOnlyInFirst({ test: "first_attack" }, {}, { after: ({ attack }) => attack("b", 1) });
  const ran = (x: number, then?: (fight: Arena) => void): Case => ({
    map: "A...b",
    after: (fight) => [fight.move(x, 0), then?.(fight)],
  });
  holdsOnlyInFirst({ test: "moved", tiles: 3 }, ran(3), ran(2), ran(3, nextRound));
});

Deno.test("questions about the attack ask its kind and its damage, and cancelled advantage is none", () => {
  holdsOnlyInFirst(RANGED, { A: { attacks: [BOW] } }, {});
  holdsOnlyInFirst({ test: "damage_is", type: "fire" }, { A: { attacks: [{ ...BOW, type: "fire" }] } }, {});
  const A = knack({ type: "advantage", on: "attack" });
  holdsOnlyInFirst({ test: "has_advantage" }, { A }, {}, { A, b: { conditions: ["dodging"] } });
});

Deno.test("a shield is not armour", () => {
  const wearing = (equipment: Outfit): Case => ({ A: { is: soldier(equipment), conditions: [] } });
  holdsOnlyInFirst({ test: "unarmoured" }, wearing({ off_hand: "board" }), wearing({ body: "jerkin" }));
  holdsOnlyInFirst({ test: "wearing", training: "heavy" }, wearing({ body: "plate" }), wearing({ body: "mail" }));
});

Deno.test("what is in the hands can be asked about, whatever is being attacked with", () => {
  const holding = (equipment: Outfit): Case => ({ A: { is: soldier(equipment), conditions: [] } });
  const blade = { main_hand: "blade" };
  holdsOnlyInFirst({ test: "wielding", tag: "two_handed" }, holding(blade), holding({ ...blade, off_hand: "board" }));
  holdsOnlyInFirst({ test: "wielding", tag: "weapon" }, holding(blade), holding({}));
});

Deno.test("questions combine with all, any and not", () => {
  const both = [FIRST_ROUND, RANGED];
  assertEquals([{ test: "all", of: both }, { test: "any", of: both }].flatMap((when) => applies(when, {})), [
    false,
    true,
  ]);
  holdsOnlyInFirst({ test: "not", of: RANGED }, {}, { A: { attacks: [BOW] } });
});

Deno.test("a bonus can be kept to one ability's saves, or to one skill", () => {
  const { battle, who } = arena("Ab", {
    A: knack(
      { type: "bonus", to: "save", amount: 1, when: { test: "ability_is", ability: "DEX" } },
      { type: "bonus", to: "check", amount: 2, when: { test: "skill_is", skill: "stealth" } },
    ),
  });
  assertEquals((["DEX", "CON"] as const).map((ability) => saveTest(battle, who("A"), ability).bonus.total), [1, 0]);
  assertEquals((["stealth", "DEX"] as const).map((what) => checkTest(battle, who("A"), what).bonus.total), [2, 0]);
});

Deno.test("a condition can single out whoever caused it", () => {
  const when = { test: "not", of: { test: "target_is_source" } };
  const conditions = { goaded: { modifiers: [{ type: "disadvantage", on: "attack", when }] } };
  const fight = withTrick("AbC", { effects: [inflict("goaded")] }, {}, { conditions });
  fight.use("trick", "b");
  fight.endTurn();
  assertEquals([fight.odds("A").mode, fight.odds("C").mode], ["normal", "disadvantage"]);
});

Deno.test("a defender's trait asks about the attack that is coming", () => {
  const b = knack({ type: "bonus", to: "ac", amount: 2, when: RANGED });
  assertEquals(arena("A.b", { A: { attacks: [BOW] }, b }).odds("b").ac.total, 16);
  assertEquals(arena("Ab", { b }).odds("b").ac.total, 14);
});
