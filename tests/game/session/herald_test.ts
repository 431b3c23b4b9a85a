/// <reference lib="dom" />
import { assert, assertEquals, assertMatch } from "@std/assert";
import { type Game, observe } from "../../../core/mod.ts";
import { writeLog } from "../../../core/play/report.ts";
import { whereIs } from "../../../core/society/people/whereabouts.ts";
import { byTouch } from "../../../game/input/touch.ts";
import { ECHO_MS, Herald, MOST_LINES } from "../../../game/session/herald.ts";
import { seek } from "../../../game/session/seek.ts";
import { must, startGame } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { skirmish } from "../../support/skirmish.ts";
import { oneOf } from "../../support/townsfolk.ts";

/** One who has said where the party is already. */
function attending(game: Game): { herald: Herald; news: () => string[] } {
  const herald = new Herald(game.state.logged);
  const news = () => (herald.see(observe(game)), herald.news());
  news();
  return { herald, news };
}

function log(game: Game, ...texts: string[]): void {
  for (const text of texts) writeLog(game, { text, detail: "", tone: text.endsWith("!") ? "bad" : "plain" });
}

Deno.test("each new line of the log is said once and in order, also when the log is full, and no old one is", () => {
  const game = startGame();
  log(game, ...Array.from({ length: 200 }, (_, i) => `Old ${i}.`));
  const { news } = attending(game);
  log(game, "One.", "Two.");
  assertEquals([news(), news()], [["One.", "Two."], []]);
  log(game, "Two.", "Two.", "Two.");
  assertEquals(news(), ["Two. 3 times."]);
});

Deno.test("a flood is cut to its weightiest and latest lines, and the rest are counted", () => {
  const game = startGame();
  const { news } = attending(game);
  const chaff = Array.from({ length: 30 }, (_, i) => `Line ${i}.`);
  log(game, "Ambush!", ...chaff);
  assertEquals(news(), ["Ambush!", ...chaff.slice(1 - MOST_LINES), `The log has ${31 - MOST_LINES} more lines.`]);
});

Deno.test("a notice that repeats the log is said once, and a refusal again only after a pause", () => {
  const game = startGame();
  const { herald, news } = attending(game);
  log(game, "You find a cave.");
  herald.see(observe(game));
  const found = { text: "You find a cave.", detail: "12 XP", tone: "good" } as const;
  herald.notice(found, 0);
  assertEquals(news(), ["You find a cave. 12 XP."]);
  const heard = [0, 100, ECHO_MS - 1, ECHO_MS].map((ms) => {
    herald.notice(found, ms);
    herald.notice({ text: "A wall.", tone: "plain" }, ms);
    return news();
  });
  assertEquals(heard, [["A wall."], [], [], ["A wall."]]);
});

Deno.test("what a dialog reads out itself is not said again", () => {
  const game = startGame();
  const { herald } = attending(game);
  log(game, "You buy a rope.", "Night falls.");
  herald.see(observe(game));
  assertEquals(herald.news((text) => text.includes("rope")), ["Night falls."]);
});

Deno.test("a talk is heard from its greeting on, and no remark twice", () => {
  const game = startGame();
  const { news } = attending(game);
  const guard = oneOf(game, "guard");
  const errand = {
    at: whereIs(game, guard).at,
    person: guard.id,
    purpose: { type: "talk", person: guard.id },
  } as const;
  for (const command of seek(game, () => observe(game), errand)) must(game, command);
  const talk = () => present(observe(game).talk.conversation);
  const lastWords = () => present(talk().transcript.findLast(({ by }) => by === "them")).text;
  const greeting = lastWords();
  assert(news().includes(`${talk().name}: “${greeting}”`));
  must(game, { type: "say", topic: present(talk().topics[0]).id });
  const answer = news().join(" ");
  assert(answer.includes(lastWords()) && !answer.includes(greeting), answer);
  const resumed = new Herald(game.state.logged);
  resumed.see(observe(game));
  const recap = resumed.news().join(" ");
  assert(recap.includes(lastWords()) && !recap.includes(greeting), recap);
  assertEquals(news(), []);
});

Deno.test("a hint is said with the player's keys, or in terms of taps", () => {
  const view = observe(startGame());
  const hint = {
    text: "[end_turn] ends your turn.",
    touch_text: "Tap the hourglass.",
    ends_on_map: false,
    unaided: false,
  };
  function said(): string | undefined {
    const herald = new Herald(view.logged);
    herald.see({ ...view, lessons: { hint } });
    return herald.news().at(-1);
  }
  assertEquals(said(), "Hint: Space ends your turn.");
  byTouch.value = true;
  const forTouch = said();
  byTouch.value = false;
  assertEquals(forTouch, "Hint: Tap the hourglass.");
});

Deno.test("each turn is called once, and an aim again only when it changes", () => {
  const { game } = skirmish(["brigand_footpad"]);
  const { herald, news } = attending(game);
  const { name } = observe(game).hero;
  const forecasts = [{ chance: 0.55, text: "to hit" }];
  const aimAt = (title: string) => (herald.aimAt({ title, outcomes: [{ friendly: false, forecasts }] }), news());
  assertEquals([aimAt("A"), aimAt("A"), aimAt("B")], [["A. 55% to hit."], [], ["B. 55% to hit."]]);
  must(game, { type: "end_turn" });
  assertEquals(news().at(-1), `${observe(game).fight?.active?.name}'s turn.`);
  while (!observe(game).fight?.turn) must(game, { type: "proceed" });
  assertMatch(present(news().at(-1)), new RegExp(`^Your turn: ${name}, \\d+ of \\d+ health.* tiles to move\\.$`));
  assertEquals(news(), []);
});
