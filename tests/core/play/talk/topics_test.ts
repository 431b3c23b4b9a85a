import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { type Game, observeCarriers } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { callOut } from "../../../../core/play/townsfolk/speech.ts";
import { knowledgeIn } from "../../../../core/play/talk/disclosure.ts";
import { observeTopics } from "../../../../core/play/talk/mod.ts";
import { sittingOf } from "../../../../core/play/talk/topic.ts";
import { buildingName, secretOf } from "../../../../core/society/knowledge/background.ts";
import { beliefOf, tell } from "../../../../core/society/knowledge/beliefs.ts";
import { defOf } from "../../../../core/society/knowledge/catalogue.ts";
import { type Fact, factOf } from "../../../../core/society/knowledge/fact.ts";
import { factText, factTopic } from "../../../../core/society/knowledge/words.ts";
import { regardOf, stir, stressOf } from "../../../../core/society/people/minds.ts";
import type { Person, Tie } from "../../../../core/society/people/person.ts";
import { runsOf } from "../../../../core/society/people/runs.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { phaseOf } from "../../../../core/society/story.ts";
import { DAY } from "../../../../core/world/clock.ts";
import { ofType, only } from "../../../support/events.ts";
import { must, reloaded } from "../../../support/games.ts";
import { scores, soldier } from "../../../support/kit.ts";
import { present } from "../../../support/present.ts";
import { enlist } from "../../../support/skirmish.ts";
import { conversation, heard, raise, talkTo, topic } from "../../../support/talking.ts";
import { CAPITAL, deed, oneOf, residents } from "../../../support/townsfolk.ts";
import { cast, named, partyKnows, rig, sees, stage } from "./stage.ts";

/** Two tales of the base pack that cannot both be so. */
const TALES = ["covenant_by_mercy", "covenant_by_siege"] as const;

function tiedTo({ id }: Person, kind: Tie["kind"], trust: Tie["trust"]): Partial<Person> {
  return { ties: [{ with: id, kind, trust }] };
}

function situations(events: Parameters<typeof heard>[0]): string[] {
  return ofType(events, "line_spoken").map(({ situation }) => situation);
}

function lore(game: Game, id: string): Fact {
  return factOf(present(game.content.facts.get(id)));
}

Deno.test("fresh gossip is the first news, and with no line to fit it is told in its bare words", () => {
  const game = stage();
  const [ada, bo] = [cast(game, "Ada Reed"), cast(game, "Bo Marsh")];
  const theft = deed(game, "theft", bo.id);
  sees(game, ada.id, theft);
  talkTo(game, ada);
  assertEquals(heard(raise(game, "Any news?")), ["Bo Marsh stole something from the street."]);
  assertEquals(beliefOf(game, PARTY, theft)?.from, ada.id);
  assertEquals(situations(raise(game, "Anything else?")), ["tell_known"]);
});

Deno.test("a close person has one piece of news a day, most have two, and a talkative one three", () => {
  for (const [personality, ration] of [[["close"], 1], [[], 2], [["talkative"], 3]] as const) {
    const game = stage();
    const ada = cast(game, "Ada Reed", { personality, pattern: "remnant" });
    for (let day = 0; day < 2; day++) {
      let told = 0;
      talkTo(game, ada);
      while (topic(game, "news")) told += situations(raise(game, "news")).filter((s) => s.startsWith("tell")).length;
      assertEquals(told, ration);
      must(game, { type: "end_talk" });
      advance(game, DAY);
    }
  }
});

Deno.test("an operator sells news to a stranger at 2 fangs", () => {
  const game = stage();
  game.state.fangs = 3;
  talkTo(game, cast(game, "Ada Reed", { motivation: "operator" }));
  assertEquals(heard(raise(game, "Any news?")), []);
  assertEquals(topic(game, "buy_news")?.cost, 2);
  assertEquals(situations(raise(game, "buy_news")), ["tell_known"]);
  assertEquals([game.state.fangs, topic(game, "buy_news")?.refused], [1, "You cannot afford it."]);
});

