import { assert, assertEquals, assertFalse } from "@std/assert";
import type { Game } from "../../../../core/mod.ts";
import { wouldTell } from "../../../../core/play/talk/disclosure.ts";
import { sittingOf } from "../../../../core/play/talk/topic.ts";
import { secretOf } from "../../../../core/society/knowledge/background.ts";
import { beliefOf, learn } from "../../../../core/society/knowledge/beliefs.ts";
import { sendAlong } from "../../../../core/society/people/detours.ts";
import { stir } from "../../../../core/society/people/minds.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { HOUR } from "../../../../core/world/clock.ts";
import { reloaded, startGame } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { conversation, raise, talkTo, topic } from "../../../support/talking.ts";
import { CAPITAL } from "../../../support/townsfolk.ts";
import { cast, type Group, partyKnows, sees, stage } from "./stage.ts";

function shown(game: Game): string[] {
  return conversation(game).topics.map(({ prompt }) => prompt);
}

Deno.test("topics keep their places, and those of a story that do not fit are counted", () => {
  const lines = [..."ABCDEFG"].map((id): Group => ({ id, situation: "topic", prompt: `${id}?`, lines: ["So."] }));
  const game = stage({ lines });
  talkTo(game, cast(game, "Ada Reed"));
  const [before, unasked] = [shown(game), conversation(game).unasked];
  raise(game, before[1]!);
  assertEquals(shown(game).map((prompt, place) => prompt === before[place]), [true, false, true, true, true]);
  assertEquals([unasked, conversation(game).unasked], [2, 1]);
  assertEquals(shown(reloaded(game)), shown(game));
});

Deno.test("a confrontation is put to their face, with the evidence beside it", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed", { secret: "owes_money" });
  sees(game, PARTY, present(secretOf(game, ada)));
  talkTo(game, ada);
  assert(topic(game, "Confront: Ada Reed's worries")?.evidence?.includes("Ada Reed"));
  raise(game, "Confront");
  assertEquals(
    conversation(game).transcript.find(({ by }) => by === "party")?.text,
    "Tell me the truth about your worries.",
  );
});

Deno.test("a Smuggler cannot confront Voss with being the boss", () => {
  const game = startGame({ origin: "smuggler" });
  talkTo(game, present(game.census.person("voss")));
  assertEquals(topic(game, "confront voss_runs_ring"), undefined);
});

Deno.test("a secret is not told within earshot of its owner", () => {
  const game = stage();
  const [ada, bo] = [cast(game, "Ada Reed"), cast(game, "Bo Marsh", { secret: "owes_money" })];
  const fact = present(secretOf(game, bo));
  sees(game, ada.id, fact);
  talkTo(game, ada);
  const { at } = whereIs(game, ada);
  function tellsWithBo(tilesOff: number): boolean {
    sendAlong(game, bo, [{ ...at, x: at.x + tilesOff }], "visiting", HOUR);
    return wouldTell(present(sittingOf(game)), { fact, belief: present(beliefOf(game, ada.id, fact)) }, 2);
  }
  assertEquals([tellsWithBo(20), tellsWithBo(1)], [true, false]);
});

Deno.test("an authored person passes on none of the town's stock gossip", () => {
  const told = ([3, 1] as const).map((tier) => {
    const game = stage();
    const [ada, bo] = [cast(game, "Ada Reed", { tier }), cast(game, "Bo Marsh", { secret: "owes_money" })];
    const fact = present(secretOf(game, bo));
    learn(game, ada.id, fact, "saw", CAPITAL);
    stir(game, ada, { regard: 100 });
    talkTo(game, ada);
    const { at } = whereIs(game, ada);
    sendAlong(game, bo, [{ ...at, x: at.x + 20 }], "visiting", HOUR);
    assertFalse(partyKnows(game, fact));
    raise(game, "news");
    return partyKnows(game, fact);
  });
  assertEquals(told, [true, false]);
});
