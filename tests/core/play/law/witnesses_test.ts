import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { observe } from "../../../../core/mod.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { type Act, commitDeed, previewCrimes } from "../../../../core/play/law/mod.ts";
import { beliefOf } from "../../../../core/society/knowledge/beliefs.ts";
import { blaming } from "../../../../core/society/knowledge/fact.ts";
import { stressOf } from "../../../../core/society/people/minds.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { only } from "../../../support/events.ts";
import { beside, build, startInField } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { holders, skipTo } from "../../../support/townsfolk.ts";
import { aloneWith, civilians, stand } from "./scenes.ts";

const THEFT: Act = { role: "theft", thing: "a spoon" };

Deno.test("a deed moves alignment once, and the party knows that it did it", () => {
  const game = startInField();
  const fact = present(commitDeed(game, THEFT));
  commitDeed(game, THEFT);
  const { law, good } = game.state.society.standing;
  assertEquals([law, good, holders(game, fact), beliefOf(game, "hero", fact)?.how], [-55, -5, ["hero"], "did"]);
});

Deno.test("a deed is seen from 12 tiles by day, from 4 in the dark, and from 12 by a lamp", () => {
  for (const [hour, lamp, furthest] of [[12, false, 12], [23, false, 4], [23, true, 12]] as const) {
    const game = startInField();
    skipTo(game, hour);
    if (lamp) build(game, beside(game, 0, 2), "lamp");
    const [near, far] = civilians(game);
    stand(game, near!, beside(game, furthest, 0));
    stand(game, far!, beside(game, -furthest - 1, 0));
    assertEquals(holders(game, present(commitDeed(game, THEFT))), ["hero", near!.id]);
  }
});

Deno.test("a witness is shaken, and is named to the party", () => {
  const [game, witness] = aloneWith();
  const before = stressOf(game, witness);
  game.events = [];
  commitDeed(game, { ...THEFT, cry: "cry_thief" });
  assertEquals(only(game.events, "deed_done").seenBy, [witness.id]);
  assertEquals([only(game.events, "spoke").who, stressOf(game, witness)], [witness.id, before + 20]);
});

Deno.test("someone behind a wall learns that it was done but not by whom, and the party is none the wiser", () => {
  const [heard, unheard] = [true, false].map((isThere) => {
    const game = startInField();
    for (let dy = -4; dy <= 4; dy++) build(game, beside(game, 1, dy), "stone_wall");
    const hearer = stand(game, civilians(game)[0]!, beside(game, isThere ? 2 : 40, 0));
    const fact = present(commitDeed(game, { ...THEFT, noise: 10 }));
    assertEquals(holders(game, fact), ["hero"]);
    assertEquals(holders(game, blaming(fact, undefined)), isThere ? [hearer.id] : []);
    game.sight = undefined;
    return observe(game);
  });
  assertEquals(heard, unheard);
});

Deno.test("a sleeper sees nothing, and wakes only at a sound with half its reach left", () => {
  for (const [tiles, wakes] of [[5, true], [6, false]] as const) {
    const game = startInField();
    const sleeper = stand(game, civilians(game)[0]!, beside(game, tiles, 0), "sleeping");
    const fact = present(commitDeed(game, { ...THEFT, noise: 10 }));
    assertEquals([holders(game, fact), holders(game, blaming(fact, undefined))], [["hero"], wakes ? [sleeper.id] : []]);
    assertEquals(whereIs(game, sleeper).activity, wakes ? "resting" : "sleeping");
  }
});

Deno.test("quiet feet are heard from half as far", () => {
  const hearers = [{}, { background: "warren_runner" }].map((choices) => {
    const game = startInField(choices);
    stand(game, civilians(game)[0]!, beside(game, 14, 0));
    return holders(game, blaming(present(commitDeed(game, { ...THEFT, noise: 20 })), undefined)).length;
  });
  assertEquals(hearers, [1, 0]);
});

Deno.test("words are known only to whom they are said, and to watchers in earshot", () => {
  const [game, hearer] = aloneWith();
  const [, near, far] = civilians(game);
  stand(game, near!, beside(game, 0, 3));
  stand(game, far!, beside(game, 0, -5));
  const fact = present(commitDeed(game, { role: "threat", whom: hearer.id, spoken: true, noise: 4 }));
  assertEquals(holders(game, fact), ["hero", hearer.id, near!.id]);
});

Deno.test("a hidden deed goes unseen as often as its preview says", () => {
  const [game, mark] = aloneWith(({ trade }) => trade === "weaver");
  const { watchers, check } = previewCrimes(game);
  // A weaver's passive Perception is 10, and 3 is added so close.
  assertEquals([watchers.map(({ id }) => id), check?.dc], [[mark.id], 13]);
  const TRIES = 400;
  let unseen = 0;
  for (let second = 0; second < TRIES; second++) {
    game.state.clock++;
    const fact = present(commitDeed(game, { ...THEFT, by: heroOf(game), hiddenBy: "sleight_of_hand" }));
    if (!beliefOf(game, mark.id, fact)) unseen++;
  }
  assert(unseen > 0);
  assertAlmostEquals(unseen / TRIES, present(check).chance, 0.07);
});
