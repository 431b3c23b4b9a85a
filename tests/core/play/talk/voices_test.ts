import { assert, assertEquals } from "@std/assert";
import type { Game } from "../../../../core/mod.ts";
import type { VoiceDef } from "../../../../core/society/dialogue/definitions.ts";
import { dealVoice, voiceOf } from "../../../../core/society/dialogue/voices.ts";
import { factOf } from "../../../../core/society/knowledge/fact.ts";
import { factText } from "../../../../core/society/knowledge/words.ts";
import { stir } from "../../../../core/society/people/minds.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { chooseLine, type Cue } from "../../../../core/society/dialogue/choose.ts";
import { cueFor } from "../../../../core/play/townsfolk/speech.ts";
import { must, reloaded } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { heard, raise, talkTo } from "../../../support/talking.ts";
import { residents } from "../../../support/townsfolk.ts";
import { cast, type Group, stage } from "./stage.ts";

const BOLD = { personality: ["bold"] } as const;

function voice(id: string, fields: Partial<VoiceDef> = {}): VoiceDef {
  return { id, temper: "bold", never: [], trades: [], clades: [], lines: {}, work: {}, moods: {}, ...fields };
}

function greeting(game: Game, person: Person): string {
  const [words] = heard(talkTo(game, person));
  must(game, { type: "end_talk" });
  return present(words);
}

Deno.test("someone is dealt a voice at their first talk, and keeps it through later talks and a reload", () => {
  const voices = ["a", "b", "c"].map((id) => voice(id, { lines: { greet: [id], greet_again: [id] } }));
  const game = stage({ voices });
  const ada = cast(game, "Ada Reed", BOLD);
  assertEquals(game.state.society.voices, {});
  const first = greeting(game, ada);
  assertEquals(game.state.society.voices, { [ada.id]: first });
  assertEquals([greeting(game, ada), greeting(reloaded(game), ada)], [first, first]);
});

Deno.test("the least dealt voice that suits is dealt, and none to an authored person", () => {
  const unsuited = [
    voice("x", { temper: "timid" }),
    voice("y", { never: ["kind"] }),
    voice("z", { trades: ["smith"] }),
  ];
  const game = stage({ voices: [voice("a"), voice("b"), voice("c"), ...unsuited] });
  const folk = residents(game).filter(({ tier, trade }) => tier === 3 && trade !== "smith").slice(0, 6);
  for (const person of [...folk, present(game.census.person("voss"))]) {
    dealVoice(game, { ...person, personality: ["bold", "kind"] });
  }
  const dealt = Object.values(game.state.society.voices);
  assertEquals([dealt.slice(0, 3).sort(), dealt.slice(3).sort()], [["a", "b", "c"], ["a", "b", "c"]]);
});

Deno.test("a voice that the packs no longer have is replaced", () => {
  const game = stage({ voices: [voice("a")] });
  const ada = cast(game, "Ada Reed", BOLD);
  game.state.society.voices[ada.id] = "lost";
  const loaded = reloaded(game);
  talkTo(loaded, ada);
  assertEquals(voiceOf(loaded, ada)?.id, "a");
});

Deno.test("a voice repeats its stalest line sooner than borrow one, and borrows where it has none", () => {
  const lines: Group[] = [
    { id: "hello", situation: "greet", lines: ["Hello."] },
    { id: "again", situation: "greet_again", lines: ["Again."] },
  ];
  const game = stage({ lines, voices: [voice("a", { lines: { greet_again: ["One.", "Two."] } })] });
  const ada = cast(game, "Ada Reed", BOLD);
  const [hello, ...rest] = Array.from({ length: 5 }, () => greeting(game, ada));
  assertEquals([hello, rest.slice(0, 2).sort(), rest.slice(2)], ["Hello.", ["One.", "Two."], rest.slice(0, 2)]);
});

Deno.test("a mood's lines replace the plain ones", () => {
  const moods = { guarded: { greet_again: ["Hm."] } };
  const game = stage({ voices: [voice("a", { lines: { greet_again: ["Ho!"] }, moods })] });
  const ada = cast(game, "Ada Reed", BOLD);
  greeting(game, ada);
  assertEquals(greeting(game, ada), "Ho!");
  stir(game, ada, { regard: -20 });
  assertEquals([greeting(game, ada), greeting(game, ada)], ["Hm.", "Hm."]);
});

Deno.test("{words} is anyone's line, which counts as said and has its outcomes, or else the bare words", () => {
  const outcomes = [{ type: "flag", flag: "asked" }] as const;
  const game = stage({
    lines: [{ id: "job", situation: "work", outcomes, lines: ["It pays, {me} says."] }],
    voices: [voice("a", { lines: { work: ["Ha! {words} There."], town: ["Ho! {words}"] } })],
  });
  talkTo(game, cast(game, "Ada Reed", BOLD));
  assertEquals(heard(raise(game, "work")), ["Ha! It pays, Ada says. There."]);
  assert(game.state.society.said.includes("job/0") && game.state.society.flags.includes("asked"));
  assertEquals(heard(raise(game, "town"))[0], "Ho! It is a town like any other.");
});

Deno.test("anyone's line gets through on the very subject, to an enemy, and once for a consequence", () => {
  const lines: Group[] = [
    { id: "odo", situation: "doubt", about: "odo_condemned", lines: ["Not Odo."] },
    { id: "foe", situation: "greet", access: ["hostile"], lines: ["You."] },
    { id: "famed", situation: "greet_again", when: { test: "flag", flag: "famed" }, lines: ["The hero!", "Hurrah!"] },
  ];
  const own = { doubt: ["No."], greet: ["Ho!"], greet_again: ["Ho!"] };
  const game = stage({ lines, voices: [voice("a", { lines: own, moods: { hostile: { greet: ["Grr."] } } })] });
  const ada = cast(game, "Ada Reed", BOLD);
  const said = (changes: Partial<Cue>) => chooseLine({ ...cueFor(game, ada, "greet"), ...changes })?.text;
  assertEquals(greeting(game, ada), "Ho!");
  assertEquals(["odo_condemned", "scent_ring"].map((about) => said({ situation: "doubt", about })), [
    "Not Odo.",
    "No.",
  ]);
  game.state.society.flags.push("famed");
  assertEquals([greeting(game, ada), greeting(game, ada)].map((words) => words === "Ho!"), [false, true]);
  assertEquals(said({ access: "hostile" }), "You.");
  stir(game, ada, { regard: -60 });
  assertEquals(said({ access: "hostile" }), "Grr.");
});

Deno.test("a tale is told in each of its wordings by someone, and written down in its own", () => {
  const game = stage();
  const def = present(game.content.facts.get("odo_condemned"));
  const told = residents(game).map(({ id }) => factText(game, factOf(def), { teller: id }));
  assertEquals(new Set(told), new Set([def.text, ...present(def.retold)]));
  assertEquals(factText(game, factOf(def)), def.text);
});
