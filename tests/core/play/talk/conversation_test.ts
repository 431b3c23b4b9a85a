import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { apply, type Game, observe, stateHash, whyNot } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { observeLooks } from "../../../../core/play/talk/mod.ts";
import { workFact } from "../../../../core/society/knowledge/background.ts";
import { beliefOf } from "../../../../core/society/knowledge/beliefs.ts";
import { isNamed } from "../../../../core/society/people/acquaintance.ts";
import { sendAlong } from "../../../../core/society/people/detours.ts";
import { stir } from "../../../../core/society/people/minds.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { isAtLarge, whereIs } from "../../../../core/society/people/whereabouts.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { ofType, only } from "../../../support/events.ts";
import { beside, must, reloaded, settle, summon, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { approach, conversation, heard, raise, talkTo, topic } from "../../../support/talking.ts";
import { residents, skipTo } from "../../../support/townsfolk.ts";
import { cast, type Group, rig, stage } from "./stage.ts";

const LINES: Group[] = [
  { id: "hello", situation: "greet", lines: ["I am {me}."] },
  { id: "again", situation: "greet_again", lines: ["You again, {hero}."] },
  { id: "job", situation: "work", lines: ["It pays."] },
  { id: "bye", situation: "farewell", lines: ["Goodbye."] },
  { id: "done", situation: "exhausted", lines: ["That is all."] },
  { id: "enough", situation: "fed_up", lines: ["Enough."] },
  { id: "hark", situation: "interrupted", lines: ["What was that?"] },
];

function whyNotTalk(game: Game, { id }: Person): string | undefined {
  const options = observe(game).talk.nearby.find((one) => one.id === id)?.options;
  const { refused } = present(options?.[0]);
  assertEquals(whyNot(game, { type: "talk", person: id }), refused);
  return refused;
}

Deno.test("a talk introduces someone, takes 20 seconds an exchange, and is remembered", () => {
  const game = stage({ lines: LINES });
  const ada = cast(game, "Ada Reed");
  const start = game.state.clock;
  assert(!isNamed(game, ada.id));
  assertEquals(only(talkTo(game, ada), "talk_began").first, true);
  raise(game, "Tell me about your work");
  assertEquals(conversation(game).name, "Ada Reed");
  assertEquals(conversation(game).transcript.slice(0, 3), [
    { by: "them", text: "I am Ada." },
    { by: "party", text: "Tell me about your work." },
    { by: "them", text: "It pays." },
  ]);
  assertEquals(beliefOf(game, PARTY, present(workFact(game, ada)))?.from, ada.id);
  assertEquals(game.state.clock - start, 40);
  assertEquals(topic(game, "work"), undefined);
  const parting = must(game, { type: "end_talk" });
  assertEquals([heard(parting), only(parting, "talk_ended").reason], [["Goodbye."], "left"]);
  assertEquals(heard(talkTo(game, ada)), [`You again, ${heroOf(game).name}.`]);
  assertEquals([topic(game, "work")?.isNew, topic(game, "want")?.isNew], [false, true]);
});

Deno.test("a passer-by stands still for a talk, and walks on after it", () => {
  const game = stage();
  skipTo(game, 17);
  advance(game, 2 * MINUTE);
  const walker = present(residents(game).find((one) => one.tier === 3 && whereIs(game, one).walking));
  talkTo(game, walker);
  const held = whereIs(game, walker);
  raise(game, "work");
  raise(game, "town");
  assertEquals([whereIs(game, walker).at, held.activity], [held.at, "talking"]);
  must(game, { type: "end_talk" });
  advance(game, 30);
  assertNotEquals(whereIs(game, walker).at, held.at);
});

Deno.test("a talk ends when the party walks off, or says nothing for five minutes", () => {
  const game = stage({ lines: LINES });
  const ada = cast(game, "Ada Reed");
  talkTo(game, ada);
  teleport(game, beside(game, 12, 0));
  assertEquals([only(game.events, "talk_ended").reason, game.state.talk.current], ["left", null]);
  talkTo(game, ada);
  advance(game, 5 * MINUTE - 1);
  assertEquals(ofType(settle(game), "talk_ended"), []);
  advance(game, 1);
  assertEquals(only(settle(game), "talk_ended").reason, "left");
});

Deno.test("a talk ends when its topics run out, and its last words stay until it is put away", () => {
  const game = stage({ lines: LINES });
  talkTo(game, cast(game, "Ada Reed"));
  for (let turn = 0; turn < 20 && !conversation(game).ended; turn++) {
    assert(conversation(game).topics.length <= 5);
    rig(game, "fail");
    must(game, { type: "say", topic: conversation(game).topics[0]!.id });
  }
  const { ended, topics, transcript } = conversation(game);
  assertEquals([ended, topics, transcript.at(-1)?.text], ["exhausted", [], "That is all."]);
  assertEquals(heard(must(game, { type: "end_talk" })), []);
  assertEquals(observe(game).talk.conversation, undefined);
});

Deno.test("someone whose stress reaches their tolerance has had enough for three hours", () => {
  const game = stage({ lines: LINES });
  // They rest at 12, and each question adds 2.
  const ada = cast(game, "Ada Reed", { tolerance: 16 });
  talkTo(game, ada);
  assertEquals(ofType(raise(game, "work"), "talk_ended"), []);
  const events = raise(game, "town");
  assertEquals([only(events, "talk_ended").reason, heard(events).at(-1)], ["fed_up", "Enough."]);
  assertEquals(whyNotTalk(game, ada), "They have had enough of you for now.");
  advance(game, 3 * HOUR);
  approach(game, ada);
  assertEquals(whyNotTalk(game, ada), undefined);
});

Deno.test("ill will ends a talk, and bars the next", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed");
  stir(game, ada, { regard: -48 });
  talkTo(game, ada);
  rig(game, "fail");
  assertEquals(only(raise(game, "Win them over"), "talk_ended").reason, "fed_up");
  advance(game, 3 * HOUR);
  approach(game, ada);
  assertEquals(whyNotTalk(game, ada), "They are hostile, and will not talk to you.");
});

