import { assert, assertEquals } from "@std/assert";
import { around, type Point } from "../../../../core/math/grid.ts";
import { type Game, isRefusal, planJourney } from "../../../../core/mod.ts";
import { riskAmbush } from "../../../../core/play/fights/ambush.ts";
import { keptDelving } from "../../../../core/play/delve/state.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { drawEvent } from "../../../../core/play/roads/meeting.ts";
import { quietRoads } from "../../../../core/play/roads/safety.ts";
import { DAY } from "../../../../core/world/clock.ts";
import { WORLD_TILE } from "../../../../core/world/scale.ts";
import { beside, startGame, startInField } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

/** A party in the wildest country, with a lair some way off. */
function nearLair(isCleared: boolean): Game {
  const game = startInField();
  const site = present(game.world.sites.find(({ id }) => game.ground.dungeonOf(id)?.boss));
  keptDelving(game, site.id);
  if (isCleared) game.state.gone.push(game.ground.dungeonOf(site.id)!.boss!);
  const sites = [{ ...site, ...beside(game, 200, 0), name: "Gnaw Hole" }];
  return { ...game, world: { ...game.world, sites, encounters: game.world.encounters.map(() => 255) } };
}

function ambushesIn(game: Game, days: number): number {
  const hero = heroOf(game);
  for (let day = 0; day < days; day++, game.state.clock += DAY) {
    riskAmbush(game, beside(game, -WORLD_TILE, 0), beside(game, 0, 0));
    Object.assign(game.state, { fight: null, creatures: { [hero.id]: hero } });
  }
  return game.state.fights;
}

Deno.test("near a cleared lair, ambushes and hostile events are much rarer, and the itinerary says so", () => {
  const games = [nearLair(false), nearLair(true)];
  const hostile = (game: Game) =>
    Array.from({ length: 300 }, (_, key) => drawEvent(game, key)).filter((one) => one?.hostile).length;
  for (const [before, after] of [games.map(hostile), games.map((game) => ambushesIn(game, 2000))]) {
    assert(before! >= 10 && after! < 0.4 * before!, `${before} became ${after}`);
  }
  const routes = games.map((game) => planJourney(game, beside(game, 20, 0)));
  assertEquals(routes.map((route) => !isRefusal(route) && route.cleared), [[], ["Gnaw Hole"]]);
});

Deno.test("those who lie in wait on the road by a lair leave it once the lair is cleared, and nobody else does", () => {
  const game = startGame();
  const { world, ground, state } = game;
  const lurkersAt = (at: Point) => ground.spawnsIn(around(at, 64)).filter(({ group }) => group.startsWith("road:"));
  const site = present(world.sites.find((site) => lurkersAt(site).length > 0));
  quietRoads(game, site.id);
  assert(lurkersAt(site).every(({ id }) => state.gone.includes(id)));
  assert(state.gone.every((id) => id.startsWith("road:")));
  assertEquals(state.log.at(-1)?.text, `The roads round ${site.name} will be safer now.`);
});
