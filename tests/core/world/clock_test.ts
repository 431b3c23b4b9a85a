import { assertEquals } from "@std/assert";
import { calendar, DAY, formatDuration, HOUR, MINUTE } from "../../../core/world/clock.ts";

Deno.test("days count from 1 and turn at midnight", () => {
  assertEquals(calendar(DAY - 1), { day: 1, hour: 23, minute: 59, phase: "night", season: "spring" });
  assertEquals(calendar(DAY), { day: 2, hour: 0, minute: 0, phase: "night", season: "spring" });
});

Deno.test("the day has five phases, and the year four seasons of 30 days", () => {
  const phases = [4, 5, 7, 12, 18, 21].map((hour) => calendar(hour * HOUR).phase);
  assertEquals(phases, ["night", "dawn", "morning", "afternoon", "evening", "night"]);
  const seasons = [29, 30, 60, 90, 120].map((days) => calendar(days * DAY).season);
  assertEquals(seasons, ["spring", "summer", "autumn", "winter", "spring"]);
});

Deno.test("a duration is told in its two largest units, and is never less than a minute", () => {
  const durations = [5, 40 * MINUTE, HOUR - 1, 3 * HOUR + 10 * MINUTE, DAY, 2 * DAY + 5 * HOUR + MINUTE];
  assertEquals(durations.map(formatDuration), ["1 min", "40 min", "1 h", "3 h 10 min", "1 day", "2 days 5 h"]);
});
