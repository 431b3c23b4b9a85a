import { assertEquals } from "@std/assert";
import type { Action } from "../../../../core/rules/combat/actions.ts";
import { withEquipped } from "../../../../core/rules/items/equipment.ts";
import { rollLoot } from "../../../../core/rules/items/loot.ts";
import { type Arena, arena, dice, knack, type Role } from "../../../support/arena.ts";
import { content } from "../../../support/content.ts";
import { only } from "../../../support/events.ts";

/** It heals 2d4+2. */
const DRINK: Action = { type: "use_item", item: "healing_draught" };

function withDraughts(hp: number, role: Role = {}): Arena {
  const fight = arena("Ab", { A: role });
  fight.who("A").hp = hp;
  fight.who("A").bag.push({ item: "healing_draught", count: 3 }, { item: "hatchet", count: 1 });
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
  assertEquals(whyNot(DRINK), "You are unhurt.");
});

Deno.test("the first item in a turn is the bonus action, the second is the action, and there is no third", () => {
  const { act, whyNot, strike } = withDraughts(1);
  act(DRINK, 1, 1);
  assertEquals(whyNot(strike("b")), undefined);
  act(DRINK, 1, 1);
  for (const action of [strike("b"), DRINK]) assertEquals(whyNot(action), "You have used your action this turn.");
});

Deno.test("only a consumable that is carried can be used", () => {
  assertEquals(arena("Ab").whyNot(DRINK), "You have none of that.");
  assertEquals(withDraughts(1).whyNot({ ...DRINK, item: "hatchet" }), "Hatchet is not something to use up.");
});

Deno.test("a two-handed weapon and a shield push each other out", () => {
  const swordAndShield = { main_hand: "rend_sword", off_hand: "round_shield" };
  assertEquals(withEquipped(content, swordAndShield, "main_hand", "shortbow"), { main_hand: "shortbow" });
  assertEquals(withEquipped(content, { main_hand: "shortbow" }, "off_hand", "round_shield"), {
    off_hand: "round_shield",
  });
  assertEquals(withEquipped(content, { main_hand: "rend_sword" }, "off_hand", "round_shield"), swordAndShield);
});

Deno.test("each entry of a loot table takes as many faces of the die as its weight", () => {
  const table = {
    id: "purse",
    entries: [{ weight: 1 }, { weight: 2, fangs: dice("7") }, { weight: 1, item: "sling" }],
  };
  assertEquals([1, 2, 3, 4].map((face) => rollLoot(table, () => face)), [
    { fangs: 0, item: undefined },
    { fangs: 7, item: undefined },
    { fangs: 7, item: undefined },
    { fangs: 0, item: "sling" },
  ]);
});
