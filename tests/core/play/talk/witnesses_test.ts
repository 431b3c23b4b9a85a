import { assert, assertEquals } from "@std/assert";
import { type Game, whyNot } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { settle, warrantFor } from "../../../../core/play/law/warrants.ts";
import { tracedChain, tracedFacts } from "../../../../core/play/talk/accounts.ts";
import type { Knack } from "../../../../core/rules/effects/knacks.ts";
import { beliefOf, knowledgeOf, tell } from "../../../../core/society/knowledge/beliefs.ts";
import { blaming, type Fact } from "../../../../core/society/knowledge/fact.ts";
import { titleOf } from "../../../../core/society/people/acquaintance.ts";
import { sendAlong } from "../../../../core/society/people/detours.ts";
import { regardOf, stir } from "../../../../core/society/people/minds.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { DAY, HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { ofType, only } from "../../../support/events.ts";
import { beside, must, reloaded } from "../../../support/games.ts";
import { conversation, heard, raise, talkTo, topic, topics } from "../../../support/talking.ts";
import { CAPITAL, deed, holders, oneOf } from "../../../support/townsfolk.ts";
import { cast, named, rig, sees, stage } from "./stage.ts";

const IN_TOWN = { town: CAPITAL, trust: "surface" } as const;

/** Ada has seen the party steal, and the party has come to see her about it. */
function witnessed(changes: Partial<Person> = {}, knacks: Knack[] = []): { game: Game; ada: Person; theft: Fact } {
  const game = stage({ knacks });
  const [ada, theft] = [cast(game, "Ada Reed", changes), deed(game, "theft")];
  for (const who of [PARTY, ada.id]) sees(game, who, theft);
  talkTo(game, ada);
  return { game, ada, theft };
}

function deedsKnownTo(game: Game, { id }: Person): string[] {
  return knowledgeOf(game, id).flatMap(({ fact }) => fact.who === PARTY ? fact.kind : []);
}

Deno.test("a witness opens with the deed, once, and one way to silence them comes first", () => {
  const { game, ada } = witnessed();
  assertEquals(conversation(game).transcript[0], { by: "them", text: "You stole something from the street." });
  assertEquals(conversation(game).topics.map(({ kind }) => kind), ["hush", "source", "news", "work", "town"]);
  must(game, { type: "end_talk" });
  assertEquals(heard(talkTo(game, ada)), ["Yes?"]);
});

Deno.test("a good deed is praised, and there is nothing to hush", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed");
  sees(game, ada.id, deed(game, "defence"));
  assertEquals(ofType(talkTo(game, ada), "line_spoken").map(({ situation }) => situation), ["praise"]);
  assert(!topics(game).some(({ kind }) => kind === "hush"));
});

Deno.test("nobody greets the party with its own boast", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed");
  const rescue = deed(game, "defence");
  sees(game, PARTY, rescue);
  assert(tell(game, PARTY, ada.id, rescue, { town: ada.town, trust: "surface" }));
  assertEquals(ofType(talkTo(game, ada), "line_spoken").map(({ situation }) => situation), ["greet"]);
});

Deno.test("a witness who is talked round tells nobody", () => {
  const { game, ada, theft } = witnessed({ personality: ["talkative"] });
  rig(game, "pass");
  assertEquals(heard(raise(game, "round")), ["Perhaps I was mistaken."]);
  assert(!topics(game).some(({ kind }) => kind === "hush"));
  advance(game, DAY);
  assertEquals(holders(game, theft), [PARTY, ada.id]);
});

Deno.test("a bribe costs half the fine if it is taken, and is a deed if it is not", () => {
  for (const outcome of ["pass", "fail"] as const) {
    const { game, ada, theft } = witnessed();
    const { law } = game.state.society.standing;
    game.state.fangs = 20;
    rig(game, outcome);
    raise(game, "pay");
    assertEquals(
      [game.state.fangs, beliefOf(game, ada.id, theft)?.hush, deedsKnownTo(game, ada)],
      outcome === "pass" ? [15, "paid", ["theft"]] : [20, undefined, ["theft", "bribe"]],
    );
    assertEquals(game.state.society.standing.law, law + game.content.facts.get("bribe")!.law);
    assertEquals(topic(game, `pay ${theft.id}`), undefined);
  }
});

Deno.test("a threat that fails is a deed", () => {
  const { game, ada } = witnessed();
  rig(game, "fail");
  assertEquals(heard(raise(game, "frighten")), ["I will say what I like."]);
  assertEquals(deedsKnownTo(game, ada), ["theft", "threat"]);
  assertEquals(game.state.society.standing.good, game.content.facts.get("threat")!.good);
});

