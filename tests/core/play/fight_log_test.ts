/** The log and the rules text give their reasons, in plain words. */
import { assertEquals } from "@std/assert";
import { entry } from "../../../core/math/table.ts";
import { narrateRule } from "../../../core/play/narrate/fight.ts";
import { describeCondition } from "../../../core/rules/effects/describe.ts";
import type { RulesEvent } from "../../../core/rules/events.ts";
import { stopped } from "../../../core/rules/words.ts";
import { arena, reflex } from "../../support/arena.ts";
import { content } from "../../support/content.ts";
import { harm, unlessSaved, withTrick } from "../../support/effects.ts";
import { KIT } from "../../support/kit.ts";

function told(events: readonly RulesEvent[]): string[] {
  return events.flatMap((event) => narrateRule(event, { nameOf: (id) => id, inParty: () => false }) ?? [])
    .map(({ text, detail }) => detail ? `${text} [${detail}]` : text);
}

Deno.test("an attack names the source of its edge, and of any change to the AC", () => {
  const attack = (conditions: string[], ...faces: number[]) =>
    told(arena("Ab", { A: { conditions }, b: { conditions: ["sneak_stance"] } }).attack("b", ...faces))[0]!
      .replace(/ \+ 4 .*? =/, " + 4 =");
  assertEquals([attack(["helped"], 3, 5), attack(["helped", "prone"], 3)], [
    "A misses b with Sword. [d20: 5 (advantage from Helped: 3, 5) + 4 = 9 against AC 16 (with +2 Sneak Stance)]",
    "A misses b with Sword. [d20: 3 (advantage from Helped cancels disadvantage from Prone) + 4 = 7 against AC 16 " +
    "(with +2 Sneak Stance)]",
  ]);
});

Deno.test("a natural 1 is told as a fumble, and a 2 as a plain miss", () => {
  const [one, two] = [1, 2].map((face) => told(arena("Ab").attack("b", face))[0]?.split(" [")[0]);
  assertEquals([one, two], ["A fumbles, and misses b with Sword.", "A misses b with Sword."]);
});

Deno.test("damage says what cut or raised it", () => {
  const fight = withTrick("Ab", { effects: [unlessSaved("DEX", [harm("1d6")], { half: true })] }, {
    b: { weaknesses: ["force"] },
  });
  assertEquals(
    told(fight.use("trick", "b", 20, 3)).at(-1),
    "b takes 2 force. [1d6: 3, cut to 1 by the save, raised to 2 by weakness]",
  );
});

Deno.test("harmful ground and a contest are told in sentences", () => {
  const fight = arena("A.b");
  fight.battle.fight.zones = [{ id: "fire", tiles: [{ x: 1, y: 0 }], source: "b", rounds: 1, bound: false }];
  assertEquals(told(fight.move(1, 0, 3))[0], "A is caught by the fire.");
  assertEquals(told(fight.use("grapple", "b", 5, 15))[1], "b tries to resist with Athletics. [d20: 5]");
});

Deno.test("a member slain by massive damage is told why there were no death saves", () => {
  const burst = { target: "tile", area: { shape: "sphere", size: 1 }, effects: [harm("40")] };
  assertEquals(
    told(withTrick("A..Bc..d", burst).use("trick", { x: 3, y: 0 })).filter((line) => line.includes("dies")),
    [
      "B dies outright. [The damage past 0 HP was their most HP or more, which allows no death saves]",
      "c dies.",
    ],
  );
});

Deno.test("a member who dashes for want of a gambit says so, and a foe does not", () => {
  const gambits = [{ subject: "foe", condition: "whenever", action: "attack" }];
  const map = `A${".".repeat(19)}b`;
  assertEquals(told(arena(map, { A: { gambits } }, KIT).think()), [
    "A has no gambit to follow, and makes do.",
    "A dashes.",
  ]);
  assertEquals(told(arena(map).think()), ["A dashes."]);
});

Deno.test("a condition's endings are one sentence, and speed is in tiles", () => {
  const text = (id: string) => describeCondition(content, entry(content.conditions, id)).split(". ");
  assertEquals(
    text("hidden")[1],
    "It ends after you attack, on being hurt, or as your turn ends, when you are in plain view.",
  );
  assertEquals(text("exhausted")[1], "-2 tiles of speed");
});

const BASH = { range: 1, effects: [{ type: "strike", effects: [unlessSaved("STR", [harm("1")])] }] };

Deno.test("what a power adds to a blow goes by the power's name", () => {
  const saves = told(withTrick("Ab", BASH).use("trick", "b", 19, 1, 1)).filter((line) => line.includes("save"));
  assertEquals(saves.map((line) => line.split(" [")[0]), ["b fails the STR save against Trick."]);
});

Deno.test("a foe who surrenders at a blow is spared the rest of it", () => {
  const meek = reflex({ on: "damaged", target: "self", effects: [{ type: "break_nerve" }] });
  const fight = withTrick("Ab", BASH, { b: { alignment: "lawful_good", ...meek } });
  assertEquals(told(fight.use("trick", "b", 19, 1)).at(-1), "b surrenders.");
});

Deno.test("healing that mends nothing goes unsaid", () => {
  const drain = { effects: [harm("1"), { type: "heal", dice: "1", on: "self" }] };
  assertEquals(told(withTrick("Ab", drain).use("trick", "b")).filter((line) => line.includes("regains")), []);
});

Deno.test("a title that asks a question takes no full stop", () => {
  assertEquals(["Where is Ottery?", "Lodgers"].map(stopped), ["Where is Ottery?", "Lodgers."]);
});
