import { assert, assertEquals } from "@std/assert";
import { observeJournal } from "../../../../core/play/journal/mod.ts";
import { MOST_FACTS } from "../../../../core/play/journal/state.ts";
import { drawConsequences } from "../../../../core/play/system.ts";
import { learn } from "../../../../core/society/knowledge/beliefs.ts";
import { contradict, contradictionsAmong } from "../../../../core/society/knowledge/catalogue.ts";
import { blaming, factOf } from "../../../../core/society/knowledge/fact.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { startGame } from "../../../support/games.ts";
import { CAPITAL, deed } from "../../../support/townsfolk.ts";
import * as fc from "fast-check";

Deno.test("a full journal drops its oldest deed, and keeps the story", () => {
  const game = startGame({ origin: "smuggler" });
  const story = [...game.state.journal.facts];
  assert(story.length > 0);
  const deeds = Array.from({ length: MOST_FACTS }, () => {
    game.state.clock++;
    const fact = deed(game, "defence", "");
    learn(game, PARTY, fact, "saw", CAPITAL);
    return fact.id;
  });
  drawConsequences(game);
  assertEquals(observeJournal(game).facts.map(({ id }) => id).reverse(), [...story, ...deeds.slice(story.length)]);
});

Deno.test("the index of contradictions finds just what comparing every pair does", () => {
  const game = startGame();
  const defs = [...game.content.facts.values()];
  const lore = defs.filter(({ id, contradicts }) =>
    contradicts.length > 0 || defs.some((it) => it.contradicts.includes(id))
  );
  const accounts = ["theft", "assault"].flatMap((kind) =>
    ["ann", "bob", undefined].map((who) => blaming(deed(game, kind), who))
  );
  let clashes = 0;
  fc.assert(
    fc.property(fc.shuffledSubarray([...lore.map((def) => factOf(def)), ...accounts]), (facts) => {
      const index = contradictionsAmong(game, facts);
      for (const fact of facts) {
        const others = facts.filter((other) => contradict(game, fact, other)).map(({ id }) => id);
        assertEquals(index.get(fact.id), new Set(others));
        clashes += others.length;
      }
    }),
    { seed: 4, numRuns: 100 },
  );
  assert(clashes > 0);
});
