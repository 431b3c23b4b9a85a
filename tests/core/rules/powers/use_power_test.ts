import { assertEquals } from "@std/assert";
import { arena, power, type Role } from "../../../support/arena.ts";
import { harm, inflict, nextRound, withTrick } from "../../../support/effects.ts";
import type { Fields } from "../../../support/rules.ts";

/** In each of four rounds, uses a power if it can, and otherwise gives the reason. */
function fourRounds(trick: Fields, A: Role = {}): (string | undefined)[] {
  const fight = withTrick("Ab", { effects: [harm("1")], ...trick }, { A });
  return [1, 2, 3, 4].map(() => {
    const refused = fight.whyNot(power("trick", "b"));
    if (!refused) fight.use("trick", "b");
    nextRound(fight);
    return refused;
  });
}

Deno.test("a power is paid for in MP", () => {
  const short = "It takes 2 MP, and A has 1.";
  assertEquals(fourRounds({ mp: 2 }, { mp: 5 }), [undefined, undefined, short, short]);
});

Deno.test("limited uses run out, and say when they come back", () => {
  assertEquals(fourRounds({ uses: { count: 3, per: "fight" } }).slice(2), [
    undefined,
    "No uses are left until the next fight.",
  ]);
  assertEquals(fourRounds({ uses: { count: 1, per: "rest" } })[1], "No uses are left until a night's rest.");
});

Deno.test("a cooldown skips so many rounds", () => {
  assertEquals(fourRounds({ cooldown: 2 }), [
    undefined,
    "It is ready in 2 rounds.",
    "It is ready in 1 round.",
    undefined,
  ]);
});

Deno.test("a power that requires something says what", () => {
  const requires = { test: "hp_below", who: "target", percent: 50 };
  assertEquals(fourRounds({ requires })[0], "Only when the target is below 50% health.");
});

Deno.test("a power is had only by those who are granted it, and a condition grants one while it lasts", () => {
  const powers = {
    gore: { effects: [harm("1")] },
    rear: { cost: "bonus", target: "self", effects: [inflict("rearing", { until: "this_turn_end" })] },
  };
  const fight = arena("Ab", { A: { powers: ["rear"] } }, { powers, conditions: { rearing: { powers: ["gore"] } } });
  assertEquals(fight.whyNot(power("gore", "b")), "You have no such power.");
  fight.use("rear");
  assertEquals(fight.whyNot(power("gore", "b")), undefined);
  nextRound(fight);
  assertEquals(fight.whyNot(power("gore", "b")), "You have no such power.");
});
