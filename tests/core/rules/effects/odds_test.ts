/** The chance in a preview is the chance that the dice give, counted over every throw and found by trial. */
import { assertAlmostEquals } from "@std/assert";
import type { Roller } from "../../../../core/math/dice.ts";
import { entry } from "../../../../core/math/table.ts";
import { forecastEffects, resolve } from "../../../../core/rules/effects/casting.ts";
import { aimDeed } from "../../../../core/rules/powers/use_power.ts";
import { isRefusal } from "../../../../core/rules/refusal.ts";
import { knack, type Role } from "../../../support/arena.ts";
import { seededRoller } from "../../../support/commands.ts";
import { harm, unlessSaved, withTrick } from "../../../support/effects.ts";
import type { Fields } from "../../../support/rules.ts";

const TRIALS = 4000;
/** Four standard errors of an even chance over so many trials. */
const TOLERANCE = 4 * 0.5 / Math.sqrt(TRIALS);

const effects = [harm("0")];
const edge = (type: string, on: string) => ({ type, on });
const boon = (to: string) => ({ type: "bonus_die", to, dice: "1d4" });
const plus = (to: string, amount: number) => ({ type: "bonus", to, amount });
const WEAPON = { attacks: [{ name: "Feather", to_hit: 4, damage: "0", type: "slashing" }] };
const CONTEST = { type: "contest", skill: "athletics", against: ["acrobatics"], effects };

const CASES: Readonly<Record<string, [gate: Fields, A: Role, b: Role]>> = {
  "a strike with advantage and a bonus die": [{ type: "strike" }, knack(edge("advantage", "attack"), boon("attack")), {
    ac: 19,
  }],
  "a strike that only a wide critical range lands": [{ type: "strike" }, knack(plus("crit_range", 2), boon("attack")), {
    ac: 30,
  }],
  "a strike that only a 1 misses": [{ type: "strike" }, knack(edge("disadvantage", "attack"), boon("attack")), {
    ac: 5,
  }],
  "a power's attack on a dodger": [{ type: "attack", effects }, knack(plus("attack", 3)), { conditions: ["dodging"] }],
  "a save with advantage and a bonus die": [
    unlessSaved("DEX", effects, { dc: 17 }),
    {},
    knack(edge("advantage", "save"), boon("save")),
  ],
  "a save that cannot be made": [unlessSaved("DEX", effects, { dc: 21 }), {}, {}],
  "a check at disadvantage": [
    { type: "check", skill: "STR", dc: 8, effects },
    knack(edge("disadvantage", "check")),
    {},
  ],
  "an even contest": [CONTEST, {}, {}],
  "a contest with advantage against a bonus die": [
    CONTEST,
    knack(edge("advantage", "check")),
    knack(boon("check"), plus("check", 2)),
  ],
  "a contest with a bonus die against disadvantage": [
    CONTEST,
    knack(boon("check"), plus("check", -3)),
    knack(edge("disadvantage", "check")),
  ],
};

/** The share of all throws for which a trial succeeds. It must throw the same dice whatever they show. */
function shareOfThrows(trial: (roll: Roller) => boolean): number {
  const dice: number[] = [];
  trial((sides) => Math.min(1, dice.push(sides)));
  const throws = dice.reduce((count, sides) => count * sides, 1);
  let successes = 0;
  for (let number = 0; number < throws; number++) {
    let rest = number;
    successes += Number(trial((sides) => {
      const face = rest % sides + 1;
      rest = Math.floor(rest / sides);
      return face;
    }));
  }
  return successes / throws;
}

for (const [name, [gate, A, b]] of Object.entries(CASES)) {
  Deno.test(`the odds shown are true for ${name}`, () => {
    const { battle, who } = withTrick("Ab", { range: 1, effects: [gate] }, { A: { ...WEAPON, ...A }, b });
    const trick = entry(battle.content.powers, "trick");
    const aimed = aimDeed(battle, who("A"), trick, { target: "b" });
    if (isRefusal(aimed)) throw new Error(aimed.refused);
    const lands = (roll: Roller) => {
      let landed = false;
      const scene = { ...battle, roll, emit: ({ type }: { type: string }) => landed ||= type === "damaged" };
      resolve(trick.effects, { ...aimed.casting, scene }, aimed.targets);
      return landed;
    };
    const chance = forecastEffects(trick.effects, aimed.casting, who("b"))[0]?.chance ?? NaN;
    assertAlmostEquals(chance, shareOfThrows(lands), 1e-9);
    const roll = seededRoller(1);
    assertAlmostEquals(chance, Array.from({ length: TRIALS }).filter(() => lands(roll)).length / TRIALS, TOLERANCE);
  });
}
