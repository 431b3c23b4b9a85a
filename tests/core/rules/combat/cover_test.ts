import { assertEquals } from "@std/assert";
import { arena, BOW, type Role, SWORD } from "../../../support/arena.ts";
import { harm, withTrick } from "../../../support/effects.ts";
import { only } from "../../../support/events.ts";

const ARCHER: Role = { attacks: [BOW] };
const PIKE: Role = { attacks: [{ ...SWORD, reach_tiles: 2 }] };

/** What the ground adds to A's attack on b. */
function penalty(map: string, A = ARCHER): number {
  return arena(map, { A }).odds("b").bonus.total - 4;
}

Deno.test("half cover takes 2 from an attack and three-quarter cover 5, and only the best counts", () => {
  assertEquals(["A...b", "A..=b", "A..Tb", "A.=Tb", "A.==b"].map((map) => penalty(map)), [0, -2, -5, -5, -2]);
});

Deno.test("cover turns a hit into a miss, and the roll names it", () => {
  const { outcome, roll } = only(arena("A..=b", { A: ARCHER }).attack("b", 11), "attacked");
  assertEquals([outcome, roll.bonus.terms.at(-1)], ["miss", { label: "Half cover", value: -2 }]);
});

Deno.test("an archer leans round the cover beside them, and cover that is out of the line does nothing", () => {
  assertEquals([penalty("AT..b"), penalty("A...b ...T."), penalty("A...bT")], [0, 0, 0]);
});

Deno.test("a Large target gets one step less from cover", () => {
  assertEquals([penalty("A..Tbb ...Tbb"), penalty("A..=bb ...=bb")], [-2, 0]);
});

Deno.test("a blow that reaches past another foe takes 2, but not past a friend or the dead", () => {
  assertEquals([penalty("Acb", PIKE), penalty("A.b", PIKE), penalty("ACb", PIKE)], [-2, 0, 0]);
  const fight = arena("Acb", { A: PIKE });
  fight.who("c").life = { state: "dead" };
  assertEquals(fight.odds("b").bonus.total, 4);
});

Deno.test("shots and powers reach the back row at no penalty", () => {
  assertEquals(penalty("A.cb"), 0);
  const fight = withTrick("A.cb", { effects: [{ type: "attack", effects: [harm("1")] }] });
  assertEquals(only(fight.use("trick", "b", 12), "attacked").outcome, "hit");
});
