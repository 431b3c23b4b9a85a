import { assert, assertEquals } from "@std/assert";
import type { Point } from "../../../../core/math/grid.ts";
import { calendar, DAY, daylight, HOUR, MINUTE, SEASONS } from "../../../../core/world/clock.ts";
import { Ground } from "../../../../core/world/ground/ground.ts";
import { WORLD_SPAN } from "../../../../core/world/scale.ts";
import { DISTRICT_TILES, spellAt } from "../../../../core/world/sky/forecast.ts";
import { content } from "../../../support/content.ts";
import { worldOf } from "../../../support/games.ts";

const ground = new Ground(worldOf(), content);
const { start } = ground.world;
const ACROSS = WORLD_SPAN / DISTRICT_TILES;
const MIDDLES = Array.from({ length: ACROSS * ACROSS }, (_, i) => ({
  x: (i % ACROSS + 0.5) * DISTRICT_TILES,
  y: (Math.floor(i / ACROSS) + 0.5) * DISTRICT_TILES,
}));

function weatherAt(at: Point, clock: number): string {
  return spellAt(ground, content.weathers, at, clock).weather.id;
}

Deno.test("the first morning is clear everywhere", () => {
  for (const at of MIDDLES) for (const hour of [8, 13.9]) assertEquals(weatherAt(at, hour * HOUR), "clear");
});

Deno.test("a spell lasts seven hours, to the minute that it names, and most neighbouring districts share it", () => {
  for (let clock = spellAt(ground, content.weathers, start, DAY).until; clock < 20 * DAY; clock += 7 * HOUR) {
    const spell = spellAt(ground, content.weathers, start, clock);
    assertEquals(spell.until, clock + 7 * HOUR);
    assertEquals(spellAt(ground, content.weathers, start, spell.until - MINUTE), spell);
  }
  const alike = MIDDLES.filter(({ x, y }) =>
    weatherAt({ x, y }, 9 * DAY) === weatherAt({ x, y: y + DISTRICT_TILES }, 9 * DAY)
  );
  assert(alike.length > 0.6 * MIDDLES.length, `${alike.length}`);
});

Deno.test("every weather comes in a year, and keeps to its biomes, seasons and hours", () => {
  const met = new Set<string>();
  for (let day = 2; day < 120; day += 6) {
    const clock = day * DAY + day * 5 % 24 * HOUR;
    for (const at of MIDDLES) {
      const { weather } = spellAt(ground, content.weathers, at, clock);
      met.add(weather.id);
      assert(weather.seasons[calendar(clock).season] !== 0, `${weather.id} on day ${day}`);
      assert(!weather.by_day || daylight(clock) === 1);
    }
    assert(!["sandstorm", "ashfall"].includes(weatherAt(start, clock)));
  }
  assertEquals(met, new Set(content.weathers.keys()));
});

Deno.test("days are 16, 18, 14 and 12 hours long, and night is when there is no daylight", () => {
  const lengths = SEASONS.map((_, season) => {
    const times = Array.from({ length: 24 }, (_, hour) => 30 * season * DAY + (hour + 0.5) * HOUR);
    for (const time of times) assertEquals(calendar(time).phase === "night", daylight(time) === 0);
    return times.filter((time) => daylight(time) > 0).length;
  });
  assertEquals(lengths, [16, 18, 14, 12]);
  assertEquals(calendar(-HOUR).season, "spring");
});
