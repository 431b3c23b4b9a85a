import { assertEquals } from "@std/assert";
import type { Action } from "../../../../core/rules/combat/actions.ts";
import { rollLoot } from "../../../../core/rules/items/loot.ts";
import { type Arena, arena, knack, type Role } from "../../../support/arena.ts";
import { only } from "../../../support/events.ts";
import { KIT, kitWith } from "../../../support/kit.ts";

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

Deno.test("each entry of a loot table takes as many faces of the die as its weight", () => {
  const entries = [{ weight: 1 }, { weight: 2, fangs: "7" }, { weight: 1, item: "tonic" }];
  const rules = kitWith({ loot_tables: { purse: { entries } } });
  assertEquals([1, 2, 3, 4].map((face) => rollLoot(rules, rules.npc_templates.get("thug")!, () => face)), [
    { fangs: 0 },
    { fangs: 7 },
    { fangs: 7 },
    { fangs: 0, piece: { item: "tonic" } },
  ]);
});

Deno.test("everyday gear on a body is cut for it and seldom sound, and a rare thing is as it was made", () => {
  const found = (rare: boolean, d4: number) => {
    const rules = kitWith({
      items: { vest: { kind: "armor", proficiency: "light", ac: 11, sizes: ["medium"], rare } },
      loot_tables: { purse: { entries: [{ weight: 1, item: "vest" }] } },
      npc_templates: { imp: { size: "small", loot_table: "purse" } },
    });
    return rollLoot(rules, rules.npc_templates.get("imp")!, (sides) => sides === 4 ? d4 : 1).piece;
  };
  assertEquals([1, 2, 4].map((d4) => found(false, d4)?.condition), [undefined, "scuffed", "damaged"]);
  assertEquals([found(false, 1), found(true, 4)], [{ item: "vest", size: "small" }, { item: "vest" }]);
});
