import { assert } from "@std/assert";
import { sum } from "../../../core/math/dice.ts";
import { parseSeed } from "../../../core/math/seed.ts";
import { following, winRate } from "../../../tools/sim/skirmish.ts";
import { evenFight, LEVELS, PARTIES } from "./even_fights.ts";

const TRIALS = 12;

Deno.test("in even fights, the class presets win at least 20 points more often than attacking the nearest", () => {
  const rates = LEVELS.map((level) => {
    const fights = PARTIES.map((party) => evenFight(party, level));
    const rateWith = (preset?: string) =>
      sum(
        fights.map(({ rules, cast }, i) =>
          winRate(rules, preset ? following(rules, cast, preset) : cast, parseSeed(`even ${level} ${i}`), TRIALS)
        ),
      ) / fights.length;
    return { level, nearest: rateWith("nearest"), presets: rateWith() };
  });
  const nearest = sum(rates.map(({ nearest }) => nearest)) / rates.length;
  assert(nearest >= 0.35 && nearest <= 0.55, `The fights are not even: attacking the nearest wins ${nearest}.`);
  for (const rate of rates) assert(rate.presets >= rate.nearest + 0.2, JSON.stringify(rate));
});
