/** The inquiry as a chain of questions, none of which takes a check. */
import { assert, assertEquals, assertFalse, assertMatch } from "@std/assert";
import type { Game } from "../../../../core/mod.ts";
import { callFor } from "../../../../core/play/quests/mod.ts";
import { phaseOf } from "../../../../core/society/story.ts";
import { content } from "../../../support/content.ts";
import { must, settle, startGame } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { heard, raise, talkTo, topic } from "../../../support/talking.ts";
import { CAPITAL, skipTo } from "../../../support/townsfolk.ts";
import { belief, findOut, who } from "./stagecraft.ts";

const SERA = "sera_venn";

/** By mid-morning everyone is at their post. */
function morningOf(origin: string): Game {
  const game = startGame({ origin });
  skipTo(game, 10.5);
  return game;
}

function ask(game: Game, id: string, ...openings: string[]): void {
  talkTo(game, who(game, id));
  for (const opening of openings) raise(game, opening);
}

function leaveUntil(game: Game, hour: number): void {
  must(game, { type: "end_talk" });
  skipTo(game, hour);
}

Deno.test("Sera gives a Detective nothing but her lie until two witnesses have gainsaid her, the frame is known and the court has risen", () => {
  const game = morningOf("detective");
  ask(game, SERA, "What did you smell");
  ask(game, "bram_tolliver", "What happened", "What did you see", "Were you there");
  ask(game, SERA);
  assertEquals([phaseOf(game, SERA), topic(game, "It wasn't Odo")], ["doubt", undefined]);
  ask(game, "odo_pell", "Where were you");
  assertFalse(belief(game, "odo_framed"));
  findOut(game, "odo_framed");
  ask(game, SERA);
  assertFalse(topic(game, "It wasn't Odo"));
  leaveUntil(game, 17.5);
  ask(game, SERA, "It wasn't Odo", "What was in", "Then why");
  assertEquals([phaseOf(game, SERA), belief(game, "sera_smelt_spirit")?.from], ["conflict", SERA]);
  assertFalse(belief(game, "perfumer_is_marrowby"));
  leaveUntil(game, 10.5);
  ask(game, SERA, "Tell Corvane yourself");
  assert(game.state.society.flags.includes("sera_will_recant"));
});

Deno.test("a Smuggler has the truth from Sera by owning to the ring, after hours", () => {
  const game = morningOf("smuggler");
  ask(game, SERA, "You're sure");
  ask(game, "torek_lintar", "How long did");
  ask(game, SERA);
  assertFalse(topic(game, "I carry forged scent"));
  leaveUntil(game, 17.5);
  ask(game, SERA, "I carry forged scent");
  assertEquals(belief(game, "odo_framed")?.from, SERA);
  assert(belief(game, "scent_ring", SERA));
});

Deno.test("Drin gives up the casks' source only once he is out of debt, and away from Voss", () => {
  const game = morningOf("detective");
  game.state.fangs = 40;
  skipTo(game, 19.5);
  ask(game, "drin", "Who weighs", "What happened to your ear", "A clerk's wage", "Where do the casks");
  assertEquals([belief(game, "scent_ring")?.from, belief(game, "casks_from_upriver")], ["drin", undefined]);
  raise(game, "Here is 40");
  raise(game, "Where do the casks");
  assertEquals([belief(game, "casks_from_upriver")?.from, game.state.fangs], ["drin", 0]);
});

Deno.test("each of the cast who can be talked with meets the everyday turns of a talk in words of their own", () => {
  const groups = [...content.dialogue.values()].filter(({ about }) => !about);
  const speakersIn = (wanted: string) =>
    new Set(groups.flatMap(({ situation, speaker }) => situation === wanted && speaker || []));
  const cast = speakersIn("work");
  assert(cast.has(SERA));
  for (const situation of ["won_over", "unmoved", "praise", "tell_known", "dont_know"]) {
    assertEquals([...cast.difference(speakersIn(situation))], [], situation);
  }
});

Deno.test("Sera answers the flask in her own words, and once she has owned up neither it nor her morning is put to her", () => {
  const game = morningOf("detective");
  const charges = () => ["odo_framed", "sera_went_back"].filter((id) => topic(game, `confront ${id}`));
  for (const id of ["odo_framed", "sera_went_back"]) findOut(game, id);
  ask(game, SERA, "What did you smell");
  assertEquals(charges().length, 2);
  assertMatch(heard(raise(game, "confront odo_framed")).join(), /not in court hours/);
  leaveUntil(game, 17.5);
  ask(game, SERA, "It wasn't Odo", "What was in");
  assertEquals(charges(), []);
  assert(topic(game, "Why did you go back"));
});

Deno.test("a townsperson with a part in the story greets the party in that part", () => {
  const game = morningOf("detective");
  callFor(game, "the_cooperage", CAPITAL);
  settle(game);
  const { roles } = present(game.state.quests.active.find(({ def }) => def === "the_cooperage"));
  const cooper = present(game.census.person(present(roles.cooper).id));
  assertMatch(heard(talkTo(game, cooper)).join(), /It's my girl/);
});
