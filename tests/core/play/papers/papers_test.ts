import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import type { Point } from "../../../../core/math/grid.ts";
import { type Command, type Game, interactions, observe, observePaper, whyNot } from "../../../../core/mod.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { givePaper } from "../../../../core/play/papers/mod.ts";
import { hasPaper, WRONG_PICK_SECONDS } from "../../../../core/play/papers/reading.ts";
import { embody } from "../../../../core/play/townsfolk/bodies.ts";
import { doneKey } from "../../../../core/play/quests/state.ts";
import { report } from "../../../../core/play/report.ts";
import { hasKeenNose } from "../../../../core/play/scent/noses.ts";
import { privatePremises } from "../../../../core/play/law/trespass.ts";
import { countIn } from "../../../../core/rules/items/bag.ts";
import { canTouch } from "../../../../core/rules/scene.ts";
import { DAY, HOUR } from "../../../../core/world/clock.ts";
import { loadGame, saveGame } from "../../../../game/mod.ts";
import { messages, packOf, withBase } from "../../../content/packs.ts";
import { content } from "../../../support/content.ts";
import { ofType, only } from "../../../support/events.ts";
import { beside, must, reloaded, startGame, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL } from "../../../support/townsfolk.ts";
import { guards, linger, stand } from "../law/scenes.ts";
import { belief, findOut, logOf, tileIn, who } from "../story/stagecraft.ts";

const FLASK = "forged_flask";
/** The other origin knows of the ring from the start. */
const DETECTIVE = { origin: "detective" };

/** Puts the hero within touch of a tile, on ground that can be walked to. */
function goBeside(game: Game, at: Point): void {
  const streets = game.census.streetsOf(CAPITAL);
  const sides = [[0, 1], [1, 0], [0, -1], [-1, 0]].map(([dx = 0, dy = 0]) => ({ x: at.x + dx, y: at.y + dy }));
  const side = sides.find((tile) =>
    game.ground.passageAt(tile.x, tile.y) !== "blocked" && canTouch(game.ground, tile, at) &&
    streets.way(heroOf(game).at, tile).length > 0
  );
  teleport(game, present(side, "It cannot be walked to."));
}

function offer(game: Game, type: Command["type"]): Command | undefined {
  return interactions(game).find(({ command }) => command.type === type)?.command;
}

function answerTo(paper: string): number {
  return present(content.papers.get(paper)?.table).rows.findIndex(({ odd }) => odd);
}

function flasks(game: Game): number {
  return countIn(heroOf(game).bag, FLASK);
}

function withFlasks(): Game {
  const game = startGame(DETECTIVE);
  goBeside(game, tileIn(game, "terminal", 14, 10));
  assertEquals(offer(game, "take_contraband"), undefined, "Only a party that knows of the ring would look.");
  findOut(game, "scent_ring");
  assertEquals(only(must(game, present(offer(game, "take_contraband"))), "deed_done").role, "theft");
  return game;
}

Deno.test("every paper that lies in Millhaven glints, can be reached, and is no trespass at night", () => {
  const game = startGame(DETECTIVE);
  game.state.clock = DAY - 2 * HOUR;
  for (const { id, spots } of content.papers.values()) {
    for (const { spot, hint } of spots) {
      const at = tileIn(game, spot.at, ...present(spot.tile));
      assert(whyNot(game, { type: "take_paper", paper: id }), `${id} is taken from afar`);
      goBeside(game, at);
      assertEquals(privatePremises(game, heroOf(game).at), undefined, id);
      assert(observe(game).papers.glints.some(({ x, y }) => x === at.x && y === at.y), id);
      assertStringIncludes(logOf(game), hint);
      assertEquals(only(must(game, present(offer(game, "take_paper"), id)), "paper_read").paper, id);
      assertEquals(offer(game, "take_paper"), undefined);
    }
  }
  assert(belief(game, "bram_saw_limper"));
  assertFalse(belief(game, "bridge_errand"), "A puzzle is not solved by reading it.");
});

Deno.test("a paper that is handed over teaches nothing until it is read", () => {
  const game = startGame(DETECTIVE);
  assert(whyNot(game, { type: "read_paper", paper: "marrowby_letter" }));
  givePaper(game, "marrowby_letter");
  assertFalse(belief(game, "perfumer_is_marrowby"));
  must(game, { type: "read_paper", paper: "marrowby_letter" });
  assertEquals(belief(game, "perfumer_is_marrowby")?.how, "examined");
  assertEquals(observe(game).papers.held.map(({ isUnread }) => isUnread), [false]);
});

Deno.test("wrong picks cost time and earn a hint, across a save, and the right one teaches", () => {
  let game = startGame(DETECTIVE);
  const paper = "manifest_weights";
  const puzzle = () => present(observePaper(game, paper)?.puzzle);
  givePaper(game, paper);
  assertFalse(/odd|verdict|packing/i.test(JSON.stringify(observePaper(game, paper))), "The view gives it away.");
  const began = game.state.clock;
  must(game, { type: "pick_row", paper, row: 0 });
  assertEquals(puzzle().hint, undefined);
  for (const row of [0, -1, 1.5, 99]) assert(whyNot(game, { type: "pick_row", paper, row }));
  game = reloaded(game);
  must(game, { type: "pick_row", paper, row: 1 });
  assertEquals(game.state.clock - began, 2 * WRONG_PICK_SECONDS);
  assert(puzzle().hint);
  assertFalse(belief(game, "scent_ring"));
  must(game, { type: "pick_row", paper, row: answerTo(paper) });
  assert(belief(game, "scent_ring"));
  assertEquals([puzzle().state, observe(game).papers.held[0]?.open], ["solved", []]);
});

