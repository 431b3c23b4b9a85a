import { assert, assertEquals } from "@std/assert";
import type { Game } from "../../../../core/mod.ts";
import { openTopics } from "../../../../core/play/talk/agenda.ts";
import { sittingOf } from "../../../../core/play/talk/topic.ts";
import type { LifeDef } from "../../../../core/society/dialogue/lives.ts";
import { DAY } from "../../../../core/world/clock.ts";
import { must, reloaded } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { heard, raise, talkTo } from "../../../support/talking.ts";
import { cast, stage } from "./stage.ts";

const BOLD = { personality: ["bold"] } as const;
const ANYONE = { trades: [], clades: [] };
const CUP: LifeDef = {
  id: "cup",
  voice: "gruff",
  ...ANYONE,
  look: "They carry two cups.",
  want: "a letter",
  says_want: "A letter.",
  says_town: "{town} will do.",
  asks: [{ prompt: "Whose?", answer: "My brother's." }, { prompt: "Where is he?", answer: "The mines." }],
  replies: [
    { prompt: "Send it.", answer: "Perhaps.", later: "I sent it, {hero}." },
    { prompt: "Keep it.", answer: "I will.", later: "I kept it." },
  ],
};

function staged(work = {}): Game {
  const lines = { greet: ["I am {me}."], greet_again: ["Again."] };
  return stage({
    voices: [{ id: "gruff", temper: "bold", never: [], ...ANYONE, lines, work, moods: {} }],
    lives: [CUP],
  });
}

function prompts(game: Game): string[] {
  return openTopics(present(sittingOf(game))).filter(({ kind }) => kind === "life").map(({ prompt }) => prompt);
}

Deno.test("a life is drawn out in order, takes one reply, and is followed up once on a later day", () => {
  let game = staged();
  const ada = cast(game, "Ada Reed", BOLD);
  talkTo(game, ada);
  assertEquals(game.state.talk.current?.transcript.map(({ text }) => text), [CUP.look, "I am Ada."]);
  assertEquals(prompts(game), ["Whose?"]);
  assertEquals(heard(raise(game, "life ask 0")), ["My brother's."]);
  game = reloaded(game);
  assertEquals(prompts(game), ["Where is he?"]);
  raise(game, "life ask 1");
  assertEquals(prompts(game), ["Send it.", "Keep it."]);
  assertEquals(heard(raise(game, "life reply 1")), ["I will."]);
  assertEquals(prompts(game), []);
  const greetings = [0, DAY, DAY].map((wait) => {
    must(game, { type: "end_talk" });
    game.state.clock += wait;
    game = reloaded(game);
    return heard(talkTo(game, ada))[0];
  });
  assertEquals(greetings, ["Again.", "I kept it.", "Again."]);
  assert(heard(raise(game, "want"))[0] !== CUP.says_want);
});

Deno.test("a life has its own want and town, and only one person has it", () => {
  const game = staged();
  talkTo(game, cast(game, "Ada Reed", BOLD));
  assertEquals([...heard(raise(game, "want")), ...heard(raise(game, "town"))], ["A letter.", "Millhaven will do."]);
  must(game, { type: "end_talk" });
  talkTo(game, cast(game, "Bo Reed", BOLD));
  assertEquals(prompts(game), []);
  assert(heard(raise(game, "want"))[0] !== "A letter.");
});

Deno.test("a voice speaks of the speaker's own trade", () => {
  const game = staged({ weaver: "I weave.", potter: "I pot." });
  talkTo(game, cast(game, "Ada Reed", { ...BOLD, trade: "potter" }));
  assertEquals(heard(raise(game, "work")), ["I pot."]);
});
