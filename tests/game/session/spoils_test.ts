import { assertEquals } from "@std/assert";
import { type Game, observe, type Point } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { goodsOf, leavePile } from "../../../core/play/surroundings/piles.ts";
import { collect, spoilsIn } from "../../../game/session/spoils.ts";
import { must } from "../../support/games.ts";
import { inField } from "../../support/skirmish.ts";

function drop(game: Game, dx: number, item: string, count = 1): Point {
  const { x, y, level } = heroOf(game).at;
  const at = { x: x + dx, y, level };
  leavePile(game, at, [{ item, count }]);
  return at;
}

Deno.test("Take fetches what a fight dropped and can be lifted, and leaves what lay there before", () => {
  const game = inField();
  drop(game, 3, "old_steel");
  drop(game, -2, "old_steel");
  const [heavy, older] = [drop(game, 4, "old_steel", 999), drop(game, 1, "glowcap")];
  const piles = spoilsIn(observe(game), goodsOf(game, [{ item: "old_steel", count: 1001 }]));
  const steps = collect(game, () => observe(game), piles);
  let step = steps.next();
  for (; !step.done; step = steps.next()) must(game, step.value);
  assertEquals(step.value, [heavy]);
  assertEquals(game.state.piles.map(({ at }) => at), [heavy, older]);
  assertEquals(heroOf(game).bag.find(({ item }) => item === "old_steel")?.count, 2);
});
