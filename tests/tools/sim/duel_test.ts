import { assertAlmostEquals, assertEquals, assertNotEquals } from "@std/assert";
import { parseSeed } from "../../../core/math/seed.ts";
import { parseCharacter } from "../../../tools/sim/character_file.ts";
import { duel, duellists, type DuelResults } from "../../../tools/sim/duel.ts";
import { content } from "../../support/content.ts";
import { type Fields, rulesWith, SWORD } from "../../support/rules.ts";

function duels(a: Fields, b: Fields, trials: number, rounds = 100, seed = "1"): DuelResults {
  const rules = rulesWith({ npc_templates: { a, b } });
  return duel(rules, duellists(rules, "a", "b"), { seed: parseSeed(seed), trials, rounds });
}

/** Within four standard errors. */
function assertShare(part: number, whole: number, chance: number): void {
  assertAlmostEquals(part / whole, chance, 4 * Math.sqrt(chance * (1 - chance) / whole));
}

function armed(to_hit: number, damage: string, more: Fields = {}): Fields {
  return { attacks: [{ ...SWORD, to_hit, damage }], ...more };
}

Deno.test("hit rates, critical hits and mean damage agree with arithmetic", () => {
  const { a, b } = duels(armed(5, "2d6+3", { ac: 17 }), armed(2, "1d4+1", { ac: 12, size: "huge" }), 3000).attacks;
  // +5 against AC 12 hits on 7 to 20, and +2 against AC 17 on 15 to 20. One face of those rolls the dice twice.
  assertShare(a.hits, a.made, 14 / 20);
  assertShare(b.hits, b.made, 6 / 20);
  assertShare(a.crits, a.made, 1 / 20);
  assertAlmostEquals(a.damage / a.hits, 10 + 7 / 14, 0.15);
  assertAlmostEquals(b.damage / b.hits, 3.5 + 2.5 / 6, 0.15);
});

Deno.test("a 20 always hits and a 1 always misses, and no run of misses ends a duel", () => {
  const { wins, attacks: { a } } = duels(armed(-5, "1", { ac: 30, hp: 1 }), armed(-5, "1", { ac: 30, hp: 1 }), 300);
  assertShare(a.hits, a.made, 1 / 20);
  assertEquals([a.hits, wins.draw], [a.crits, 0]);
  const { b } = duels({}, armed(30, "1"), 500).attacks;
  assertShare(b.hits, b.made, 19 / 20);
});

Deno.test("equals win equally often, and whoever falls stays down", () => {
  const { wins, attacks } = duels(armed(4, "50", { hp: 40 }), armed(4, "50", { hp: 40 }), 3000);
  assertShare(wins.a, 3000, 1 / 2);
  assertEquals([attacks.a.hits, attacks.b.hits], [wins.a, wins.b]);
  assertEquals(attacks.a.damage, 50 * wins.a, "Damage is not capped at the target's HP.");
});

Deno.test("what rides on a hit is counted apart from it", () => {
  const on_hit = [{ type: "damage", dice: "2", damage_type: "fire" }];
  const { a } = duels({ attacks: [{ ...SWORD, damage: "3", on_hit }] }, { hp: 999 }, 20, 3).attacks;
  assertEquals([a.damage, a.otherDamage], [3 * a.hits, 2 * a.hits]);
});

Deno.test("a duel that outlasts its rounds is a draw, after one attack each a round", () => {
  const { wins, attacks: { a, b } } = duels({ hp: 999 }, { hp: 999 }, 10, 3);
  assertEquals([wins, a.made, b.made], [{ a: 0, b: 0, draw: 10 }, 30, 30]);
});

Deno.test("whoever runs off has lost, from either corner", () => {
  const [timid, stout] = [{ hp: 100, behavior: "wild_animal", speed_ft: 60, attacks: [{ ...SWORD, damage: "1" }] }, {
    hp: 999,
  }];
  assertEquals([duels(timid, stout, 5).wins.b, duels(stout, timid, 5).wins.a], [5, 5]);
});

Deno.test("a seed gives the same duels every time, and another gives others", () => {
  assertEquals(duels({}, {}, 50), duels({}, {}, 50));
  assertNotEquals(duels({}, {}, 50), duels({}, {}, 50, 100, "2"));
});

Deno.test("a character file needs a name, a species and a class, and says what is wrong with it", () => {
  const grev = { name: "Grev", species: "wolf", class: "feral" };
  const read = (fields: Fields) => parseCharacter(content, JSON.stringify({ ...grev, ...fields }));
  assertEquals(read({}), { ...grev, level: 1 });
  assertEquals(read({ name: undefined }), { refused: '"name" must be text.' });
  assertEquals(read({ level: 21 }), { refused: '"level" must be a whole number from 1 to 20.' });
  assertEquals(read({ class: "ferel" }), { refused: 'There is no class "ferel". Did you mean "feral"?' });
  assertEquals(parseCharacter(content, "{"), { refused: "It is not JSON." });
});
