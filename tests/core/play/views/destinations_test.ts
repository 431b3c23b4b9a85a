import { assert, assertEquals } from "@std/assert";
import type { Game } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { observeKnownOf } from "../../../../core/play/views/cards.ts";
import { observeDestinations, type Search } from "../../../../core/play/views/destinations.ts";
import { workFact } from "../../../../core/society/knowledge/background.ts";
import { learn, tell } from "../../../../core/society/knowledge/beliefs.ts";
import { introduce, isNamed } from "../../../../core/society/people/acquaintance.ts";
import { sendAlong } from "../../../../core/society/people/detours.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { HOUR } from "../../../../core/world/clock.ts";
import { beside, settle, startGame, startInField } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, oneOf } from "../../../support/townsfolk.ts";

function searchFor(game: Game, id: string): Search | undefined {
  return present(observeDestinations(game)?.people.find((person) => person.id === id)).search;
}

Deno.test("a town's public buildings are listed, and no homes or strangers", () => {
  const game = startGame();
  const { venues, people } = present(observeDestinations(game));
  const purposes = venues.map(({ purpose }) => purpose);
  assert(["inn", "smithy", "watch", "square"].every((purpose) => purposes.includes(purpose)));
  assert(!purposes.includes("home"));
  assertEquals(people.filter(({ id }) => !isNamed(game, id)), []);
  assertEquals(observeDestinations(startInField()), undefined);
});

Deno.test("someone is looked for in sight, then where last seen, and later at a workplace that is known", () => {
  const game = startGame();
  const priest = oneOf(game, "priest");
  introduce(game, priest);
  settle(game);
  assertEquals(searchFor(game, priest.id), undefined);

  const at = beside(game, 0, -3);
  sendAlong(game, priest, [at], "idling", HOUR);
  advance(game, 60);
  settle(game);
  assertEquals(searchFor(game, priest.id), { by: "sight", at });

  const time = game.state.clock;
  sendAlong(game, priest, [beside(game, 40, 40)], "idling", 2 * HOUR);
  learn(game, PARTY, present(workFact(game, priest)), "examined", CAPITAL);
  assertEquals(searchFor(game, priest.id), { by: "memory", at, time });
  advance(game, HOUR);
  assertEquals(searchFor(game, priest.id)?.by, "work");
});

Deno.test("where someone out of sight really is, or whether they live, changes nothing", () => {
  const game = startGame();
  const priest = oneOf(game, "priest");
  introduce(game, priest);
  learn(game, PARTY, present(workFact(game, priest)), "examined", CAPITAL);
  settle(game);
  const before = observeDestinations(game);
  sendAlong(game, priest, [beside(game, -40, 40)], "fleeing", HOUR);
  assertEquals(observeDestinations(game), before);
  game.state.gone.push(priest.id);
  assertEquals(observeDestinations(game), before);
});

Deno.test("a card has what the party has been told of someone, and nothing that only they know", () => {
  const game = startGame();
  const priest = oneOf(game, "priest");
  assertEquals(observeKnownOf(game, priest.id), []);
  assert(tell(game, priest.id, PARTY, present(workFact(game, priest)), { town: CAPITAL, trust: "real" }));
  assertEquals(observeKnownOf(game, priest.id).map((text) => text.includes(priest.name)), [true]);
});
