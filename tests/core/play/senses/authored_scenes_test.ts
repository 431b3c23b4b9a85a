/** Scenes and clues that a pack sets before a party that is only waiting or listening. */
import { assert, assertEquals } from "@std/assert";
import type { Game } from "../../../../core/mod.ts";
import { type Heed, overhear } from "../../../../core/play/senses/overhearing.ts";
import { HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { packOf, unproved } from "../../../content/packs.ts";
import { ofType } from "../../../support/events.ts";
import { must, startGame, startInField, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, skipTo } from "../../../support/townsfolk.ts";
import { belief, player, rumour, tileIn, who } from "../story/stagecraft.ts";
import { stand } from "./scenes.ts";

/** Ann has a scene with Bob, six tiles off. */
function staged(scene: object): Game {
  const files = {
    "people.json": [player("ann"), player("bob")],
    "facts.json": [rumour("alibi")],
    "dialogue.json": [{ id: "scene", speaker: "ann", lines: ["Zebra zebra zebra zebra zebra zebra."], ...scene }],
  };
  const game = startInField({}, present(unproved(packOf("play", files, ["base"])).content));
  stand(game, who(game, "ann"), 6);
  stand(game, who(game, "bob"), 6, 1);
  return game;
}

function sceneHeard(game: Game, heed: Heed): string | undefined {
  game.events = [];
  game.state.clock += HOUR;
  overhear(
    game,
    [{ town: CAPITAL, speaker: who(game, "ann"), listener: who(game, "bob"), trust: "real", key: 1 }],
    heed,
  );
  return ofType(game.events, "overheard").find(({ text }) => text.includes("zebra"))?.clarity;
}

Deno.test("a scene that grants nothing is not used up by being heard in fragments", () => {
  const when = { test: "day_from", day: 1 };
  const game = staged({ situation: "small_talk", once: true, when, outcomes: [{ type: "flag", flag: "heard" }] });
  assertEquals([sceneHeard(game, "passing"), game.state.society.flags.includes("heard")], ["fragments", false]);
  assertEquals([sceneHeard(game, "listening"), game.state.society.flags.includes("heard")], ["whole", true]);
});

Deno.test("an overheard lie is learnt from the liar, and is then no longer a scene to wait for", () => {
  for (const situation of ["small_talk", "gossip"]) {
    const game = staged({ situation, lie: true, grants: ["alibi"], about: "alibi" });
    assertEquals(sceneHeard(game, "listening"), "whole");
    assertEquals([belief(game, "alibi")?.from, belief(game, "alibi", "ann")?.how], ["ann", "invented"]);
    assertEquals(sceneHeard(game, "listening"), undefined);
  }
});

Deno.test("a clue that comes and goes during a wait is found at the same minute, however the wait is sliced", () => {
  const [whole, sliced] = [undefined, MINUTE].map((slice) => {
    // Nothing is said, so that the meeting can only be seen.
    const game = startGame({ species: "ram" }, undefined, { ...startGame().content, dialogue: new Map() });
    skipTo(game, 17);
    teleport(game, tileIn(game, "terminal", 16, 0));
    const until = game.state.clock + 4 * HOUR;
    while (game.state.clock < until) must(game, { type: "wait", until, slice });
    return belief(game, "kael_meets_tess");
  });
  assert(whole?.how === "saw");
  assertEquals(whole, sliced);
});
