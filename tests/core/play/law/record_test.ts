import { assert, assertEquals } from "@std/assert";
import type { Game } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { commitDeed } from "../../../../core/play/law/mod.ts";
import { MOST_DEEDS } from "../../../../core/play/law/old_deeds.ts";
import { hush, learn, tell } from "../../../../core/society/knowledge/beliefs.ts";
import type { Fact } from "../../../../core/society/knowledge/fact.ts";
import { reputationIn, shiftStanding } from "../../../../core/society/standing.ts";
import { DAY } from "../../../../core/world/clock.ts";
import { must, reloaded, startInField } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, holders } from "../../../support/townsfolk.ts";
import { civilians, guards, underArrest } from "./scenes.ts";

function spread(game: Game, from: string, fact: Fact): boolean {
  const isTold = tell(game, from, present(civilians(game)[0]).id, fact, { town: CAPITAL, trust: "real" });
  advance(game, 0);
  return isTold;
}

Deno.test("a settled theft costs two thirds of its 20, whether the town hears before the fine is paid or after", () => {
  for (const name of [0, -40]) {
    for (const isPrompt of [true, false]) {
      const { game, guard, theft } = underArrest();
      shiftStanding(game, "the past", { town: CAPITAL, reputation: name });
      game.state.fangs = 16;
      if (!isPrompt) spread(game, guard.id, theft);
      must(game, { type: "pay_fine" });
      if (isPrompt) spread(game, guard.id, theft);
      assertEquals(reputationIn(game, CAPITAL), name - 13);
    }
  }
});

Deno.test("the oldest deeds are forgotten by everyone at once, but not one with a warrant", () => {
  const game = startInField();
  const deeds = Array.from({ length: MOST_DEEDS + 30 }, () => {
    advance(game, 10);
    return present(commitDeed(game, { role: "trespass" }));
  });
  const [wanted, oldest, witness] = [deeds[0]!, deeds[1]!, present(civilians(game)[1]).id];
  learn(game, present(guards(game)[0]).id, wanted, "saw", CAPITAL);
  learn(game, witness, oldest, "saw", CAPITAL);
  assert(spread(game, witness, oldest));
  for (const who of holders(game, oldest)) hush(game, who, oldest, "paid");
  advance(game, 2 * DAY);
  const { news, standing: { sources } } = game.state.society;
  const kept = [wanted, ...deeds.slice(31)];
  assertEquals(deeds.filter(({ id }) => news[id]), kept);
  assertEquals(deeds.filter(({ matter }) => Object.keys(sources).some((one) => one.includes(matter))), kept);
  const copy = reloaded(game);
  assertEquals(tell(game, witness, present(civilians(game)[2]).id, oldest, { town: CAPITAL, trust: "real" }), false);
  for (const one of [game, copy]) advance(one, DAY);
  assertEquals(copy.state.society, game.state.society);
});
