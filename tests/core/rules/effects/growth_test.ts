/** The parts of the vocabulary that higher levels lean on. */
import { assertEquals } from "@std/assert";
import { describeTrait } from "../../../../core/rules/effects/describe.ts";
import { describeUse } from "../../../../core/rules/powers/power.ts";
import { sheetOf } from "../../../../core/rules/sheet.ts";
import { arena, knack, type Role } from "../../../support/arena.ts";
import { harm, withTrick } from "../../../support/effects.ts";
import { ofType, only, typesOf } from "../../../support/events.ts";
import { KIT, soldier } from "../../../support/kit.ts";

/** Challenge 5, and so level 5. */
const VETERAN = { xp_award: 1800 };

function triggered(trigger: Record<string, unknown>): Role {
  return { traits: [{ id: "knack", name: "Knack", triggers: [trigger] }] };
}

Deno.test("growing dice gain one for each so many levels after the first, and the text follows", () => {
  const { use, battle: { content } } = withTrick("Ab", { effects: [{ ...harm("1d6"), grows_every: 4 }] }, {
    A: VETERAN,
  });
  assertEquals(only(use("trick", "b", 3, 4), "damaged").amount, 3 + 4);
  const texts = [undefined, 4, 9].map((level) => describeUse({ ...content, level }, content.powers.get("trick")!));
  assertEquals(texts.map((text) => /\dd6/.exec(text)?.[0]), ["1d6", "1d6", "3d6"]);
  assertEquals(texts.map((text) => text.includes("+1d6 every 4 levels")), [true, false, false]);
});

Deno.test("extra damage grows too", () => {
  const fight = arena("Ab", { A: { ...VETERAN, ...knack({ type: "extra_damage", dice: "1d6", grows_every: 2 }) } });
  const { traits: [trait] } = sheetOf(fight.battle.content, fight.who("A").build);
  assertEquals([fight.odds("b").dice[1]?.count, describeTrait({ ...fight.battle.content, level: 5 }, trait!)], [
    3,
    "+3d6 damage with weapon and natural attacks.",
  ]);
});

Deno.test("damage taken is lessened before a save or a resistance halves it, and never below 0", () => {
  const tough = knack({ type: "bonus", to: "damage_taken", amount: -3 }, { type: "resistant", to: ["fire"] });
  const taken = (dice: string) =>
    only(
      withTrick("Ab", { effects: [{ type: "damage", dice, damage_type: "fire" }] }, { b: tough }).use("trick", "b"),
      "damaged",
    ).amount;
  assertEquals(["13", "2"].map(taken), [5, 0]);
});

Deno.test("evasion turns half damage into none on a DEX save, and on no other", () => {
  const taken = (ability: string, face: number) => {
    const blast = { effects: [{ type: "save", ability, dc: 10, half: true, effects: [harm("8")] }] };
    const events = withTrick("Ab", blast, { b: knack({ type: "flag", flag: "evasion" }) }).use("trick", "b", face);
    return ofType(events, "damaged")[0]?.amount;
  };
  assertEquals([taken("DEX", 20), taken("DEX", 1), taken("CON", 20)], [undefined, 8, 4]);
});

Deno.test("a creature that heals as it is felled stays up, but not through massive damage", () => {
  const rally = { on: "felled", once_per: "fight", target: "self", effects: [{ type: "heal", dice: "1" }] };
  const struck = (dice: string) => {
    const fight = withTrick("Abc", { effects: [harm(dice)] }, { b: triggered(rally) });
    return [typesOf(fight.use("trick", "b")).includes("died"), fight.who("b").hp];
  };
  assertEquals([struck("39"), struck("40")], [[false, 1], [true, 0]]);
});

Deno.test("a guard strikes back at whoever hits its ally, and not at one who misses", () => {
  const guard = triggered({ on: "ally_hit", reaction: true, effects: [{ type: "strike" }] });
  const blows = (...faces: number[]) =>
    ofType(arena("bAc", { c: guard }).attack("b", ...faces), "attacked").map(({ who }) => who);
  assertEquals([blows(15, 1, 2), blows(2)], [["A", "c"], ["A"]]);
});

Deno.test("a strike can be made with a natural weapon, though a blade is in hand", () => {
  const jaws = {
    id: "jaws",
    name: "Jaws",
    powers: ["snap"],
    natural_weapon: { name: "Bite", damage: "1d6", type: "piercing" },
  };
  const setup = {
    ...KIT,
    clades: { folk: { traits: [jaws] } },
    powers: { snap: { effects: [{ type: "strike", using: "natural" }] } },
  };
  assertEquals(
    only(arena("Ab", { A: { is: soldier({ main_hand: "blade" }) } }, setup).use("snap", "b", 2), "attacked").weapon,
    "Bite",
  );
});

Deno.test("allies nearby and a larger foe can be asked about", () => {
  const bonusOn = (map: string, when: Record<string, unknown>) =>
    arena(map, { A: knack({ type: "bonus", to: "attack", amount: 1, when }) }).odds("b").bonus.total - 4;
  const packed = { test: "allies_near", who: "self", tiles: 2, count: 1 };
  assertEquals([bonusOn("C.Ab", packed), bonusOn("C..Ab", packed)], [1, 0]);
  assertEquals(["Abb\n.bb", "Ab"].map((map) => bonusOn(map, { test: "target_larger" })), [1, 0]);
});

Deno.test("a leap along a line goes no further than the line, nor through a wall, and counts as moving", () => {
  const charge = { target: "tile", area: { shape: "line", size: 3 }, effects: [{ type: "leap" }] };
  const landing = (map: string) => {
    const { use, who, battle } = withTrick(map, charge);
    use("trick", { x: 200, y: 0 });
    return [who("A").at.x, battle.fight.turn.moved];
  };
  assertEquals([landing("A......b"), landing("A.#....b")], [[3, 3], [1, 1]]);
});

Deno.test("a bonus to damage that asks about the target is added for each target of a power that it holds of", () => {
  const cull = knack({
    type: "bonus",
    to: "damage",
    amount: 2,
    when: { test: "hp_below", who: "target", percent: 100 },
  });
  const { use } = withTrick("Abc", { target: "all_foes", range: 5, effects: [harm("1d6")] }, {
    A: cull,
    c: { left: 19 },
  });
  assertEquals(ofType(use("trick", undefined, 3), "damaged").map(({ amount }) => amount), [3, 5]);
});

Deno.test("a power whose effects hold of none of its targets is refused", () => {
  const finisher = { effects: [{ ...harm("1"), when: { test: "hp_below", who: "target", percent: 50 } }] };
  const refusal = (left: number) =>
    withTrick("Ab", finisher, { b: { left } }).whyNot({ type: "power", power: "trick", target: "b" });
  assertEquals([refusal(20), refusal(5)], ["It would do nothing just now.", undefined]);
});

Deno.test("a change of speed is felt in the same turn", () => {
  const fleet = { kind: "buff", modifiers: [{ type: "bonus", to: "speed_ft", amount: 10 }] };
  const setup = {
    conditions: { fleet },
    powers: { spur: { target: "self", effects: [{ type: "condition", condition: "fleet" }] } },
  };
  const { use, battle } = arena("Ab", { A: { powers: ["spur"] } }, setup);
  use("spur");
  assertEquals(battle.fight.turn.movement, 6 + 2);
});