Deno.test("a fight interrupts a talk", () => {
  const game = stage({ lines: LINES });
  talkTo(game, cast(game, "Ada Reed"));
  summon(game, "dummy", beside(game, 0, 0));
  const events = settle(game);
  assertEquals([only(events, "talk_ended").reason, heard(events)], ["interrupted", ["What was that?"]]);
  assertEquals(observe(game).talk, { nearby: [] });
});

Deno.test("a sleeper and a runaway cannot be talked to, and can be examined", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed");
  sendAlong(game, ada, [whereIs(game, ada).at], "fleeing", MINUTE);
  approach(game, ada);
  assertEquals(whyNotTalk(game, ada), "They are too frightened to talk yet.");
  skipTo(game, 3);
  approach(game, ada);
  assertEquals(whyNotTalk(game, ada), "They are asleep.");
  assertEquals(only(must(game, { type: "examine", person: ada.id }), "examined").looks.notes, ["Asleep."]);
});

Deno.test("coming within two tiles of someone, and leaving them, are each reported once", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed");
  const about = (type: "came_near" | "went_off") =>
    ofType(game.events, type).filter(({ who }) => who === ada.id).length;
  approach(game, ada);
  assertEquals(about("came_near"), 1);
  settle(game);
  assertEquals(about("came_near"), 0);
  teleport(game, beside(game, 12, 0));
  assertEquals(about("went_off"), 1);
  assertEquals(whyNot(game, { type: "examine", person: ada.id }), "Nobody like that is within reach.");
});

Deno.test("of a whole town walked past in one minute, one person at most hails the party", () => {
  const game = stage({ lines: [{ id: "hoy", situation: "hail", lines: ["Hoy."] }] });
  const walkedPast = residents(game).filter(({ id }) => isAtLarge(game, id)).slice(0, 60);
  const hails = walkedPast.flatMap((person) => ofType(approach(game, person), "spoke"));
  assertEquals(hails.filter(({ text }) => text === "Hoy.").length, 1);
});

Deno.test("examining teaches someone's work, and not their name", () => {
  const game = stage({ knacks: ["scent_literacy"] });
  const ada = cast(game, "Ada Reed");
  approach(game, ada);
  const { looks } = only(must(game, { type: "examine", person: ada.id }), "examined");
  assertEquals(looks.notes, ["At work.", "They seem at ease.", "By their scent: Canidae, at 100% of full health."]);
  assertEquals(beliefOf(game, PARTY, present(workFact(game, ada)))?.how, "examined");
  assertEquals(looks.name, looks.title);
});

Deno.test("tells come out at 50, 70 and 85 per cent of tolerance, or at half that to one who reads them", () => {
  for (const [knacks, expected] of [[[], [0, 0, 1, 2, 3]], [["reads_tells"], [0, 1, 3, 3, 3]]] as const) {
    const game = stage({ knacks: [...knacks] });
    const ada = cast(game, "Ada Reed");
    approach(game, ada);
    const counts = [24, 25, 50, 70, 85].map((stress) => {
      game.state.society.minds[ada.id] = { stress, stressedAt: game.state.clock, regard: 0 };
      return observeLooks(game, ada.id)?.tells.length;
    });
    assertEquals(counts, [...expected]);
  }
});

Deno.test("a talk saved in the middle goes on alike", () => {
  const game = stage({ lines: LINES });
  talkTo(game, cast(game, "Ada Reed"));
  raise(game, "Any news?");
  const copy = reloaded(game);
  assertEquals(conversation(copy), conversation(game));
  for (const words of ["Win them over", "Size them up", "town"]) assertEquals(raise(copy, words), raise(game, words));
  assertEquals(stateHash(copy), stateHash(game));
});

Deno.test("what is not on offer is refused, and changes nothing", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed");
  assertEquals(whyNot(game, { type: "say", topic: "work" }), "You are not talking to anyone.");
  talkTo(game, ada);
  const before = stateHash(game);
  const commands = [
    '{"type":"say"}',
    '{"type":"say","topic":"press"}',
    '{"type":"say","topic":"__proto__"}',
    '{"type":"talk","person":7}',
    '{"type":"examine","person":"constructor"}',
    `{"type":"talk","person":"${ada.id}"}`,
  ];
  for (const command of commands) assertEquals(apply(game, JSON.parse(command)).ok, false, command);
  assertEquals(stateHash(game), before);
});
