/** The quests of the first act: the three facts, and the one accusation. */
import { assert, assertEquals, assertFalse } from "@std/assert";
import { samePoint } from "../../../../core/math/grid.ts";
import { apply, type Game, observe } from "../../../../core/mod.ts";
import { givePaper } from "../../../../core/play/papers/mod.ts";
import { locateSpot } from "../../../../core/play/story/spots.ts";
import { occasionOf } from "../../../../core/play/townsfolk/occasions.ts";
import { callFor } from "../../../../core/play/quests/mod.ts";
import { isAtLarge, whereIs } from "../../../../core/society/people/whereabouts.ts";
import { introduce } from "../../../../core/society/people/acquaintance.ts";
import { isSo } from "../../../../core/society/predicate.ts";
import { reputationIn } from "../../../../core/society/standing.ts";
import { DAY } from "../../../../core/world/clock.ts";
import { must, reloaded, settle, startGame, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, skipTo } from "../../../support/townsfolk.ts";
import { belief, findOut, talkTo, tileIn, walkTo, who } from "./stagecraft.ts";

function inquiring(): Game {
  const game = startGame({ origin: "detective" });
  callFor(game, "the_inquiry", CAPITAL);
  settle(game);
  return game;
}

function atTheChargeBook(game: Game): Game {
  findOut(game, "rask_robbed_toll");
  teleport(game, tileIn(game, "hall", 2, 2));
  return game;
}

function choicesIn(game: Game): string[] {
  return present(observe(game).scenes.open).choices.map(({ id }) => id);
}

Deno.test("with the whole cast dead, each of the three facts still has a marked lead", () => {
  const game = inquiring();
  game.state.gone.push(...game.content.people.keys());
  const marks = () => present(observe(game).quests.active[0]).objectives.map(({ mark }) => mark?.kind);
  assertEquals(marks().slice(0, 2), ["spot", "spot"]);
  findOut(game, "scent_ring");
  assertEquals(marks()[2], "spot");
});

Deno.test("no lead marks where a paper in hand lay, and each that can be studied has a lead until it is solved", () => {
  const game = inquiring();
  callFor(game, "the_accusation", CAPITAL);
  const leads = () => observe(game).quests.active.flatMap(({ objectives }) => objectives).flatMap(({ leads }) => leads);
  const toStudy = () => leads().flatMap(({ paper }) => paper ?? []);
  assertEquals(toStudy(), []);
  for (const { id, spots } of game.content.papers.values()) {
    if (spots.length > 0) givePaper(game, id);
    const emptied = spots.map(({ spot }) => present(locateSpot(game, spot)).at);
    assertFalse(leads().some(({ mark }) => mark && emptied.some((at) => samePoint(at, mark.at))), id);
    if (id === "trial_file") assertFalse(toStudy().includes(id), "it is no use without the log");
  }
  assertEquals(toStudy(), ["trial_file", "manifest_weights", "manifest_empties", "pay_book"]);
  const row = present(game.content.papers.get("pay_book")?.table).rows.findIndex(({ odd }) => odd);
  must(game, { type: "pick_row", paper: "pay_book", row });
  assertFalse(toStudy().includes("pay_book"));
});

Deno.test("the three facts open the road", () => {
  const game = inquiring();
  for (const id of ["scent_ring", "odo_framed"]) findOut(game, id);
  assertEquals(observe(game).scenes.open, undefined);
  findOut(game, "casks_from_upriver");
  must(game, { type: "answer_scene", choice: "money" });
  assert(choicesIn(game).includes("odo"), "a wrong conclusion leaves the question open");
  for (const choice of ["odo", "maker", "go"]) must(game, { type: "answer_scene", choice });
  for (const quest of ["the_cooperage", "the_accusation"]) {
    assert(isSo({ test: "quest", quest, is: "active" }, occasionOf(game)), quest);
  }
});

Deno.test("the charge book offers only those whom the party knows, and needs nobody alive", () => {
  const game = startGame({ origin: "detective" });
  game.state.gone.push(...game.content.people.keys());
  assertEquals(choicesIn(atTheChargeBook(game)), ["rask", "nobody"]);
});

Deno.test("whoever is named stays in the cells, the town resents a wrong name, and there is no second", () => {
  const first = startGame({ origin: "detective" });
  introduce(first, who(first, "bram_tolliver"));
  must(atTheChargeBook(first), { type: "answer_scene", choice: "bram" });
  const game = reloaded(first);
  assert(["accused_bram", "accused_wrongly"].every((flag) => game.state.society.flags.includes(flag)));
  assertEquals(whereIs(game, who(game, "bram_tolliver"), 3 * DAY).at, tileIn(game, "watch", 4, 2));
  assert(reputationIn(game, CAPITAL) < 0);
  assertFalse(apply(game, { type: "answer_scene", choice: "rask" }).ok);
});

Deno.test("a stranger starts with two leads, and Drin talks only away from Voss", () => {
  const game = inquiring();
  assertEquals(present(observe(game).quests.active[0]).objectives.flatMap(({ leads }) => leads).length, 2);
  talkTo(game, "drin", "Who weighs", "What happened to your ear", "A clerk's wage");
  assertFalse(belief(game, "scent_ring"));
  skipTo(game, 20.5);
  talkTo(game, "drin", "A clerk's wage");
  assert(belief(game, "scent_ring"));
});

Deno.test("Rask's room gives him away only to someone who has met him and heard of the limp", () => {
  const game = inquiring();
  findOut(game, "bram_saw_limper");
  walkTo(game, () => tileIn(game, "inn", 7, 2));
  assertFalse(belief(game, "rask_robbed_toll"));
  game.state.society.flags.push("rask_met");
  walkTo(game, () => tileIn(game, "inn", 6, 2));
  assertEquals(belief(game, "rask_robbed_toll")?.how, "examined");
});

Deno.test("Rask is charged only once he has been met, and held only on proof", () => {
  const game = atTheChargeBook(startGame({ origin: "detective" }));
  assertFalse(choicesIn(game).includes("rask"));
  game.state.society.flags.push("rask_met");
  findOut(game, "bram_saw_limper");
  for (const choice of ["rask", "limp"]) must(game, { type: "answer_scene", choice });
  assertFalse(game.state.society.flags.includes("accused_rask"));
  must(game, { type: "answer_scene", choice: "search" });
  assert(isAtLarge(game, "rask"));
  assertEquals(whereIs(game, who(game, "rask")).at, tileIn(game, "watch", 4, 2));
});
