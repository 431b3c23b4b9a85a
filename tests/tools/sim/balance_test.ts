import { assert, assertEquals } from "@std/assert";
import { parseSeed } from "../../../core/mod.ts";
import { heatsOf, playHeat, type Standings, standingsOf } from "../../../tools/sim/balance.ts";
import { missesAt } from "../../../tools/sim/balance_targets.ts";
import { content } from "../../support/content.ts";

function rates(medium: number, deadly: number) {
  return { easy: 1, medium, hard: 0.9, deadly };
}

function missesOf(medium: number, deadly: number, empty = 0.2): string[] {
  const loot = { fangs: 0, emptyHanded: 1, items: {} };
  const standings: Standings = {
    level: 5,
    classes: { cook: rates(medium, deadly) },
    mean: rates(0.95, 0.6),
    empty: rates(1, empty),
    loot,
  };
  return missesAt(standings).map((miss) => miss.replace("At level 5, cook ", ""));
}

Deno.test("each target that a class misses is named", () => {
  assertEquals(missesOf(0.9, 0.72), []);
  assertEquals(missesOf(0.89, 0.6), ["wins only 89% of medium fights."]);
  assertEquals(missesOf(1, 0.76), ["wins 76% of deadly fights.", "is 16 points from the mean in deadly fights."]);
  assertEquals(missesOf(1, 0.6, 0.5), ["adds only 10 points to an empty place in deadly fights."]);
});

Deno.test("the same seed gives the same standings, in which easy fights are won more often than deadly ones", () => {
  const terms = { seed: parseSeed("otter"), trials: 3, level: 1 };
  const standings = () => standingsOf(content, terms, heatsOf(content, terms).map((heat) => playHeat(content, heat)));
  const { classes, mean } = standings();
  assertEquals([Object.keys(classes), standings().classes], [[...content.classes.keys()], classes]);
  assert(mean.easy > mean.deadly);
});

Deno.test("only the classes that are named are tried, and the mean is theirs", () => {
  const terms = { seed: parseSeed("otter"), trials: 1, level: 1, only: ["feral", "bulwark"] };
  assertEquals(heatsOf(content, terms).map(({ classId }) => classId), ["bulwark", "feral", undefined]);
  const { classes, mean } = standingsOf(content, terms, [rates(1, 0.25), rates(1, 0.75), rates(1, 0)]);
  assertEquals([classes, mean.deadly], [{ bulwark: rates(1, 0.25), feral: rates(1, 0.75) }, 0.5]);
});