Deno.test("an operator sells no small talk or old tale, and charges nothing when that is all they have", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed", { motivation: "operator", ...tiedTo(cast(game, "Bo Marsh"), "rival", "surface") });
  const fangs = game.state.fangs = 1000;
  talkTo(game, ada);
  raise(game, "Any news?");
  while (topic(game, "buy_news")) raise(game, "buy_news");
  const sold = game.state.talk.dealings[ada.id]!.told.map((id) => defOf(game, game.state.society.news[id]!.fact));
  assertEquals(game.state.fangs, fangs - 2 * sold.length);
  assert(sold.every(({ role, category }) => role === "site" || role === "secret" || category === "Advice"));
  must(game, { type: "end_talk" });
  game.state.talk.dealings[ada.id]!.sells = false;
  talkTo(game, ada);
  assertEquals([situations(raise(game, "Any news?")), game.state.fangs], [["tell_known"], fangs - 2 * sold.length]);
});

Deno.test("only the close, and those in a bad mood, keep what they want from a stranger", () => {
  const game = stage();
  function answer(changes: Partial<Person>, regard = 0): string | undefined {
    const person = cast(game, "Ada Reed", changes);
    stir(game, person, { regard });
    talkTo(game, person);
    return situations(raise(game, "want"))[0];
  }
  assertEquals([answer({}), answer({ personality: ["talkative"] }, -20)], ["want", "want"]);
  assertEquals([answer({ personality: ["close"] }), answer({}, -20)], ["withhold", "withhold"]);
});

Deno.test("a secret is withheld from a stranger, and told once they are won over", () => {
  const game = stage({ knacks: ["nose_for_lies"] });
  const bo = named(game, "Bo Marsh", { secret: "owes_money" });
  const ada = cast(game, "Ada Reed", tiedTo(bo, "rival", "surface"));
  const secret = present(secretOf(game, bo));
  talkTo(game, ada);
  assertEquals(heard(raise(game, "Ask about Bo")), ["I do not care for Bo Marsh.", "I would rather not say."]);
  assertEquals([conversation(game).transcript.at(-1)?.smells, partyKnows(game, secret)], ["withheld", false]);
  rig(game, "pass");
  raise(game, "Win them over");
  assertEquals([regardOf(game, ada), conversation(game).trust], [25, "real"]);
  assertEquals(heard(raise(game, "Ask about Bo")).at(-1), factText(game, secret));
});

Deno.test("what the party has just overheard is among the five topics, and stays behind Ask about", () => {
  const game = stage();
  const [ada, bo] = [cast(game, "Ada Reed"), cast(game, "Bo Marsh")];
  const theft = deed(game, "theft", cast(game, "Cy Fenn").id);
  sees(game, bo.id, theft);
  tell(game, bo.id, PARTY, theft, { town: CAPITAL, trust: "surface", how: "overheard" });
  const prompt = `Ask about ${factTopic(game, theft, {})}`;
  const shown = () => conversation(game).topics.map((one) => one.prompt);
  talkTo(game, ada);
  assertEquals(shown().slice(0, 4), ["Any news?", "Tell me about your work.", "What do you want out of life?", prompt]);
  must(game, { type: "end_talk" });
  advance(game, DAY);
  talkTo(game, ada);
  assert(!shown().includes(prompt));
  const groups = new Map(observeTopics(game).map(({ heading, topics }) => [heading, topics.map((one) => one.prompt)]));
  assert(groups.get("Rumours")?.includes(prompt));
  assertEquals(groups.get("People"), ["Ask about Cy Fenn"]);
});

Deno.test("directions name the building and its side", () => {
  const game = stage();
  talkTo(game, cast(game, "Ada Reed"));
  const smithy = present(game.census.folkOf(CAPITAL).plan.buildings.find(({ purpose }) => purpose === "smithy"));
  const [dx, dy] = [smithy.doors[0]!.x - heroOf(game).at.x, smithy.doors[0]!.y - heroOf(game).at.y];
  const [said] = heard(raise(game, "Which way is the smithy?"));
  assertStringIncludes(said!.toLowerCase(), smithy.name.toLowerCase());
  assertStringIncludes(said!, Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "east" : "west") : dy > 0 ? "south" : "north");
});

