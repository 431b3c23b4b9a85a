/** Going where the story sends the party, and what is said on the way. */
import { assert, assertEquals, assertFalse } from "@std/assert";
import { type Game, type GameEvent, observe, type Point, previewWalk } from "../../../../core/mod.ts";
import { endJourney } from "../../../../core/play/commands/travel.ts";
import { think } from "../../../../core/play/senses/monologue.ts";
import { isOffLimits } from "../../../../core/play/story/off_limits.ts";
import { observeDestinations } from "../../../../core/play/views/destinations.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { ofType } from "../../../support/events.ts";
import { must, settle, startGame, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { talkTo } from "../../../support/talking.ts";
import { CAPITAL, skipTo } from "../../../support/townsfolk.ts";
import { linger, tileBeside } from "../law/scenes.ts";
import { END, flagged, quest, waiting } from "../quests/tales.ts";
import { player, stage, tileIn, who } from "./stagecraft.ts";

Deno.test("a walk takes no short cut through what is off limits, but goes there if asked to", () => {
  const game = startGame();
  teleport(game, tileIn(game, "terminal", 13, 7));
  const trespasses = (to: Point) => present(previewWalk(game, to)).some((tile) => isOffLimits(game, tile));
  assertFalse(trespasses(tileIn(game, "terminal", 16, -2)));
  assert(trespasses(tileIn(game, "terminal", 9, 1)));
});

Deno.test("a caller whom a quest has sent is not ordered out of the home, by day or night", () => {
  const host = player("host", { home: { at: "home" }, routine: [{ from: "0:00", at: "home", activity: "resting" }] });
  const meeting = {
    with: "host",
    text: "Call",
    choices: [{ id: "hello", prompt: "Hello.", replies: ["Yes."], to: "end" }],
  };
  const lead = { text: "Wait", when: flagged("never"), leads: [{ text: "Ask.", person: "host" }] };
  function warningsUnder(first: object, hour: number): GameEvent[] {
    const roles = { host: { is: "person", id: "host" } };
    const call = quest("call", { when: { test: "day_from", day: 1 }, roles, stages: [first, END] });
    const game = stage({ "people.json": [host], "quests.json": [call] });
    skipTo(game, hour);
    settle(game);
    teleport(game, present(tileBeside(game, whereIs(game, who(game, "host")).at)));
    return ofType([...settle(game), ...linger(game, 5)], "warned_off");
  }
  for (const hour of [11, 22]) {
    assertEquals(warningsUnder(waiting("never"), hour).length, 1);
    assertEquals(warningsUnder({ id: "meet", text: "Call.", meeting }, hour), []);
    assertEquals(warningsUnder({ ...waiting("never"), objectives: [lead] }, hour), []);
  }
});

Deno.test("the party knows to look for a prisoner in the cells", () => {
  const game = startGame({ origin: "detective" });
  const { search } = present(observeDestinations(game)?.people.find(({ id }) => id === "odo_pell"));
  assertEquals(search, { by: "work", venue: "Watch house", at: tileIn(game, "watch", 1, 2) });
});

Deno.test("a journey that is stopped in the town it was bound for is not offered again", () => {
  const game = startGame();
  const { x, y } = present([...game.census.towns.values()].find(({ id }) => id !== CAPITAL));
  must(game, { type: "travel", to: { x, y } });
  endJourney(game, "halted");
  assert(observe(game).unfinished);
  must(game, { type: "travel", to: { x, y } });
  teleport(game, { x: x + 3, y });
  endJourney(game, "halted");
  assertEquals(observe(game).unfinished, undefined);
});

Deno.test("a first impression says whom it is of, and does not come after a talk", () => {
  function impression(game: Game): (string | undefined)[] {
    game.state.senses.spent.length = game.events.length = 0;
    for (const id of Object.keys(game.state.senses.thoughts)) delete game.state.senses.thoughts[id];
    think(game, [{ trigger: "observe_npc", person: who(game, "kael_davan"), subjects: ["kael_davan"] }]);
    return ofType(game.events, "thought").filter(({ text }) => text.startsWith("A polecat")).map(({ of }) => of);
  }
  const game = startGame({ origin: "detective" });
  assertEquals(impression(game), ["Kael Davan"]);
  talkTo(game, who(game, "kael_davan"));
  assertEquals(impression(game), []);
});
