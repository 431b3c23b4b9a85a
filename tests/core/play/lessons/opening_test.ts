import { assert, assertEquals, assertFalse, assertMatch } from "@std/assert";
import { apply, type Game, type GameEvent, type HeroChoices, newGame, observe } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { askOfQuest } from "../../../../core/play/quests/questions.ts";
import { xpForLevel } from "../../../../core/rules/character/levels.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { chainOf } from "../../../../core/society/knowledge/beliefs.ts";
import { isNamed } from "../../../../core/society/people/acquaintance.ts";
import { HOUR } from "../../../../core/world/clock.ts";
import { fightOut } from "../../../support/bot.ts";
import { content } from "../../../support/content.ts";
import { must, reloaded, settle, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

/** An ordinary nose, and no Friend to lend a salve. */
function begin(choices: Partial<HeroChoices> = {}): Game {
  const game = newGame(content, worldOf(), { name: "Sorrel", species: "rabbit", class: "fangsworn", ...choices });
  game.state.gone.push("kael_davan", "sera_venn");
  settle(game);
  return game;
}

function hint(game: Game): string {
  return observe(game).lessons?.hint?.text ?? "";
}

function pickOdo(game: Game): void {
  must(game, { type: "sniff", on: true });
  must(game, {
    type: "pick_scent",
    scent: present(observe(game).scent.scents.find(({ name }) => name === "Odo Pell")).id,
  });
}

function trackUntil(game: Game, type: GameEvent["type"]): void {
  for (let steps = 0; !must(game, { type: "track" }).some((event) => event.type === type); steps++) assert(steps < 200);
}

function assertOver(game: Game): void {
  const { build } = heroOf(game);
  assert(askOfQuest(game, { test: "quest", quest: "the_inquiry", is: "active" }));
  assert(build.kind === "character" && heroOf(game).xp >= xpForLevel(2));
  assertEquals([game.state.party.length, game.state.journal.leads.length >= 2], [2, true]);
}

Deno.test("with the Friend dead, a plain nose follows the trail, word of the washing comes back, and the fight is won", () => {
  let game = begin({ origin: "detective" });
  must(game, { type: "answer_scene", choice: "gather" });
  assertMatch(hint(game), /, or \[scent\]/);
  pickOdo(game);
  assertEquals(observe(game).scent.scents.filter(({ isSought }) => isSought).map(({ name }) => name), ["Odo Pell"]);
  game = reloaded(game);
  trackUntil(game, "sought_out");
  const { fact, teller, hearer } = present(game.state.law.tidings["mabs_washing"]);
  const chain = chainOf(game, hearer, present(game.state.society.news[fact]).fact);
  assertEquals(chain.map(({ who, belief }) => [who, belief.how]), [[teller, "saw"], [hearer, "told"]]);
  assertFalse(isNamed(game, hearer));
  assertMatch(hint(game), /who told them/);
  must(game, { type: "talk", person: hearer });
  must(game, { type: "say", topic: `source ${fact}` });
  must(game, { type: "end_talk" });
  assert(isNamed(game, teller));
  assertMatch(hint(game), /^Track/);

  trackUntil(game, "trail_ended");
  must(game, { type: "answer_scene", choice: "detective" });
  assertEquals(game.state.scent.laid, {});
  const washers = Object.values(game.state.creatures).filter(({ side }) => side === "hostile");
  for (const washer of washers) washer.hp = 1;
  fightOut(game);
  assertEquals(washers.map(({ side, life }) => [side, life.state]), [["neutral", "up"], ["neutral", "up"]]);
  must(game, { type: "answer_scene", choice: "keep" });
  assertOver(game);
  assertEquals(observe(game).lessons?.hint?.ends_on_map, true);
});

Deno.test("whatever is done about the washing, a stranger comes to speak of it", () => {
  const square = content.quests.get("out_of_place")?.stages.find(({ id }) => id === "square");
  for (const { id: choice } of present(square?.scene).choices) {
    const game = begin({ origin: "smuggler" });
    must(game, { type: "answer_scene", choice });
    pickOdo(game);
    trackUntil(game, "sought_out");
    assertMatch(hint(game), /who told them/);
  }
});

Deno.test("the lessons can be skipped once, to the same end", () => {
  const game = newGame(content, worldOf(), { name: "Grev", species: "wolf", class: "fangsworn" });
  assertMatch(hint(game), /Kael/);
  must(game, { type: "end_lessons" });
  assertOver(game);
  assertEquals([observe(game).lessons, apply(game, { type: "end_lessons" }).ok], [undefined, false]);
});

Deno.test("the hints stop by noon, and the trail is still there", () => {
  const game = begin();
  must(game, { type: "answer_scene", choice: "scold" });
  advance(game, 5 * HOUR);
  pickOdo(game);
  assertEquals([observe(game).lessons, game.state.law.tidings], [undefined, { square_scolded: null }]);
  trackUntil(game, "trail_ended");
  assertEquals(observe(game).scenes.open?.stage, "yard");
});

Deno.test("an objective that is met before it could be shown is not announced as done", () => {
  const game = begin({ origin: "detective" });
  assert(askOfQuest(game, { test: "quest", quest: "out_of_place", is: "active", stage: "square" }));
  const announced = () => game.state.log.map(({ text }) => text).filter((text) => text.startsWith("Done:"));
  assertEquals(announced(), []);
  must(game, { type: "answer_scene", choice: "gather" });
  pickOdo(game);
  trackUntil(game, "objective_met");
  assertEquals(announced(), ["Done: Follow Odo Pell's scent."]);
});