Deno.test("a check shows an itemised DC and its odds", () => {
  const game = stage();
  talkTo(game, cast(game, "Ada Reed", { personality: ["sour", "talkative"], skills: ["insight"] }));
  const { dc, skill, chance } = present(topic(game, "Win them over")?.check);
  assertEquals(dc.terms, [
    { label: "Base", value: 11 },
    { label: "Something about them", value: 3 - 2 },
    { label: "Trained in Insight", value: 2 },
  ]);
  // With no bonus, 14 to 20 succeed.
  assertEquals([skill, dc.total, chance], ["Persuasion", 14, 7 / 20]);
  assertEquals(only(raise(game, "Win them over"), "tested").dc, 14);
});

Deno.test("the member with the best chance rolls", () => {
  const game = stage();
  const mate = enlist(game);
  mate.build = soldier({}, { scores: scores({ CHA: 18 }) });
  talkTo(game, cast(game, "Ada Reed"));
  assertEquals(topic(game, "Win them over")?.check?.chance, 14 / 20);
  assertEquals(only(raise(game, "Win them over"), "tested").who, mate.id);
});

Deno.test("a check is made once with each person, whatever is saved and however long the party stays away", () => {
  const game = stage();
  const [ada, bo] = [cast(game, "Ada Reed"), cast(game, "Bo Marsh")];
  talkTo(game, ada);
  rig(game, "fail");
  assertEquals(heard(raise(game, "Win them over")), ["Save your breath."]);
  must(game, { type: "end_talk" });
  const later = reloaded(game);
  advance(later, DAY);
  talkTo(later, ada);
  assertEquals(topic(later, "Win them over"), undefined);
  talkTo(later, bo);
  assert(topic(later, "Win them over"));
});

Deno.test("reading someone shows that they hide something, which can then be pressed out of them", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed", { secret: "owes_money" });
  talkTo(game, ada);
  assertEquals(topic(game, "press"), undefined);
  rig(game, "pass");
  raise(game, "Size them up");
  assertStringIncludes(conversation(game).transcript.at(-1)!.text, "They are keeping something back.");
  assertEquals(topic(game, "press")?.check?.dc.total, 14 - 2);
  rig(game, "pass");
  assertEquals(heard(raise(game, "press")), ["It is true."]);
  assertEquals([partyKnows(game, present(secretOf(game, ada))), regardOf(game, ada)], [true, -15]);
});

Deno.test("under pressure only a turncoat gives up someone else's secret", () => {
  for (const motivation of ["civilian", "turncoat"] as const) {
    const game = stage();
    const bo = named(game, "Bo Marsh", { secret: "owes_money" });
    talkTo(game, cast(game, "Ada Reed", { motivation, ...tiedTo(bo, "partner", "secret") }));
    raise(game, "Ask about Bo");
    rig(game, "pass");
    raise(game, "press");
    assertEquals(partyKnows(game, present(secretOf(game, bo))), motivation === "turncoat");
  }
});

Deno.test("faced with their secret, the guilty admit it or lie, and the innocent resent it", () => {
  const cases = [["owes_money", "pass", "admit", undefined], ["owes_money", "fail", "deny", "lie"], [
    null,
    "pass",
    "deny",
    undefined,
  ]] as const;
  for (const [secret, outcome, situation, smells] of cases) {
    const game = stage({ knacks: ["nose_for_lies"] });
    const ada = cast(game, "Ada Reed", { secret });
    sees(game, PARTY, present(secretOf(game, { ...ada, secret: "owes_money" })));
    talkTo(game, ada);
    const before = stressOf(game, ada);
    rig(game, outcome);
    const line = only(raise(game, "Confront"), "line_spoken");
    assertEquals([line.situation, line.confronted, line.smells], [situation, true, smells]);
    assertEquals([stressOf(game, ada) - before, regardOf(game, ada)], secret ? [22, -5] : [12, -15]);
    assertEquals(topic(game, "Confront"), undefined);
  }
});

