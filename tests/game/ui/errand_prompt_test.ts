import { assertEquals, assertStringIncludes } from "@std/assert";
import { observe } from "../../../core/mod.ts";
import { DAY, HOUR } from "../../../core/world/clock.ts";
import { withKeys } from "../../../game/input/bindings.ts";
import { errandPrompt } from "../../../game/ui/hud/errand_prompt.ts";
import { startGame } from "../../support/games.ts";

Deno.test("how to walk is told only in the first two hours, even to one who never leaves town", () => {
  const view = observe(startGame());
  const after = (seconds: number) => errandPrompt({ ...view, clock: view.clock + seconds }, false, 0);
  assertStringIncludes(withKeys(after(HOUR) ?? ""), "WASD");
  assertEquals([after(2 * HOUR), after(2 * DAY)], [undefined, undefined]);
});
