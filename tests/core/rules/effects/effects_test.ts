import { assertEquals } from "@std/assert";
import { knack, power, SWORD } from "../../../support/arena.ts";
import { harm, health, inflict, nextRound, unlessSaved, withTrick } from "../../../support/effects.ts";
import { ofType, only, typesOf } from "../../../support/events.ts";
import { scores } from "../../../support/kit.ts";
import type { Fields } from "../../../support/rules.ts";

/** Its powers are aimed at +5, and saved against at DC 13. */
const WISE = { ability_scores: scores({ WIS: 16 }) };

function pictureAfter(map: string, effect: Fields, b = {}): string {
  const fight = withTrick(map, { effects: [effect] }, { b });
  fight.use("trick", "b");
  return fight.picture().join(" ");
}

Deno.test("damage with no roll before it always lands, even at disadvantage and through cover", () => {
  const A = { ...WISE, conditions: ["prone"] };
  const fight = withTrick("A.Tb", { effects: [{ ...harm("2d4+1"), bonus: "primary" }] }, { A, b: { ac: 30 } });
  assertEquals(only(fight.use("trick", "b", 2, 3), "damaged").amount, 2 + 3 + 1 + 3);
});

Deno.test("healing raises a fallen ally, and is refused for one who is unhurt", () => {
  const fight = withTrick("AB.c", { target: "ally", effects: [{ type: "heal", dice: "1d8", bonus: "WIS" }] }, {
    A: WISE,
  });
  assertEquals(fight.whyNot(power("trick", "B")), "B is unhurt.");
  Object.assign(fight.who("B"), { hp: 0, life: { state: "dying", successes: 0, failures: 2 } });
  fight.use("trick", "B", 4);
  assertEquals([fight.who("B").hp, fight.who("B").life], [4 + 3, { state: "up" }]);
});

Deno.test("temporary HP do not add up: the larger pool stays", () => {
  const fight = withTrick("Ab", { target: "self", effects: [{ type: "temp_hp", dice: "1d8" }] });
  const pools = [5, 3, 7].map((face) => {
    fight.use("trick", undefined, face);
    nextRound(fight);
    return fight.who("A").tempHp;
  });
  assertEquals(pools, [5, 5, 7]);
});

Deno.test("MP are drained no lower than 0 and restored no higher than their most", () => {
  const effects = [{ type: "drain_mp", dice: "5" }, { type: "restore_mp", dice: "5", on: "self" }];
  const fight = withTrick("Ab", { mp: 2, effects }, { A: { mp: 6 }, b: { mp: 3 } });
  assertEquals(ofType(fight.use("trick", "b"), "mp_changed").map(({ amount }) => amount), [-3, 2]);
  assertEquals([fight.who("A").mp, fight.who("b").mp], [6, 0]);
});

Deno.test("a cure ends only what it names, and is refused where there is none of that", () => {
  const cure = { target: "ally", effects: [{ type: "cure", conditions: ["poisoned", "burning"] }] };
  const fight = withTrick("AB.c", cure, { B: { conditions: ["poisoned", "slowed"] } });
  assertEquals(fight.whyNot(power("trick", "A")), "A has nothing that this would end.");
  fight.use("trick", "B");
  assertEquals(fight.conditions("B"), ["slowed"]);
});

Deno.test("a push goes straight away from the user until a wall, deep water, a corner or a body stops it", () => {
  const pushed = (map: string) => pictureAfter(map, { type: "push", tiles: 2 });
  assertEquals(["Ab...", "Ab.#.", "Ab~..", "Ab.c."].map(pushed), ["A..b.", "A.b#.", "Ab~..", "A.bc."]);
  assertEquals(["A.. .b. ...", "A.. .b# .#."].map(pushed), ["A.. ... ..b", "A.. .b# .#."]);
});

Deno.test("a pull stops beside the user, and the immovable are neither pushed nor pulled", () => {
  assertEquals(["A....b", "A.b"].map((map) => pictureAfter(map, { type: "pull", tiles: 3 })), ["A.b...", "Ab."]);
  const rooted = knack({ type: "flag", flag: "immovable" });
  for (const type of ["push", "pull"]) assertEquals(pictureAfter("A.b.", { type, tiles: 1 }, rooted), "A.b.");
});

Deno.test("a leap clears water and bodies, lands on the near side of a foe, and can be followed by a strike", () => {
  const fight = withTrick("A~c.b.", { effects: [{ type: "leap" }, { type: "strike" }] });
  assertEquals(only(fight.use("trick", "b", 10, 1), "damaged").amount, 1 + 3);
  assertEquals([fight.picture(), fight.battle.fight.turn.movement], [[".~cAb."], 6]);
});

