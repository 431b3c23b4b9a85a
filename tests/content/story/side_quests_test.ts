import { assert, assertEquals } from "@std/assert";
import type { Game } from "../../../core/mod.ts";
import { callFor } from "../../../core/play/quests/mod.ts";
import { callOn, partyOfFour } from "../../core/play/quests/contracting.ts";
import { content } from "../../support/content.ts";
import { settle } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { raise, topic } from "../../support/talking.ts";
import { CAPITAL } from "../../support/townsfolk.ts";
import { endTalk, FIRST, follow, resultOf } from "./following.ts";

const OFFERS = [...content.dialogue.values()].filter(({ id }) => id.startsWith("offer_"));
const FINDS = [...content.travel_events.values()].flatMap(({ choices }) =>
  choices.flatMap(({ result }) => result.outcomes)
);
const BEGUN_BY_FINDS = FINDS.flatMap((outcome) => outcome.type === "quest" ? [outcome.quest] : []);
const COUNTRY = present(partyOfFour().world.settlements.find(({ id, tier }) => id !== CAPITAL && tier <= 3)).id;

/** A party that is of a level for any of them. */
function afterTheOpening(): Game {
  const game = partyOfFour("otter", 15);
  callFor(game, "out_of_place", CAPITAL);
  const opening = present(game.state.quests.active.pop());
  game.state.quests.ended.push({ ...opening, result: "done", paid: 0 });
  return game;
}

Deno.test("no side quest is offered during the opening", () => {
  const game = partyOfFour();
  callOn(game, "wick");
  assertEquals(topic(game, present(content.dialogue.get("offer_the_ninth_lamp")?.prompt)), undefined);
});

Deno.test("each side quest that comes up in talk can be had there, and played to an end", () => {
  const game = afterTheOpening();
  for (const { id, speaker, trades, prompt } of OFFERS) {
    const local = game.census.folkOf(COUNTRY).residents.find(({ trade }) => trades.includes(trade));
    const quest = id.replace("offer_", "");
    callOn(game, present(speaker ?? local?.id, `Nobody offers ${quest}.`));
    raise(game, present(prompt));
    endTalk(game);
    follow(game, quest, FIRST);
    assertEquals(resultOf(game, quest), "done", quest);
  }
  assert(OFFERS.length >= 11);
});

Deno.test("each side quest that is met on the road or at a gate can be played to an end", () => {
  const game = afterTheOpening();
  for (const quest of [...BEGUN_BY_FINDS, "the_strangers_verdict"]) {
    callFor(game, quest, COUNTRY);
    settle(game);
    follow(game, quest, FIRST);
    assertEquals(resultOf(game, quest), "done", quest);
  }
});
