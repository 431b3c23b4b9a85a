import { assert, assertEquals } from "@std/assert";
import { distance } from "../../../core/math/grid.ts";
import { isRefusal, observe, planJourney, stateHash, whyNot } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { nearestSettlement } from "../../../core/world/whereabouts.ts";
import { ofType, only } from "../../support/events.ts";
import { beside, journey, must, reloaded, settle, summon } from "../../support/games.ts";
import { inField, inTown } from "../../support/skirmish.ts";

Deno.test("a journey to the next town takes the time that its preview said, and discovers the town", () => {
  const game = inTown();
  const { world } = game;
  const town = nearestSettlement({ ...world, settlements: world.settlements.slice(1) }, world.start);
  const route = planJourney(game, town);
  const events = journey(game, town);
  const { clock, hero, whereabouts, discovered } = observe(game);
  assertEquals(clock - 8 * 3600, isRefusal(route) ? route : route.seconds);
  assertEquals(only(events, "set_out").seconds, clock - 8 * 3600);
  assertEquals([only(events, "journey_ended").reason, whereabouts.name], ["arrived", town.name]);
  assert(distance(hero.at, town) <= 2 && discovered.includes(town.id));
  const finds = ofType(events, "discovered");
  assertEquals(finds.filter(({ name }) => name === town.name).length, 1);
  assertEquals(heroOf(game).xp - heroOf(inTown()).xp, finds.reduce((total, { xp }) => total + xp, 0));
});

Deno.test("sixteen tiles of grassland take as long on the map as on foot", () => {
  const game = inField();
  const to = beside(game, 16, 0);
  journey(game, to);
  assertEquals([observe(game).clock - 8 * 3600, beside(game, 0, 0)], [16 * 32, to]);
});

Deno.test("a halt, or any other errand, ends a journey where the party stands", () => {
  for (const type of ["halt", "rest"] as const) {
    const game = inField();
    must(game, { type: "travel", to: beside(game, 100, 0) });
    must(game, { type: "proceed" });
    const { at } = observe(game).hero;
    assertEquals(only(must(game, { type }), "journey_ended").reason, "halted");
    assertEquals([observe(game).journey, observe(game).hero.at], [undefined, at]);
    assertEquals(whyNot(game, { type: "proceed" }), "You are not travelling.");
  }
});

Deno.test("a new destination replaces the old one", () => {
  const game = inField();
  const west = beside(game, -10, 0);
  must(game, { type: "travel", to: beside(game, 100, 0) });
  must(game, { type: "travel", to: west });
  assertEquals(observe(game).journey?.at(-1), west);
});

Deno.test("a journey stops for a foe in sight before a fight begins, and goes on past it when asked again", () => {
  const game = inField();
  const to = beside(game, 24, 0);
  summon(game, "thug", beside(game, 24, 18));
  must(game, { type: "travel", to });
  while (observe(game).journey) must(game, { type: "proceed" });
  assertEquals([only(game.events, "journey_ended").reason, only(game.events, "foe_sighted").count], ["foe", 1]);
  assertEquals([observe(game).fight, observe(game).log.at(-1)?.text], [undefined, "Danger in sight: Thug."]);
  must(game, { type: "travel", to });
  while (observe(game).journey) must(game, { type: "proceed" });
  assertEquals(only(game.events, "journey_ended").reason, "arrived");
});

Deno.test("a journey straight at a foe ends in a fight", () => {
  const game = inField();
  summon(game, "thug", beside(game, 14, 0));
  settle(game);
  must(game, { type: "travel", to: beside(game, 24, 0) });
  while (observe(game).journey) must(game, { type: "proceed" });
  assertEquals([only(game.events, "journey_ended").reason, observe(game).fight?.round], ["foe", 1]);
});

Deno.test("there is no journey to the sea, off the map, or to where the party stands", () => {
  const game = inTown();
  for (const to of [{ x: 0, y: 0 }, { x: -5, y: 100 }, { x: 1e9, y: 1e9 }]) {
    assertEquals(whyNot(game, { type: "travel", to }), "There is no way there on foot.");
  }
  assertEquals(whyNot(game, { type: "travel", to: beside(game, 0, 0) }), "You are already there.");
});

Deno.test("a journey saved on the way goes on alike", () => {
  const game = inField();
  must(game, { type: "travel", to: beside(game, 40, 10) });
  must(game, { type: "proceed" });
  const games = [game, reloaded(game)];
  for (const each of games) while (observe(each).journey) must(each, { type: "proceed" });
  assertEquals(stateHash(games[1]!), stateHash(game));
});