Deno.test("fright wears off after three days, unless they are timid", () => {
  for (const isTimid of [false, true]) {
    const { game: before, ada, theft } = witnessed({ personality: isTimid ? ["timid"] : [] });
    rig(before, "pass");
    raise(before, "frighten");
    const game = reloaded(before);
    advance(game, 3 * DAY - HOUR);
    assertEquals(beliefOf(game, ada.id, theft)?.hush, "frightened");
    advance(game, HOUR + MINUTE);
    assertEquals(beliefOf(game, ada.id, theft)?.hush, isTimid ? "frightened" : undefined);
  }
});

Deno.test("an oath takes the knack and no roll, and one is bound in a day", () => {
  assertEquals(topic(witnessed().game, "swear"), undefined);
  const { game, ada, theft } = witnessed({}, ["oath_binding"]);
  assertEquals(ofType(raise(game, "swear"), "tested"), []);
  assertEquals(beliefOf(game, ada.id, theft)?.hush, "sworn");
  const bo = cast(game, "Bo Marsh");
  sees(game, bo.id, theft);
  talkTo(game, bo);
  assertEquals(topic(game, "swear")?.refused, "You have bound one oath today.");
  game.state.clock += DAY;
  assertEquals(topic(game, "swear")?.refused, undefined);
});

Deno.test("an enemy with a grudge stays to hear about that alone", () => {
  const { game, ada } = witnessed();
  must(game, { type: "end_talk" });
  stir(game, ada, { regard: -60 });
  talkTo(game, ada);
  assertEquals(new Set(topics(game).map(({ kind }) => kind)), new Set(["hush", "source"]));
});

Deno.test('"Who told you?" leads back to the witness', () => {
  const game = stage();
  const [ada, bo, cy] = ["Ada Reed", "Bo Marsh", "Cy Fenn"].map((name) => cast(game, name));
  const theft = deed(game, "theft");
  sees(game, ada!.id, theft);
  tell(game, ada!.id, bo!.id, theft, IN_TOWN);
  tell(game, bo!.id, cy!.id, theft, IN_TOWN);
  const answers = [cy!, bo!, ada!].flatMap((person) => {
    talkTo(game, person);
    return heard(raise(game, "Who told you?"));
  });
  assertEquals(answers, ["I had it from Bo Marsh.", "I had it from Ada Reed.", "Nobody had to tell me."]);
  assertEquals(tracedChain(reloaded(game), theft.id).map(({ who, from, how }) => [who, from, how]), [
    [ada!.id, undefined, "saw"],
    [bo!.id, ada!.id, "told"],
    [cy!.id, bo!.id, "told"],
  ]);
  assertEquals(tracedFacts(game), [theft]);
});

Deno.test("someone who has named their source can say where to find them", () => {
  const game = stage();
  const [ada, bo, theft] = [named(game, "Ada Reed"), cast(game, "Bo Marsh"), deed(game, "theft")];
  sees(game, ada.id, theft);
  tell(game, ada.id, bo.id, theft, IN_TOWN);
  talkTo(game, bo);
  raise(game, "Who told you?");
  assertEquals(only(raise(game, "Where would I find Ada"), "line_spoken").situation, "directions");
});

Deno.test("a fact passed on is believed, doubted or known already, and then goes round", () => {
  const game = stage();
  const [ada, bo, cy] = [cast(game, "Ada Reed"), cast(game, "Bo Marsh"), cast(game, "Cy Fenn")];
  const rescue = deed(game, "defence", cast(game, "Di Holt").id);
  for (const who of [PARTY, cy.id]) sees(game, who, rescue);
  const answers = ([[bo, "fail"], [cy, "fail"], [ada, "pass"]] as const).flatMap(([person, outcome]) => {
    talkTo(game, person);
    rig(game, outcome);
    return heard(raise(game, `pass ${rescue.id}`));
  });
  assertEquals(answers, ["I doubt that.", "I knew that.", "I believe you."]);
  assertEquals([beliefOf(game, ada.id, rescue)?.from, beliefOf(game, bo.id, rescue)], [PARTY, undefined]);
  advance(game, 2 * DAY);
  assert(Object.values(game.state.society.news[rescue.id]!.beliefs).some(({ from }) => from === ada.id));
});

Deno.test("a skeptic is 5 harder to convince, and a silver tongue 5 easier", () => {
  const dcs = ([["civilian", []], ["skeptic", []], ["civilian", ["silver_tongue"]]] as const).map(
    ([motivation, knacks]) => {
      const game = stage({ knacks: [...knacks] });
      named(game, "Bo Marsh");
      sees(game, PARTY, deed(game, "theft"));
      talkTo(game, cast(game, "Ada Reed", { motivation }));
      return [topic(game, "pass")?.check?.dc.total, topic(game, "lie")?.check?.dc.total];
    },
  );
  assertEquals(dcs, [[5, 13], [10, 18], [0, 8]]);
});

