import { assert, assertEquals } from "@std/assert";
import { around, nearestTile, type Point, tilesOf } from "../../../../core/math/grid.ts";
import { below, hashAt } from "../../../../core/math/hash.ts";
import { maskHas } from "../../../../core/math/sight.ts";
import { entry } from "../../../../core/math/table.ts";
import { describeWeather, type Game, observe } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { goToLevel } from "../../../../core/play/delve/stairs.ts";
import { heroOf, stateHash } from "../../../../core/play/game.ts";
import { partyTrailFrom } from "../../../../core/play/scent/party_trail.ts";
import { skyPace, weatherHere } from "../../../../core/play/sky/weather.ts";
import { boardOf } from "../../../../core/play/surroundings/board.ts";
import { stepPace } from "../../../../core/play/party/march.ts";
import { partySees, partySight, perceives } from "../../../../core/play/surroundings/perception.ts";
import { weathered } from "../../../../core/play/sky/weathering.ts";
import { planJourney } from "../../../../core/play/commands/travel.ts";
import { isRefusal } from "../../../../core/rules/refusal.ts";
import { journeyTip } from "../../../../game/session/journey_tip.ts";
import { sceneOf } from "../../../../core/play/surroundings/scene.ts";
import { attackOdds, checkReach } from "../../../../core/rules/combat/attack_odds.ts";
import type { Creature } from "../../../../core/rules/creature.ts";
import { canSee } from "../../../../core/rules/scene.ts";
import { notices } from "../../../../core/rules/senses.ts";
import { sheetOf } from "../../../../core/rules/sheet.ts";
import { DAY, HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { stagedSky } from "../../../../tools/browser/staged_sky.ts";
import { fightOut } from "../../../support/bot.ts";
import { content } from "../../../support/content.ts";
import { beside, build, reloaded, settle, startGame, startInField, summon, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { carry, pass, scentsOf, walkEast } from "../../../support/scent.ts";

function field(weather: string, hour: number): Game {
  return stagedSky(startInField(), { weather, hour });
}

/** How many tiles due east the party sees without a gap. */
function reach(game: Game): number {
  let tiles = 0;
  while (partySees(game, beside(game, tiles + 1, 0))) tiles++;
  return tiles;
}

Deno.test("sight is 20 tiles by day, 14 at twilight, 8 by night and 12 with a lantern, and the weather caps it", () => {
  const game = startInField();
  const under = (weather: string, hour: number) => {
    const tiles = reach(stagedSky(game, { weather, hour }));
    assertEquals(observe(game).sky.sight, tiles);
    return tiles;
  };
  assertEquals([under("clear", 12), under("clear", 20.5), under("clear", 23), under("fog", 12)], [20, 14, 8, 7]);
  carry(game, "horn_lantern");
  assertEquals([under("clear", 23), under("blizzard", 23)], [12, 6]);
});

Deno.test("lamplight is seen from as far as the weather allows, unless a wall keeps it off or the lamp goes", () => {
  const game = field("clear", 23);
  const [lamp, spot] = [beside(game, 15, 2), beside(game, 15, 0)];
  build(game, lamp, "lamp");
  assert(partySees(game, spot));
  assert(!partySees(stagedSky(game, { weather: "thunderstorm", hour: 23 }), spot));
  stagedSky(game, { weather: "clear", hour: 23 });
  build(game, beside(game, 15, 1), "locked_door");
  assert(!partySees(game, spot));
  build(game, beside(game, 15, 1));
  assert(partySees(game, spot));
  build(game, lamp);
  assert(!partySees(game, spot));
});

Deno.test("an archer in the dark can shoot only at someone lit, who sees its eyes and can shoot back", () => {
  const game = field("clear", 23);
  const [hero, archer] = [heroOf(game), summon(game, "brigand_archer", beside(game, 12, 0))];
  const bow = present(sheetOf(content, archer.build).attacks.find(({ tags }) => tags.includes("ranged")));
  const agreement = () => {
    settle(game);
    const scene = sceneOf(game);
    return new Set([
      perceives(game, archer),
      notices(scene, archer, hero),
      !checkReach(scene, archer, bow, hero),
      !checkReach(scene, hero, bow, archer),
      maskHas(observe(game).sight, archer.at.x, archer.at.y),
    ]);
  };
  assertEquals(agreement(), new Set([false]));
  build(game, beside(game, 0, 2), "campfire");
  assertEquals(agreement(), new Set([true]));
  assert(!partySees(game, beside(game, 11, 0)));
});

Deno.test("in any weather, about town and below it, the fog is the rule, and sight runs both ways", () => {
  const game = startGame();
  const { start, sites } = game.world;
  const check = (key: number) => {
    const [board, sight, { at }] = [boardOf(game), partySight(game), heroOf(game)];
    for (const tile of tilesOf({ ...around(at, 21), span: 43 })) {
      assertEquals(maskHas(sight, tile.x, tile.y), partySees(game, tile), `${key}: ${tile.x}, ${tile.y}`);
      assertEquals(canSee(board, at, tile), canSee(board, tile, at));
    }
  };
  [...content.weathers.keys()].forEach((weather, key) => {
    teleport(game, { x: start.x - 25 + below(hashAt(key, 0, 0), 50), y: start.y - 25 + below(hashAt(key, 1, 0), 50) });
    stagedSky(game, { weather, hour: [23, 12, 20.5][key % 3]! });
    check(key);
  });
  goToLevel(game, sites[0]!.id, 1);
  stagedSky(game, { weather: "blizzard", hour: 12 });
  check(-1);
  const { weather, sight, litSight } = observe(game).sky;
  assertEquals([weather, sight, litSight, stepPace(game, heroOf(game).at)], [undefined, 6, 20, 1]);
});

Deno.test("the weather is itemised in a foe's shots, spares blows, and stops at a roof", () => {
  const game = field("thunderstorm", 12);
  const archer = summon(game, "brigand_archer", beside(game, 5, 0));
  const bow = present(sheetOf(content, archer.build).attacks.find(({ tags }) => tags.includes("ranged")));
  const odds = (attack = bow) => attackOdds(sceneOf(game), archer, attack, heroOf(game));
  const toll = (attack = bow) => odds(attack).bonus.terms.find(({ label }) => label === "Thunderstorm")?.value;
  assertEquals([toll(), toll({ ...bow, tags: ["melee"] }), skyPace(game)], [-3, undefined, 0.75]);

  const isIndoors = ({ x, y }: { x: number; y: number }) =>
    game.ground.buildingAt(x, y)?.purpose === "inn" && !game.ground.fixtureAt(x, y);
  teleport(game, present(nearestTile(game.world.start, 60, isIndoors)));
  stagedSky(game, { weather: "gale", hour: 12 });
  assert(odds().edge.disadvantage.includes("Gale"));
  archer.at = heroOf(game).at;
  assert(!odds().edge.disadvantage.includes("Gale"));
  assertEquals([stepPace(game, archer.at), weathered(game, archer.at, game.state.clock - HOUR)], [1, HOUR]);
});

Deno.test("a journey planned under a roof allows for the weather, and the tip blames nothing else", () => {
  const game = startGame();
  const isIndoors = ({ x, y }: Point) =>
    game.ground.buildingAt(x, y)?.purpose === "inn" && !game.ground.fixtureAt(x, y);
  teleport(game, present(nearestTile(game.world.start, 60, isIndoors)));
  const plan = (weather: string) => {
    const route = planJourney(stagedSky(game, { weather, hour: 23 }), game.world.settlements[1]!);
    if (isRefusal(route)) throw new Error(route.refused);
    return { seconds: route.seconds, warnings: journeyTip(observe(game), route).warnings };
  };
  const [clear, blizzard] = [plan("clear"), plan("blizzard")];
  assert(blizzard.seconds > 1.5 * clear.seconds);
  assertEquals([clear.warnings, blizzard.warnings], [[], ["The weather leaves you 55% of your pace, while it lasts"]]);
});

Deno.test("darkvision sees as far as a light would, both ways, and no further through fog", () => {
  const game = stagedSky(startInField({ species: "lynx" }), { weather: "clear", hour: 23 });
  assertEquals([reach(game), reach(reloaded(game))], [12, 12]);
  const [near, far] = [12, 13].map((dx) => summon(game, "brigand_archer", beside(game, dx, 0)));
  const seeing = (foe: Creature) => [perceives(game, foe), notices(sceneOf(game), foe, heroOf(game))];
  assertEquals([seeing(near!), seeing(far!)], [[true, true], [false, false]]);
  assertEquals(reach(stagedSky(game, { weather: "fog", hour: 23 })), 7);
});

Deno.test("a fight in a blizzard at night is joined, and comes to an end", () => {
  const game = field("blizzard", 23);
  summon(game, "brigand_archer", beside(game, 7, 0));
  settle(game);
  assertEquals(game.state.fight, null);
  walkEast(game, 1);
  assert(game.state.fight);
  assert(fightOut(game).some(({ type }) => type === "attacked"));
});

Deno.test("rain washes a trail out and fog holds it, for a tracker and for the party's nose", () => {
  const lasts = (weather: string, minutes: number) => {
    const game = field(weather, 8);
    const from = heroOf(game).at;
    walkEast(game, 4);
    game.state.clock += minutes * MINUTE;
    settle(game);
    const isSmelt = scentsOf(game).some(({ wisps }) => wisps.flat().some(({ x, y }) => x === from.x && y === from.y));
    return [partyTrailFrom(game, { x: from.x - 2, y: from.y }) !== undefined, isSmelt];
  };
  // A keen nose makes out 240 minutes of fading.
  assertEquals([lasts("rain", 70), lasts("rain", 85)], [[true, true], [false, false]]);
  assertEquals([lasts("fog", 470), lasts("clear", 250)], [[true, true], [false, false]]);
});

Deno.test("a trail does not come back when the rain stops", () => {
  const game = field("clear", 12);
  const { clock, sky } = game.state;
  sky.past.push({ weather: "fog", until: clock - 2 * HOUR }, { weather: "rain", until: clock - HOUR });
  assertEquals(weathered(game, heroOf(game).at, clock - 3 * HOUR), (0.5 + 3 + 1) * HOUR);
});

Deno.test("each change of weather is logged, however time is sliced and whenever the game is saved", () => {
  const whole = startInField();
  let sliced = reloaded(whole);
  pass(whole, 2 * DAY);
  let changes = 0;
  for (let hour = 0; hour < 48; hour++) {
    const before = weatherHere(sliced);
    advance(sliced, HOUR);
    if (weatherHere(sliced) === before) continue;
    changes++;
    assertEquals(sliced.state.log.at(-1)?.text, entry(content.weathers, weatherHere(sliced)).onset);
    sliced = reloaded(sliced);
  }
  settle(sliced);
  assert(changes > 0);
  assertEquals(stateHash(sliced), stateHash(whole));
});

Deno.test("a weather's tip is made from its numbers", () => {
  assertEquals(describeWeather(entry(content.weathers, "fog"), content), [
    "Travel at 85% pace",
    "Nobody sees beyond 7 tiles",
    "-1 to hit with ranged attacks",
    "Trails last 100% longer",
  ]);
  assertEquals(describeWeather(entry(content.weathers, "clear"), content), []);
});
