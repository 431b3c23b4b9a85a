/** Millhaven's cast, and the plots that run among them. */
import { assert, assertEquals, assertFalse } from "@std/assert";
import { distance } from "../../../../core/math/grid.ts";
import type { Game } from "../../../../core/mod.ts";
import { keeperOf, shopAt } from "../../../../core/play/townsfolk/shops.ts";
import { runErrands } from "../../../../core/play/story/errands.ts";
import { movePlots } from "../../../../core/play/story/plots.ts";
import { canSee } from "../../../../core/rules/scene.ts";
import { sendAlong, sendTo } from "../../../../core/society/people/detours.ts";
import { MOTIVATIONS, PATTERNS } from "../../../../core/society/people/person.ts";
import { isAtLarge, whereIs } from "../../../../core/society/people/whereabouts.ts";
import { DAY, HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { startGame } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL } from "../../../support/townsfolk.ts";
import { findOut, tileIn, who } from "./stagecraft.ts";

/** Moves the plots and their errands alone, which is far quicker than living the days through. */
function letPass(game: Game, days: number): void {
  const { state } = game;
  for (const end = state.clock + days * DAY; state.clock < end;) {
    state.clock += state.story.errands.length > 0 ? 2 * MINUTE : HOUR;
    runErrands(game);
    movePlots(game);
  }
}

function setAmong(game: Game, ...flags: string[]): string[] {
  return flags.filter((flag) => game.state.society.flags.includes(flag));
}

const UNHAPPY = ["sera_sleepless", "drin_sacked", "bram_silenced", "tess_beaten", "odo_despairs"];

Deno.test("the cast covers every pattern and motivation, and each has three tells", () => {
  const cast = [...startGame().content.people.values()];
  assertEquals(new Set(cast.map(({ pattern }) => pattern.type)), new Set(PATTERNS));
  assertEquals(new Set(cast.map(({ motivation }) => motivation.type)), new Set(MOTIVATIONS));
  assertEquals(cast.filter(({ tells }) => tells.length < 3), []);
});

Deno.test("an authored person who works on a post holds it, and keeps the shop", () => {
  const game = startGame();
  const { residents } = game.census.folkOf(CAPITAL);
  for (const id of ["lera_sessik", "pim_longtail", "torek_lintar"]) {
    const { at } = whereIs(game, who(game, id));
    assertEquals(residents.filter((one) => distance(whereIs(game, one).at, at) === 0).map(({ id }) => id), [id]);
  }
  assertEquals(
    keeperOf(game, present(shopAt(game, tileIn(game, "Longtail's Rope and Tallow", 6, 4))))?.id,
    "pim_longtail",
  );
});

Deno.test("no errand or fright takes a prisoner from the cell", () => {
  const game = startGame();
  const [odo, cell] = [who(game, "odo_pell"), tileIn(game, "watch", 1, 2)];
  sendTo(game, odo, game.world.start, "reporting", HOUR);
  assertEquals(whereIs(game, odo, game.state.clock + HOUR / 2).at, cell);
  sendAlong(game, odo, [game.world.start], "fleeing", HOUR);
  assertEquals(whereIs(game, odo).at, cell);
});

Deno.test("Voss stands with each of his people daily, near enough to be overheard", () => {
  const game = startGame();
  for (const [id, hour] of [["drin", 11], ["lera_sessik", 18], ["rask", 20]] as const) {
    const [voss, other] = ["voss", id].map((one) => whereIs(game, who(game, one), DAY + hour * HOUR).at);
    assert(voss && other && distance(voss, other) <= 2 && canSee(game.ground, voss, other), id);
  }
});

Deno.test("Rask comes as soon as the party knows that Odo was framed, and Marrowby never does", () => {
  const game = startGame();
  letPass(game, 0.1);
  assertFalse(isAtLarge(game, "rask"));
  findOut(game, "odo_framed");
  letPass(game, 0.1);
  assertEquals([isAtLarge(game, "rask"), isAtLarge(game, "ysolde_marrowby")], [true, false]);
});

Deno.test("left alone, every plot comes out badly", () => {
  const game = startGame();
  letPass(game, 11);
  assertEquals(setAmong(game, ...UNHAPPY), UNHAPPY);
});

Deno.test("a word to each of them turns every plot", () => {
  const game = startGame();
  game.state.society.flags.push(
    ...["sera_will_recant", "torek_will_file", "drin_debt_paid", "bram_guarded", "tess_warned", "mab_will_tell"],
  );
  letPass(game, 11);
  const happy = ["sera_recanted", "statement_filed", "bram_safe", "tess_safe", "mab_forgiven"];
  assertEquals(setAmong(game, ...UNHAPPY, "sera_struck_off", "torek_demoted", ...happy), happy);
});

Deno.test("those whose secrets reach the magistrate from someone else are punished", () => {
  const game = startGame();
  for (const secret of ["sera_smelt_spirit", "torek_dropped_statement"]) findOut(game, secret, "ilse_corvane");
  letPass(game, 0.5);
  assertEquals(setAmong(game, "sera_struck_off", "torek_demoted", "sera_recanted"), [
    "sera_struck_off",
    "torek_demoted",
  ]);
});