Deno.test("a pack that moves a puzzle's rows neither solves it nor forgets which were tried", () => {
  const [paper, game] = ["manifest_weights", startGame(DETECTIVE)];
  const def = present(content.papers.get(paper));
  const [table, odd] = [present(def.table), answerTo(paper)];
  givePaper(game, paper);
  for (const row of [odd - 1, odd + 1]) must(game, { type: "pick_row", paper, row });
  const shorter = { ...def, table: { ...table, rows: table.rows.toSpliced(odd - 1, 1) } };
  const later = loadGame(saveGame(game), { ...content, papers: new Map(content.papers).set(paper, shorter) });
  const { state, picks } = present(observePaper(later, paper)?.puzzle);
  assertEquals([state, picks.map(({ row }) => row)], ["open", [odd]]);
  must(later, { type: "pick_row", paper, row: odd - 1 });
  assert(belief(later, "scent_ring"));
});

Deno.test("a puzzle against a second paper waits for it, and shows nothing of it", () => {
  const game = startGame(DETECTIVE);
  const pick: Command = { type: "pick_row", paper: "trial_file", row: answerTo("trial_file") };
  givePaper(game, "trial_file");
  assertMatch(present(whyNot(game, pick)), /check it against/);
  assertEquals(observePaper(game, "trial_file")?.puzzle?.against, undefined);
  givePaper(game, "lock_log");
  assertEquals(observePaper(game, "trial_file")?.puzzle?.against?.title, "The lock-keeper's log");
  must(game, pick);
  assert(belief(game, "odo_framed"));
});

Deno.test("a picked pocket gives up its papers, as a theft", () => {
  const game = startGame(DETECTIVE);
  stand(game, who(game, "kael_davan"), beside(game, 1, 0));
  assertEquals(only(must(game, { type: "pick_pocket", target: "kael_davan" }), "deed_done").role, "theft");
  assert(hasPaper(game, "cut_page"));
});

Deno.test("the papers of the dead lie where they fell", () => {
  let game = startGame(DETECTIVE);
  const at = beside(game, 1, 0);
  game.state.creatures.rask = embody(game, who(game, "rask"), at);
  report(game, { type: "died", who: "rask" });
  delete game.state.creatures.rask;
  game = reloaded(game);
  must(game, present(offer(game, "take_paper")));
  must(game, present(offer(game, "take_paper")));
  assert(belief(game, "odo_framed") && belief(game, "rask_robbed_toll"));
  assertEquals(game.state.papers.fallen, {});
});

Deno.test("contraband is sold to its buyer, and its stash fills again", () => {
  const game = withFlasks();
  assertEquals([flasks(game), offer(game, "take_contraband"), offer(game, "sell_contraband")], [
    2,
    undefined,
    undefined,
  ]);
  const { fangs } = game.state;
  stand(game, who(game, "pim_longtail"), beside(game, 1, 0));
  must(game, present(offer(game, "sell_contraband")));
  assertEquals([flasks(game), game.state.fangs - fangs], [0, 40]);
  game.state.clock += 7 * DAY;
  assert(offer(game, "take_contraband"));
});

Deno.test("casks that have been moved, or are no longer filled, hold nothing to steal", () => {
  const game = startGame({ origin: "smuggler" });
  const robbable = () =>
    [tileIn(game, "terminal", 14, 10), tileIn(game, "The Last Shift", 9, 1)].map((at) => {
      goBeside(game, at);
      return offer(game, "take_contraband") !== undefined;
    });
  assertEquals(robbable(), [true, true]);
  game.state.society.flags.push("casks_moved");
  assertEquals(robbable(), [true, false]);
  game.state.quests.done[doneKey("the_cooperage", CAPITAL)] = 1;
  game.state.society.flags.pop();
  assertEquals(robbable(), [false, false]);
});

Deno.test("only a keen nose of the watch finds contraband, and not through a mask", () => {
  const game = startGame(DETECTIVE);
  heroOf(game).bag.push({ item: FLASK, count: 2 });
  const near = beside(game, 1, 0);
  stand(game, present(guards(game).find((guard) => !hasKeenNose(game, guard))), near);
  linger(game, 2);
  game.state.scent.maskedUntil = game.state.clock + HOUR;
  stand(game, present(guards(game).find((guard) => hasKeenNose(game, guard))), near);
  linger(game, 2);
  assertEquals(flasks(game), 2);
  game.state.scent.maskedUntil = 0;
  const events = linger(game, 3, () => game.state.law.arrest !== null);
  assertEquals([only(events, "contraband_seized").count, flasks(game)], [2, 0]);
  assertEquals(ofType(events, "arrested").map(({ fine }) => fine), [25]);
});

Deno.test("the loader refuses a puzzle with no answer", () => {
  const table = { columns: ["Day"], rows: [{ cells: ["1st"], verdict: "Sound." }] };
  const puzzle = { question: "Which?", hint: "Look." };
  const papers = [{ id: "riddle", title: "Riddle", form: "ledger", hand: "Ink", text: "Days.", table, puzzle }];
  assertMatch(messages(withBase(packOf("play", { "papers.json": papers }, ["base"]))).join("\n"), /one "odd" row/);
});