Deno.test("a lying line gives a false account, which evidence can be set against", () => {
  const lines = [
    {
      id: "fib",
      situation: "topic",
      prompt: "Where were you?",
      lie: true,
      grants: ["kael_goes_home"],
      lines: ["At home."],
    } as const,
  ];
  const game = stage({ lines, knacks: ["nose_for_lies"] });
  const ada = cast(game, "Ada Reed");
  talkTo(game, ada);
  assertEquals(only(raise(game, "Where were you?"), "line_spoken").smells, "lie");
  assertEquals(beliefOf(game, PARTY, lore(game, "kael_goes_home"))?.from, ada.id);
  assertEquals([beliefOf(game, ada.id, lore(game, "kael_goes_home"))?.how, topic(game, "Confront")], [
    "invented",
    undefined,
  ]);
  sees(game, PARTY, lore(game, "kael_meets_tess"));
  rig(game, "pass");
  const { evidence } = present(topic(game, "Confront"));
  assertEquals(heard(raise(game, "Confront")), ["It is true."]);
  // The matter is Kael's, so it is stated to her and not merely named.
  const said = conversation(game).transcript.findLast(({ by }) => by === "party");
  assertEquals(said?.text, `${evidence} What do you say to that?`);
});

Deno.test("two tales that differ are no evidence against whoever told one", () => {
  const game = stage({
    lines: [{ id: "tale", situation: "topic", prompt: "A tale?", grants: [TALES[0]], lines: ["Once."] }],
  });
  const ada = cast(game, "Ada Reed");
  sees(game, ada.id, lore(game, TALES[0]));
  sees(game, PARTY, lore(game, TALES[1]));
  talkTo(game, ada);
  raise(game, "A tale?");
  assertEquals([partyKnows(game, lore(game, TALES[0])), topic(game, "Confront")], [true, undefined]);
});

Deno.test("a rewarding line picked three times pays once", () => {
  const outcomes = [{ type: "fangs", amount: 10 }] as const;
  const game = stage({
    lines: [{ id: "alms", situation: "topic", prompt: "Spare a fang?", outcomes, lines: ["Here."] }],
  });
  const [ada, purse] = [cast(game, "Ada Reed"), game.state.fangs];
  for (let time = 0; time < 3; time++) {
    talkTo(game, ada);
    assertEquals(heard(raise(game, "Spare a fang?")), ["Here."]);
    must(game, { type: "end_talk" });
  }
  assertEquals(game.state.fangs, purse + 10);
});

Deno.test("an authored topic waits for its condition and its trust, comes first, and is gone if it is for once", () => {
  const when = { test: "flag", flag: "rumbled" } as const;
  const game = stage({
    lines: [{ id: "why", situation: "topic", prompt: "Why?", when, trust: "real", once: true, lines: ["Because."] }],
  });
  const ada = cast(game, "Ada Reed");
  talkTo(game, ada);
  game.state.society.flags.push("rumbled");
  assertEquals(topic(game, "Why?"), undefined);
  stir(game, ada, { regard: 20 });
  assertEquals(conversation(game).topics[0]?.prompt, "Why?");
  raise(game, "Why?");
  must(game, { type: "end_talk" });
  talkTo(game, ada);
  assertEquals(topic(game, "Why?"), undefined);
});

Deno.test("temper and motivation are one term of a DC until the person has been sized up", () => {
  const game = stage();
  sees(game, PARTY, deed(game, "theft", cast(game, "Bo Marsh").id));
  talkTo(game, cast(game, "Ada Reed", { personality: ["sour", "nosy"], motivation: "skeptic" }));
  const terms = (id: string) => topic(game, id)?.check?.dc.terms.map(({ label, value }) => `${label} ${value}`);
  assertEquals(terms("win_over"), ["Base 11", "Something about them 5", "Never above 14 -2"]);
  assertEquals(terms("pass theft"), ["Base 8", "You have it at first hand -3", "Something about them 3"]);
  rig(game, "pass");
  raise(game, "Size them up");
  assertEquals(terms("win_over"), ["Base 11", "Sour 3", "Skeptic 2", "You have their measure -2"]);
});

Deno.test("sites, advice and the town's own people each lead a fair share of its news", () => {
  const game = stage();
  talkTo(game, cast(game, "Ada Reed"));
  const sitting = present(sittingOf(game));
  const leads = residents(game).map((person) => {
    const lead = knowledgeIn({ ...sitting, person }).find(({ fact }) => ![fact.who, fact.whom].includes(person.id));
    return defOf(game, present(lead).fact).role ?? "lore";
  });
  const shareOf = (role: string) => leads.filter((lead) => lead === role).length / leads.length;
  for (const role of ["site", "lore", "tie"]) assert(shareOf(role) > 0.12, `${role}: ${shareOf(role)}`);
  assert(shareOf("lore") > shareOf("town"));
});

