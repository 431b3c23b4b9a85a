import { assertEquals } from "@std/assert";
import { checkGambits } from "../../../../core/rules/ai/gambit.ts";
import type { RulesEvent } from "../../../../core/rules/events.ts";
import { arena, BOW, type Role, type Setup } from "../../../support/arena.ts";
import { content } from "../../../support/content.ts";
import { ofType, only, typesOf } from "../../../support/events.ts";
import { type Fields, gambitsOf } from "../../../support/rules.ts";

const MEND = { target: "ally", range: 6, mp: 1, effects: [{ type: "heal", dice: "5" }] };
const POWERS: Setup = {
  powers: {
    mend: MEND,
    quick_mend: { ...MEND, cost: "bonus" },
    zap: { range: 6, mp: 1, effects: [{ type: "damage", dice: "9", damage_type: "lightning" }] },
  },
};
const ATTACK: Fields = { subject: "foe", condition: "any", action: "attack" };
const HEAL: Fields = { subject: "ally", condition: "below_50", action: "heal" };
const RETREAT: Fields = { subject: "self", condition: "below_50", action: "retreat" };

function healer(gambits: Fields[], more: Role = {}): Role {
  return { gambits, mp: 1, powers: ["mend"], ...more };
}

function ranks(events: readonly RulesEvent[]): number[] {
  return ofType(events, "gambit_fired").map(({ rank }) => rank);
}

Deno.test("the first gambit that applies is followed, and is announced before the deed", () => {
  const events = arena("BAc", { A: healer([HEAL, ATTACK]), B: { left: 9 } }, POWERS).think();
  assertEquals(events[0], {
    type: "gambit_fired",
    who: "A",
    rank: 1,
    gambit: "Ally or self, below 50% HP: Best healing power",
  });
  assertEquals([ranks(events), only(events, "healed").who], [[1], "B"]);
  const reversed = arena("BAc", { A: healer([ATTACK, HEAL]), B: { left: 9 } }, POWERS).think(2);
  assertEquals([ranks(reversed), ofType(reversed, "healed")], [[1], []]);
});

Deno.test("a gambit is passed over when its condition fails, or it cannot be paid for", () => {
  assertEquals(ranks(arena("BAc", { A: healer([HEAL, ATTACK]), B: { left: 10 } }, POWERS).think(2)), [2]);
  assertEquals(ranks(arena("BAc", { A: healer([HEAL, ATTACK], { mp: 0 }), B: { left: 9 } }, POWERS).think(2)), [2]);
});

Deno.test("a bonus action leaves the action for a gambit further down", () => {
  const A = healer([HEAL, ATTACK], { powers: ["quick_mend"], mp: 5 });
  assertEquals(ranks(arena("BAc", { A, B: { left: 1 } }, POWERS).think(2)), [1, 2]);
});

Deno.test("a draught raises the fallen as a bonus action, after a walk to them", () => {
  const gambits = [{ subject: "ally", condition: "down", action: "remedy" }, ATTACK];
  const fight = arena("B..A...c", {
    A: { gambits, attacks: [{ ...BOW, range_tiles: [8, 8] }], bag: { healing_draught: 1 } },
  });
  Object.assign(fight.who("B"), { hp: 0, life: { state: "stable" } });
  assertEquals([ranks(fight.think(1, 1, 2)), fight.who("B").hp], [[1, 2], 4]);
});

Deno.test("a gambit's condition picks its subject, and its target may be someone else", () => {
  const struck = (gambit: Fields) => {
    const roles = { A: { gambits: [{ ...ATTACK, ...gambit }] }, c: { hp: 9 }, d: { attacks: [BOW] } };
    return only(arena("d...A.b ....... ......c", roles).think(2), "attacked").target;
  };
  assertEquals(struck({ condition: "archer" }), "d");
  assertEquals(struck({ condition: "archer", target: "nearest_foe" }), "b");
  assertEquals(struck({ subject: "self", target: "weakest_foe" }), "c");
});

Deno.test("attacking spends nothing, where the best attack or power may, and a named power is the one used", () => {
  const play = (gambit: Fields, ...faces: number[]) =>
    typesOf(
      arena("Ab", { A: { gambits: [{ ...ATTACK, ...gambit }], mp: 1, powers: ["zap"] } }, POWERS).think(...faces),
    );
  assertEquals(play({}, 2)[1], "attacked");
  assertEquals(play({ action: "harm" })[1], "power_used");
  assertEquals(play({ action: "power", using: "zap" })[1], "power_used");
});

Deno.test("two attacks under one gambit are announced once", () => {
  const events = arena("Ab", { A: { gambits: [ATTACK], attacks_per_action: 2 } }).think(2, 2);
  assertEquals(ranks(events), [1]);
});

Deno.test("a member whose gambits do not apply stays where it is", () => {
  for (const gambits of [[], [HEAL], [{ ...ATTACK, condition: "boss" }]]) {
    assertEquals(typesOf(arena("A...b", { A: { gambits } }).think()), ["turn_began"]);
  }
});

Deno.test("backing away disengages first, and no later gambit walks back in", () => {
  const fight = arena(".....Ab", { A: { gambits: [RETREAT, ATTACK], left: 5 } });
  assertEquals([only(fight.think(), "power_used").power, fight.picture()], ["Disengage", ["A.....b"]]);
  fight.endTurn();
  assertEquals(typesOf(fight.think()), ["turn_began"]);
});

Deno.test("a member has 12 gambits at most, each of known parts", () => {
  const [attack] = gambitsOf([ATTACK]);
  assertEquals(checkGambits(content, Array(12).fill(attack)), undefined);
  assertEquals(checkGambits(content, Array(13).fill(attack))?.refused, "A member has 12 gambits at most.");
  assertEquals(
    checkGambits(content, [attack!, { ...attack!, condition: "sulking" }])?.refused,
    "Gambit 2 has a part that is missing or unknown.",
  );
});

Deno.test("whatever its class, a member left to its gambits tries to stop a friend from dying", () => {
  for (const { name, gambit_set = "" } of content.classes.values()) {
    const gambits = content.gambit_sets.get(gambit_set)?.gambits ?? [];
    const [binding, striking] = [
      gambits.findIndex(({ using }) => using === "stabilise"),
      gambits.findIndex(({ subject }) => subject === "foe"),
    ];
    assertEquals([name, binding >= 0 && binding < striking], [name, true]);
  }
});
