import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { observe } from "../../../core/mod.ts";
import { WEATHER_LOOKS } from "../../../core/play/sky/content.ts";
import { DAY, HOUR } from "../../../core/world/clock.ts";
import { Surface } from "../../../core/world/tiles/chunk.ts";
import { ambienceOf } from "../../../game/audio/score/ambience.ts";
import { type Earshot, earshotOf } from "../../../game/audio/score/earshot.ts";
import { moodOf } from "../../../game/audio/score/styles.ts";
import { content } from "../../support/content.ts";
import { beside, build, reloaded, startGame, startInField } from "../../support/games.ts";

const WOOD: Earshot = {
  cover: "sky",
  clock: 12 * HOUR,
  weather: [],
  inTown: false,
  fertility: 0.6,
  trees: 0.9,
  warmth: 0.6,
  damp: 0.6,
  height: 0.2,
  bySea: false,
  water: 0,
  fire: 0,
  folk: 0,
};

function heard(change: Partial<Earshot>): string[] {
  const { beds, calls } = ambienceOf({ ...WOOD, ...change });
  return Object.entries({ ...beds, ...calls }).filter(([, amount]) => amount > 0).map(([name]) => name).sort();
}

Deno.test("the land, the hour, the season and the weather each have their sound", () => {
  assertEquals(heard({}), ["finch", "leaves", "thrush", "wind"]);
  assertEquals(heard({ clock: 0 }), ["cricket", "leaves", "owl", "wind"]);
  assertEquals(heard({ clock: 100 * DAY }), ["leaves", "owl", "wind"]);
  assertEquals(heard({ clock: 0, damp: 0.95, trees: 0, fertility: 0.15 }).includes("frog"), true);
  assertEquals(heard({ fertility: 0 }), ["gale", "wind"]);
  assertEquals(heard({ weather: ["downpour", "lightning"] }), ["drop", "gale", "leaves", "rain", "thunder", "wind"]);
  assertEquals(heard({ bySea: true, trees: 0 }), ["finch", "gull", "surf", "thrush", "wind"]);
  assertEquals(heard({ cover: "rock", fire: 0.5 }), ["cave", "crackle", "drip", "fire"]);
});

Deno.test("any land that a pack can make has some sound, and no level out of range", () => {
  const share = fc.integer({ min: 0, max: 20 }).map((parts) => parts / 20);
  const anywhere = fc.record({
    ...Object.fromEntries(
      ["fertility", "trees", "warmth", "damp", "height", "water", "fire"].map((key) => [key, share]),
    ),
    cover: fc.constantFrom<Earshot["cover"]>("sky", "roof", "rock"),
    clock: fc.nat(130 * DAY),
    weather: fc.subarray([...WEATHER_LOOKS]),
    bySea: fc.boolean(),
    folk: fc.nat(60),
  });
  fc.assert(
    fc.property(anywhere, (here) => {
      const { beds, calls } = ambienceOf({ ...WOOD, ...here });
      assert(Object.values(beds).every((level) => level >= 0 && level <= 1));
      assert(Math.max(...Object.values(beds)) > 0.2);
      assert(Object.values(calls).every((rate) => rate >= 0 && rate <= 240));
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("a fire is heard only while it is in sight", () => {
  const game = startInField();
  const fixture = (look: string) => [...content.fixtures.values()].find((def) => def.look === look)!.id;
  const fire = () => earshotOf(game.ground, observe(reloaded(game))).fire;
  assertEquals(fire(), 0);
  const { x, y } = beside(game, 4, 0);
  game.ground.setTile(x, y, Surface.Dirt, fixture("campfire"));
  assertEquals(fire(), 0.5);
  for (const dy of [-2, -1, 0, 1, 2]) build(game, beside(game, 2, dy), fixture("stone_wall"));
  assertEquals(fire(), 0);
});

Deno.test("a game begins to the music of a town, and ends to none", () => {
  const game = startGame();
  const view = observe(game);
  const here = earshotOf(game.ground, view);
  assertEquals(moodOf(view, here), "town");
  assertEquals(moodOf(view, WOOD), "wilds");
  assertEquals(moodOf(view, { ...here, cover: "rock" }), "dungeon");
  assertEquals(moodOf({ ...view, fight: { round: 1, order: [], delegated: false, zones: [] } }, here), "fight");
  assertEquals(moodOf({ ...view, over: true }, here), undefined);
});
