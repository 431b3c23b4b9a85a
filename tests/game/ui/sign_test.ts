import { assertEquals } from "@std/assert";
import { DAY, HOUR } from "../../../core/world/clock.ts";
import { shutBySign } from "../../../game/ui/dialogs/sign.ts";

function shutAt(hours: readonly [number, number] | undefined, ...times: number[]): boolean[] {
  return times.map((hour) => shutBySign(hours, DAY + hour * HOUR) !== undefined);
}

Deno.test("a shop is marked shut outside the hours on its sign, which may run past midnight", () => {
  assertEquals(shutBySign([7, 19], 20 * HOUR), "Shut until 7:00");
  assertEquals(shutAt([7, 19], 6.9, 7, 18.9, 19), [true, false, false, true]);
  assertEquals(shutAt([18, 2], 17, 23, 1, 2), [true, false, false, true]);
  assertEquals(shutAt(undefined, 3), [false]);
});
