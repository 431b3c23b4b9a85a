import { assert, assertEquals } from "@std/assert";
import { around, contains, distance } from "../../../core/math/grid.ts";
import { advance } from "../../../core/play/advance.ts";
import { creaturesIn } from "../../../core/play/surroundings/creatures.ts";
import { introduce } from "../../../core/society/people/acquaintance.ts";
import { isDisturbed, release, sendTo } from "../../../core/society/people/detours.ts";
import { moodOf, stir, stressOf } from "../../../core/society/people/minds.ts";
import { spellAt } from "../../../core/society/people/routine.ts";
import { byRoutine, isAsleep, whereIs } from "../../../core/society/people/whereabouts.ts";
import { peopleIn } from "../../../core/society/people/crowd.ts";
import { DAY, HOUR, MINUTE } from "../../../core/world/clock.ts";
import { loadGame, saveGame } from "../../../game/mod.ts";
import { reloaded, startGame, worldOf } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { everyone, oneOf, residents, skipTo } from "../../support/townsfolk.ts";
import * as fc from "fast-check";

const shared = startGame();

Deno.test("2,000 or more people live on the continent, some in every settlement, each with a home and ties", () => {
  for (const game of [shared, startGame({}, worldOf("heron"))]) {
    const all = everyone(game);
    assert(all.length >= 2000, `${all.length}`);
    assertEquals(new Set(all.map(({ id }) => id)).size, all.length);
    for (const { id: town } of game.world.settlements) {
      const { residents, plan, venueOf } = game.census.folkOf(town);
      assert(residents.length >= 5, town);
      assertEquals(new Set(residents.map(({ name }) => name)).size, residents.length);
      for (const { id, home, ties, routine, tier } of residents) {
        assert(plan.buildings.some((building) => building.id === venueOf(home)), id);
        assert(routine.every((stop, i) => i === 0 || stop.from >= routine[i - 1]!.from), id);
        assert(ties.length > 0, id);
        assert(tier === 1 || ties.every((tie) => game.census.person(tie.with)?.ties.some((back) => back.with === id)));
      }
    }
  }
});

Deno.test("people are the same whichever town is asked about first", () => {
  const other = startGame();
  for (const { id } of other.world.settlements.slice(0, 6).reverse()) other.census.folkOf(id);
  for (const { id } of shared.world.settlements.slice(0, 6)) assertEquals(residents(other, id), residents(shared, id));
});

Deno.test("only those whom the party has had to do with are saved, and they outlast a change of packs", () => {
  const game = startGame();
  const [met, stranger] = [oneOf(game, "smith"), oneOf(game, "baker")];
  introduce(game, met);
  advance(game, DAY);
  assert(Object.keys(game.state.society.people).filter((id) => !game.content.people.has(id)).length < 10);
  const later = loadGame(saveGame(game), { ...game.content, names: new Map() });
  assertEquals(later.census.person(met.id), met);
  assert(later.census.person(stranger.id)?.name !== stranger.name);
});

Deno.test("nobody stands in a wall, or moves more than two tiles in a step", async () => {
  const people = shared.world.settlements.slice(0, 12).flatMap(({ id }) => residents(shared, id))
    .filter(({ tier }) => tier > 1);
  await fc.assert(
    fc.property(fc.constantFrom(...people), fc.nat(3 * DAY), fc.nat(20 * MINUTE), (person, time, into) => {
      const moment = spellAt(person, time + DAY).since + into - 10;
      const [before, after] = [moment, moment + 10].map((at) => byRoutine(shared.census, person, at).at);
      assert(shared.ground.passageAt(after!.x, after!.y) !== "blocked");
      assert(distance(before!, after!) <= 2);
    }),
    { seed: 5, numRuns: 600 },
  );
});

Deno.test("the town sleeps at home by night, the smith is at the forge by nine, and the tavern fills at dusk", () => {
  const game = startGame();
  const { plan, venueOf } = game.census.folkOf("millhaven");
  const building = (id: string) => present(plan.buildings.find((one) => one.id === venueOf(id)));
  skipTo(game, 19);
  assert(peopleIn(game, building("tavern")).length >= 10);
  skipTo(game, 2);
  const sleepers = residents(game).map((person) => whereIs(game, person)).filter(isAsleep);
  assert(sleepers.length > 0.9 * residents(game).length);
  assert(sleepers.every(({ person, at }) => contains(building(person.home), at.x, at.y)));
  skipTo(game, 9);
  const { at } = whereIs(game, oneOf(game, "smith"));
  assertEquals(game.ground.buildingAt(at.x, at.y)?.purpose, "smithy");
});

Deno.test("a merchant is met on the road between two towns, and is in the other by night", () => {
  const game = startGame();
  const merchant = present(game.census.travellers.find(({ town }) => town === "millhaven"));
  const { since, until, stop } = spellAt(merchant, present(merchant.routine[1]).from * MINUTE);
  advance(game, (since + until) / 2 - game.state.clock);
  const { at } = whereIs(game, merchant);
  assertEquals([stop.venue, game.ground.settlementAt(at.x, at.y)], ["road", undefined]);
  assert(creaturesIn(game, around(at, 8)).some(({ id }) => id === merchant.id));
  skipTo(game, 1);
  const bed = whereIs(game, merchant).at;
  assertEquals(game.ground.settlementAt(bed.x, bed.y)?.id, stop.town);
});

Deno.test("a detour is walked, saved, and walked back from", () => {
  let game = startGame();
  const smith = oneOf(game, "smith");
  const [forge, square] = [whereIs(game, smith).at, game.census.streetsOf("millhaven").nearest(game.world.start)];
  const arrival = sendTo(game, smith, square, "reporting", HOUR);
  advance(game, arrival - game.state.clock);
  game = reloaded(game);
  assertEquals(whereIs(game, smith), { person: smith, at: square, activity: "reporting", walking: false });
  release(game, smith);
  advance(game, 10);
  assertEquals(distance(whereIs(game, smith).at, square), 1);
  advance(game, 21 * MINUTE);
  assertEquals([whereIs(game, smith).at, isDisturbed(game, smith.id)], [forge, false]);
});

Deno.test("stress ebbs by two an hour, and sets the mood while it is high", () => {
  const game = startGame();
  const smith = oneOf(game, "smith");
  const usual = stressOf(game, smith);
  stir(game, smith, { stress: 200 });
  assertEquals([stressOf(game, smith), moodOf(game, smith)], [100, "anxious"]);
  // Without the company that might comfort them.
  game.state.clock += 10 * HOUR;
  assertEquals(stressOf(game, smith), 80);
  game.state.clock += 2 * DAY;
  assertEquals(stressOf(game, smith), usual);
  stir(game, smith, { regard: -50 });
  assertEquals(moodOf(game, smith), "hostile");
});
