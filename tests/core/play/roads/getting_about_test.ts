import { assert, assertAlmostEquals, assertEquals, assertMatch } from "@std/assert";
import { nearestTile } from "../../../../core/math/grid.ts";
import {
  apply,
  type Game,
  isRefusal,
  observe,
  observePassages,
  observeStable,
  planJourney,
  type Point,
  whyNot,
} from "../../../../core/mod.ts";
import { heroOf, stateHash } from "../../../../core/play/game.ts";
import { isMounted } from "../../../../core/play/roads/mounts.ts";
import { MAX_NOTE_LENGTH, MOST_NOTES } from "../../../../core/play/roads/notes.ts";
import { only, typesOf } from "../../../support/events.ts";
import { beside, journey, must, reloaded, startGame, startInField, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

function atInn(): Game {
  const game = startGame();
  const { ground } = game;
  const isFloor = ({ x, y }: Point) => ground.buildingAt(x, y)?.purpose === "inn" && !ground.fixtureAt(x, y);
  teleport(game, present(nearestTile(heroOf(game).at, 60, isFloor)));
  return game;
}

function secondsTo(game: Game, to: Point): number {
  const route = planJourney(game, to);
  return isRefusal(route) ? Infinity : route.seconds;
}

Deno.test("mounts are bought at an inn, taken in part payment, sold back at half and saved", () => {
  const game = atInn();
  game.state.fangs = 59;
  assertEquals(whyNot(game, { type: "buy_mount", mount: "dray_beetle" }), "You need 60 fangs, and have 59.");
  game.state.fangs = 190;
  must(game, { type: "buy_mount", mount: "dray_beetle" });
  must(game, { type: "buy_mount", mount: "post_strider" });
  assertEquals([game.state.fangs, observe(reloaded(game)).roads.mount?.name, isMounted(game)], [
    0,
    "Post striders",
    false,
  ]);
  assertEquals(observeStable(game)?.flatMap(({ resale }) => resale ?? []), [80]);
  must(game, { type: "sell_mount" });
  assertEquals([game.state.fangs, whyNot(game, { type: "sell_mount" })], [80, "You have no mounts."]);
});

Deno.test("mounts speed steps and journeys by their pace on that ground, and are not sold in a field", () => {
  const [walker, rider] = [startInField(), startInField()];
  rider.state.roads.mount = "post_strider";
  const timed = (act: (game: Game) => void) =>
    [walker, rider].map((game) => {
      const before = game.state.clock;
      act(game);
      return game.state.clock - before;
    }).reduce((afoot, riding) => afoot / riding);
  assertAlmostEquals(timed((game) => must(game, { type: "step", dx: 1, dy: 0 })), 1.6, 0.05);
  const to = beside(rider, 20, 0);
  assertAlmostEquals(secondsTo(walker, to) / secondsTo(rider, to), 1.6, 0.02);
  assertAlmostEquals(timed((game) => journey(game, to)), 1.6, 0.02);
  assertEquals([isMounted(rider), whyNot(rider, { type: "sell_mount" })], [
    true,
    "Mounts are sold at an inn or a stable.",
  ]);
});

Deno.test("coaches and ferries go only to towns entered, beat walking, and cost what they say", () => {
  const game = atInn();
  const { state, world } = game;
  assertEquals(observePassages(game), []);
  state.discovered.push(...world.settlements.slice(1).map(({ id }) => id));
  const passages = observePassages(game);
  for (const { to, seconds } of passages.slice(0, 12)) assert(seconds < secondsTo(game, to), to.name);
  for (const by of ["coach", "ferry"] as const) {
    const rider = reloaded(game);
    const { to, fare, seconds } = present(passages.find((passage) => passage.by === by));
    const command = { type: "take_passage", to: to.id, by } as const;
    rider.state.fangs = fare - 1;
    assertMatch(whyNot(rider, command)!, /^The fare is/);
    rider.state.fangs = fare;
    assertEquals(only(must(rider, command), "passage_taken").by, by);
    const { clock, fangs, whereabouts } = observe(rider);
    assertEquals([clock - state.clock, fangs, whereabouts.name], [seconds, 0, to.name]);
    assertEquals(stateHash(reloaded(rider)), stateHash(rider));
  }
  const away = { type: "take_passage", to: passages[0]!.to.id, by: passages[0]!.by } as const;
  state.law.arrest = { guard: "", town: state.lastTown, at: world.start, since: state.clock, words: "" };
  assertEquals(whyNot(game, away), "The watch is waiting for your answer.");
  assertMatch(whyNot(startInField(), away)!, /booked in the square/);
});

Deno.test("notes are written, changed, rubbed out and saved, within their limits", () => {
  const game = startGame();
  const note = { at: { x: 5, y: 5 }, text: "<b>Bees</b>", icon: "death-skull" } as const;
  const write = (fields: object) => apply(game, { type: "write_note", ...note, ...fields });
  assert(typesOf(must(game, { type: "write_note", ...note, text: " Wasps " })).includes("note_made"));
  assert(!typesOf(must(game, { type: "write_note", ...note })).includes("note_made"));
  assertEquals(observe(reloaded(game)).roads.notes, [note]);
  const before = stateHash(game);
  const texts = ["", " ", "a\nb", "\ud800", "x".repeat(MAX_NOTE_LENGTH + 1), 7, null].map((text) => ({ text }));
  const places = [null, { x: -1, y: 0 }, { x: 0, y: 1e6 }, { x: 0.5, y: 0 }].map((at) => ({ at }));
  for (const junk of [...texts, ...places, { icon: "hand" }]) assert(!write(junk).ok, JSON.stringify(junk));
  assertEquals(stateHash(game), before);
  for (let x = 1; x < MOST_NOTES; x++) assert(write({ at: { x, y: 0 } }).ok);
  assertEquals([write({ at: { x: 0, y: 0 } }).ok, write({ text: "Still bees" }).ok], [false, true]);
  must(game, { type: "erase_note", at: note.at });
  assertEquals(whyNot(game, { type: "erase_note", at: note.at }), "There is no note there.");
});