Deno.test("a lie that is believed has the party for its source, and displaces hearsay", () => {
  const game = stage();
  const [ada, bo, cy] = [cast(game, "Ada Reed"), named(game, "Bo Marsh"), named(game, "Cy Fenn")];
  const theft = deed(game, "theft");
  for (const who of [PARTY, cy.id]) sees(game, who, theft);
  tell(game, cy.id, ada.id, theft, IN_TOWN);
  talkTo(game, ada);
  rig(game, "pass");
  assertEquals(heard(raise(game, "It was Bo Marsh.")), ["I believe you."]);
  const lie = blaming(theft, bo.id);
  assertEquals([beliefOf(game, PARTY, lie)?.how, beliefOf(game, ada.id, lie)?.from], ["invented", PARTY]);
  assertEquals(beliefOf(game, ada.id, theft)?.hush, "doubting");
  assertEquals(topic(game, "It was Cy Fenn."), undefined);
});

Deno.test("a lie told to an eyewitness is slander, whatever the dice would say", () => {
  const { game, ada, theft } = witnessed();
  const bo = named(game, "Bo Marsh");
  rig(game, "pass");
  raise(game, "It was Bo Marsh.");
  assertEquals([beliefOf(game, ada.id, blaming(theft, bo.id)), deedsKnownTo(game, ada)], [undefined, [
    "theft",
    "slander",
  ]]);
});

Deno.test("the watch breaks into a talk, and nobody else can be spoken to until it is answered", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed");
  const guard = oneOf(game, "guard");
  talkTo(game, ada);
  sendAlong(game, guard, [beside(game, 0, 0)], "patrolling", HOUR);
  sees(game, guard.id, deed(game, "theft"));
  const events = raise(game, "work");
  assertEquals([only(events, "talk_ended").reason, only(events, "arrested").who], ["interrupted", guard.id]);
  assertEquals(conversation(game).ended, "interrupted");
  must(game, { type: "end_talk" });
  assertEquals(whyNot(game, { type: "talk", person: ada.id }), "The watch is waiting for your answer.");
});

Deno.test("a victim accuses in the first person, and stays cold until the party makes amends", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed");
  const place = `a ${titleOf(game, ada).toLowerCase()}'s pocket`;
  const theft = { ...deed(game, "theft"), whom: ada.id, place, thing: "7 fangs", worth: 7 };
  for (const who of [PARTY, ada.id]) sees(game, who, theft);
  const greeting = () => (must(game, { type: "end_talk" }), heard(talkTo(game, ada)));
  assertEquals(heard(talkTo(game, ada)), ["You stole 7 fangs from my pocket."]);
  assertEquals(greeting(), ["I have not forgotten."]);
  game.state.fangs = 10;
  assertEquals(conversation(game).topics[0]?.cost, 7);
  raise(game, "amends");
  assertEquals([game.state.fangs, regardOf(game, ada), beliefOf(game, ada.id, theft)?.hush], [3, -40 + 30, "paid"]);
  assertEquals([greeting(), topic(game, "amends")], [["Yes?"], undefined]);
});

Deno.test("a deed that has been answered for gets one remark from a witness, none from others, and no silencing", () => {
  const game = stage({ lines: [{ id: "over", situation: "bygones", lines: ["You have paid."] }] });
  const [ada, bo, theft] = [cast(game, "Ada Reed"), cast(game, "Bo Marsh"), deed(game, "theft")];
  for (const who of [PARTY, ada.id]) sees(game, who, theft);
  tell(game, ada.id, bo.id, theft, IN_TOWN);
  settle(game, [{ fact: theft, warrant: warrantFor(game, CAPITAL, theft) }]);
  const openings = [ada, bo, ada].map((person) => heard(talkTo(game, person)));
  assertEquals(openings, [["I am Ada Reed.", "You have paid."], ["I am Bo Marsh."], ["Yes?"]]);
  assert(!topics(game).some(({ kind }) => kind === "hush"));
  assert(!conversation(game).topics.some(({ kind }) => kind === "source"));
});

Deno.test("someone who has been knocked out is not said to be asleep", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed");
  sendAlong(game, ada, [beside(game, 1, 0)], "senseless", HOUR);
  assertEquals(whyNot(game, { type: "talk", person: ada.id }), "They are in no state to talk.");
  assert(whyNot(game, { type: "follow", person: ada.id })?.endsWith("is lying senseless."));
});
