import { assert, assertEquals } from "@std/assert";
import type { Game } from "../../../core/mod.ts";
import { advance } from "../../../core/play/advance.ts";
import { knowledgeOf, learn } from "../../../core/society/knowledge/beliefs.ts";
import { whereIs } from "../../../core/society/people/whereabouts.ts";
import { DAY } from "../../../core/world/clock.ts";
import { seededRoller } from "../../support/commands.ts";
import { must, reloaded, startGame } from "../../support/games.ts";
import { CAPITAL, deed, holders, oneOf, residents } from "../../support/townsfolk.ts";

/** Where everyone in and round the capital is, and what they know. */
function roll(game: Game): unknown[] {
  const near = game.world.settlements.filter(({ id }) => game.abuzz.get(id)?.size || id === CAPITAL);
  return [...near.flatMap(({ id }) => residents(game, id)), ...game.census.folkOf(CAPITAL).people].map((person) => [
    whereIs(game, person),
    Object.fromEntries(knowledgeOf(game, person.id).map(({ fact, belief }) => [fact.id, belief])),
  ]);
}

Deno.test("a day skipped, and a day waited through in small steps and reloads, leave everyone alike", () => {
  const skipped = startGame();
  const fact = deed(skipped, "killing", oneOf(skipped, "farmer").id);
  learn(skipped, oneOf(skipped, "innkeeper").id, fact, "saw", CAPITAL);
  advance(skipped, DAY);
  let waited = reloaded(skipped);
  const [until, dice] = [skipped.state.clock + DAY, seededRoller(1)];
  advance(skipped, DAY);
  while (waited.state.clock < until) {
    must(waited, { type: "wait", until, slice: dice(200) });
    if (dice(200) === 1) waited = reloaded(waited);
  }
  assert(holders(skipped, fact).length > 100);
  const [ours, theirs] = [roll(waited), roll(skipped)];
  assertEquals(ours.length, theirs.length);
  ours.forEach((one, index) => assertEquals(one, theirs[index]));
});
