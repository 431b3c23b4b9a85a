import { assertEquals } from "@std/assert";
import type { Action } from "../../../../core/rules/combat/actions.ts";
import { withEquipped } from "../../../../core/rules/items/equipment.ts";
import { rollLoot } from "../../../../core/rules/items/loot.ts";
import { type Arena, arena, dice, knack, type Role } from "../../../support/arena.ts";
import { only } from "../../../support/events.ts";
import { KIT, kitRules as content } from "../../../support/kit.ts";

/** It heals 2d4+2. */
const DRINK: Action = { type: "use_item", item: "tonic" };

function withDraughts(hp: number, role: Role = {}): Arena {
  const fight = arena("Ab", { A: role }, KIT);
  fight.who("A").hp = hp;
  fight.who("A").bag.push({ item: "tonic", count: 3 }, { item: "blade", count: 1 });
  return fight;
}

Deno.test("a draught heals its dice and the drinker's bonus, and is used up", () => {
  const { act, who } = withDraughts(5, knack({ type: "bonus", to: "healing", amount: "proficiency" }));
  act(DRINK, 3, 4);
  assertEquals([who("A").hp, who("A").bag[0]?.count], [5 + 3 + 4 + 2 + 2, 2]);
});

Deno.test("healing stops at full health, where a draught is refused", () => {
  const { act, whyNot } = withDraughts(18);
  assertEquals(only(act(DRINK, 4, 4), "healed").amount, 2);
  assertEquals(whyNot(DRINK), "A is unhurt.");
});

Deno.test("the first item in a turn is the bonus action, the second is the action, and there is no third", () => {
  const { act, whyNot, strike } = withDraughts(1);
  act(DRINK, 1, 1);
  assertEquals(whyNot(strike("b")), undefined);
  act(DRINK, 1, 1);
  for (const action of [strike("b"), DRINK]) assertEquals(whyNot(action), "You have used your action this turn.");
});

Deno.test("only a consumable that is carried can be used", () => {
  assertEquals(arena("Ab", {}, KIT).whyNot(DRINK), "You have none of that.");
  assertEquals(withDraughts(1).whyNot({ ...DRINK, item: "blade" }), "Blade is not something to use up.");
});

Deno.test("a two-handed weapon and a shield push each other out", () => {
  const swordAndShield = { main_hand: "blade", off_hand: "board" };
  assertEquals(withEquipped(content, swordAndShield, "main_hand", "bow"), { main_hand: "bow" });
  assertEquals(withEquipped(content, { main_hand: "bow" }, "off_hand", "board"), {
    off_hand: "board",
  });
  assertEquals(withEquipped(content, { main_hand: "blade" }, "off_hand", "board"), swordAndShield);
});

Deno.test("each entry of a loot table takes as many faces of the die as its weight", () => {
  const table = {
    id: "purse",
    fallback: false,
    entries: [{ weight: 1 }, { weight: 2, fangs: dice("7") }, { weight: 1, item: "sling" }]
      .map((entry) => ({ ...entry, one_of: [] })),
  };
  assertEquals([1, 2, 3, 4].map((face) => rollLoot(table, () => face)), [
    { fangs: 0, item: undefined },
    { fangs: 7, item: undefined },
    { fangs: 7, item: undefined },
    { fangs: 0, item: "sling" },
  ]);
});