Deno.test("what is harmless is passed on without a roll, and a hopeless check is not on show", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed");
  sees(game, PARTY, lore(game, "only_lamp_oil"));
  talkTo(game, ada);
  assertEquals(ofType(raise(game, "pass only_lamp_oil"), "tested"), []);
  assertEquals([beliefOf(game, ada.id, lore(game, "only_lamp_oil"))?.from, regardOf(game, ada)], [PARTY, 0]);

  const bo = cast(game, "Bo Marsh", { personality: ["bold", "close"], motivation: "handler", secret: "owes_money" });
  talkTo(game, bo);
  present(sittingOf(game)).past.withholds = true;
  assertEquals(topic(game, "press")?.check?.chance, 0);
  assert(!conversation(game).topics.some(({ id }) => id === "press"));
});

Deno.test("anyone with a post names the carriers who are next to leave", () => {
  const game = stage();
  const guard = oneOf(game, "guard");
  const leaving = (person: Person) =>
    runsOf(game, person).find(({ from, leaves }) => from === "Millhaven" && leaves > game.state.clock)?.leaves;
  talkTo(game, guard);
  const times = game.census.travellers.flatMap((person) => leaving(person) ?? []).sort((a, b) => a - b);
  raise(game, "Who is taking the road?");
  const named = observeCarriers(game).map(({ id }) => present(leaving(present(game.census.person(id)))));
  assertEquals(named.sort((a, b) => a - b), times.slice(0, 2));
  assertEquals(named.length, 2);
});

Deno.test("a building with no name of its own is spoken of with its article", () => {
  const game = stage();
  assertEquals(["Stable", "The Last Shift"].map((name) => buildingName(game, { name })), [
    "the stable",
    "The Last Shift",
  ]);
});

Deno.test("a Friend woken from a Nobody admits their secret, whether it was found out before they woke or after", () => {
  for (const isEarly of [true, false]) {
    const game = stage();
    const ada = cast(game, "Ada Reed", { pattern: "nobody", secret: "owes_money" });
    const secret = present(secretOf(game, ada));
    game.state.story.visits[ada.id] = { days: 5, lastDay: 0 };
    if (isEarly) sees(game, PARTY, secret);
    talkTo(game, ada);
    if (!isEarly) sees(game, PARTY, secret);
    assertEquals([game.census.person(ada.id)?.pattern, phaseOf(game, ada.id)], ["friend", "doubt"]);
    rig(game, "pass");
    assertEquals(situations(raise(game, "Confront"))[0], "admit");
    assertEquals(phaseOf(game, ada.id), "conflict");
  }
});

Deno.test("someone who leaves on a line says no more, and the transcript is kept", () => {
  for (const situation of ["topic", "greet"] as const) {
    const outcomes = [{ type: "leave", who: "speaker" }] as const;
    const game = stage({
      lines: [
        { id: "off", situation, prompt: "Going?", outcomes, lines: ["I am off."] },
        { id: "bye", situation: "farewell", lines: ["Farewell."] },
        { id: "oh", situation: "interrupted", lines: ["Oh!"] },
      ],
    });
    const opening = talkTo(game, cast(game, "Ada Reed"));
    assertEquals(heard(situation === "topic" ? raise(game, "Going?") : opening), ["I am off."]);
    const { ended, transcript } = conversation(reloaded(game));
    assertEquals([ended, transcript.findLast(({ by }) => by === "them")?.text], ["interrupted", "I am off."]);
  }
});

Deno.test("a hail tells what it grants and has its outcomes, once", () => {
  const outcomes = [{ type: "fangs", amount: 10 }] as const;
  const game = stage({
    lines: [{ id: "psst", situation: "hail", once: true, lie: true, grants: [TALES[0]], outcomes, lines: ["Psst."] }],
  });
  const [ada, purse] = [cast(game, "Ada Reed"), game.state.fangs];
  for (let time = 0; time < 2; time++) callOut(game, ada, "hail");
  assertEquals([beliefOf(game, PARTY, lore(game, TALES[0]))?.from, game.state.fangs], [ada.id, purse + 10]);
});
