import { assert, assertEquals } from "@std/assert";
import { advance } from "../../../../core/play/advance.ts";
import { knowledgeIn } from "../../../../core/play/talk/disclosure.ts";
import { sittingOf } from "../../../../core/play/talk/topic.ts";
import { backgroundOf } from "../../../../core/society/knowledge/background.ts";
import { knowledgeOf } from "../../../../core/society/knowledge/beliefs.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { reputationIn } from "../../../../core/society/standing.ts";
import { HOUR } from "../../../../core/world/clock.ts";
import { must } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { conversation, raise } from "../../../support/talking.ts";
import { CAPITAL, holders, residents } from "../../../support/townsfolk.ts";
import { begun, callOn, partyOfFour, plunder } from "./contracting.ts";

Deno.test("a cleared lair is known only to the party until it tells, and then ends the old warnings", () => {
  const game = partyOfFour();
  const quest = begun(game, "clear_den");
  const den = quest.roles.den!.id;
  plunder(game, den);
  const { fact } = present(knowledgeOf(game, PARTY).find(({ fact }) => fact.kind === "lair_cleared"));
  advance(game, HOUR);
  assertEquals([holders(game, fact), reputationIn(game, CAPITAL)], [[PARTY], 0]);

  const warner = present(
    residents(game).find((one) =>
      one.tier > 1 && [...backgroundOf(game, one).values()].some(({ fact }) => fact.site === den)
    ),
  );
  const onTheDen = () =>
    knowledgeIn(present(sittingOf(game))).filter(({ fact }) => fact.site === den).map(({ fact }) => fact.kind);
  callOn(game, warner.id);
  assert(onTheDen().length > 0 && !onTheDen().includes("lair_cleared"));
  raise(game, "I cleared");
  assertEquals([onTheDen(), reputationIn(game, CAPITAL)], [["lair_cleared"], 8]);

  callOn(game, quest.roles.giver!.id);
  raise(game, quest.id);
  must(game, { type: "end_talk" });
  assert(holders(game, fact).includes(quest.roles.giver!.id));
  assertEquals(reputationIn(game, CAPITAL), 8 + 5);

  advance(game, 24 * HOUR);
  callOn(game, present(holders(game, fact).slice(3).find((id) => game.census.person(id)?.town === CAPITAL)));
  assert(conversation(game).transcript.some(({ by, text }) => by === "them" && /cleared/.test(text)));
});