Deno.test("a power can give another action, or the user's speed again", () => {
  const turnAfter = (what: string) => {
    const fight = withTrick("Ab", { cost: "bonus", target: "self", effects: [{ type: "gain", what }] });
    fight.use("trick");
    return [fight.battle.fight.turn.actions, fight.battle.fight.turn.movement];
  };
  assertEquals(["action", "movement"].map(turnAfter), [[2, 6], [1, 12]]);
});

Deno.test("a save is made against 8, proficiency and the user's best ability, with proficiency if it is trained", () => {
  const b = { ability_scores: scores({ CON: 14 }), saves: ["CON"] };
  const cast = (face: number) =>
    withTrick("Ab", { effects: [unlessSaved("CON", [harm("5")])] }, { A: WISE, b }).use("trick", "b", face);
  assertEquals(typesOf(cast(13 - 4)), ["power_used", "tested"]);
  assertEquals(typesOf(cast(13 - 5)), ["power_used", "tested", "damaged"]);
});

Deno.test("a natural 20 or 1 is nothing special on a save", () => {
  const passes = (dc: number, face: number) =>
    only(withTrick("Ab", { effects: [unlessSaved("DEX", [harm("1")], { dc })] }).use("trick", "b", face), "tested")
      .passed;
  assertEquals([passes(21, 20), passes(1, 1)], [false, true]);
});

Deno.test("one who saves for half takes half of the damage and none of the rest", () => {
  const effects = [unlessSaved("DEX", [harm("9"), inflict("prone")], { half: true })];
  const fight = withTrick("Abc", { target: "all_foes", effects });
  fight.use("trick", undefined, 10, 9);
  assertEquals([health(fight, "bc"), fight.conditions("b"), fight.conditions("c")], [[16, 11], [], ["prone"]]);
});

Deno.test("a power's attack adds proficiency and the best ability, and a critical hit doubles its dice", () => {
  const bolt = () => withTrick("A.b", { effects: [{ type: "attack", effects: [harm("1d6+1")] }] }, { A: WISE });
  assertEquals(typesOf(bolt().use("trick", "b", 8)), ["power_used", "attacked"]);
  assertEquals(only(bolt().use("trick", "b", 9, 6), "damaged").amount, 6 + 1);
  assertEquals(only(bolt().use("trick", "b", 20, 6, 5), "damaged").amount, 6 + 5 + 1);
});

Deno.test("a strike is the user's own attack, with more to follow a hit, and is refused out of its reach", () => {
  const smite = (map: string) =>
    withTrick(map, { effects: [{ type: "strike", effects: [harm("1d6")] }] }, {
      A: { attacks: [SWORD] },
      b: { hp: 40 },
    });
  const amounts = (...faces: number[]) =>
    ofType(smite("Ab").use("trick", "b", ...faces), "damaged").map((hit) => hit.amount);
  assertEquals([amounts(9), amounts(10, 2, 6), amounts(20, 2, 2, 6, 6)], [[], [2 + 3, 6], [4 + 3, 12]]);
  assertEquals(smite("A.b").whyNot(power("trick", "b")), "Out of reach.");
});

Deno.test("a check is rolled once, however many it bears on", () => {
  const roar = {
    target: "all_foes",
    effects: [{ type: "check", skill: "intimidation", dc: 12, effects: [harm("1")] }],
  };
  const hurt = (face: number) =>
    ofType(withTrick("Abc", roar, { A: { skills: ["intimidation"] } }).use("trick", undefined, face), "damaged").length;
  assertEquals([9, 10].map(hurt), [0, 2]);
});

Deno.test("in a contest the defender uses its better skill, and wins a tie", () => {
  const trick = {
    effects: [{ type: "contest", skill: "athletics", against: ["athletics", "acrobatics"], effects: [harm("1")] }],
  };
  const wins = (mine: number) =>
    ofType(
      withTrick("Ab", trick, { b: { ability_scores: scores({ DEX: 16 }) } }).use("trick", "b", 10, mine),
      "damaged",
    ).length;
  assertEquals([13, 14].map(wins), [0, 1]);
});

Deno.test("an effect can be turned on its user, and be asked of each target as things then stand", () => {
  const finisher = { ...harm("5"), when: { test: "hp_below", who: "target", percent: 50 } };
  const effects = [harm("2"), finisher, { type: "heal", dice: "1", on: "self" }];
  const fight = withTrick("Abc", { target: "all_foes", effects }, { A: { left: 5 }, b: { left: 11 } });
  fight.use("trick");
  assertEquals(health(fight, "Abc"), [5 + 1, 11 - 2 - 5, 20 - 2]);
});
