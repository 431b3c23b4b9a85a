import { assertEquals } from "@std/assert";
import { sheetOf } from "../../../core/rules/sheet.ts";
import { arena } from "../../support/arena.ts";
import { harm } from "../../support/effects.ts";

Deno.test("a healer is one of whose powers at least a quarter heal others", () => {
  const jolt = { effects: [harm("1d6")] };
  const mend = { target: "ally", effects: [{ type: "heal", dice: "1d6" }] };
  const powers = { mend, first: jolt, second: jolt, third: jolt, fourth: jolt };
  const rolesWith = (count: number) => {
    const { battle, who } = arena("Ab", { A: { powers: Object.keys(powers).slice(0, count) } }, { powers });
    return sheetOf(battle.content, who("A").build).roles;
  };
  assertEquals([0, 4, 5].map(rolesWith), [[], ["healer"], []]);
});
