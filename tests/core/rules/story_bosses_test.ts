import { assert, assertEquals } from "@std/assert";
import { type Arena, arena, BOW } from "../../support/arena.ts";

/** Ends the turn, with every die showing 1 or else its highest face. */
function pass(fight: Arena, face: "low" | "high" = "low"): void {
  loaded(fight, face).endTurn();
}

function loaded(fight: Arena, face: "low" | "high"): Arena {
  Object.assign(fight.battle, { roll: (sides: number) => face === "low" ? 1 : sides });
  return fight;
}

const STURDY = { hp: 200 };

Deno.test("Sloe's copper bursts over friend and foe within two tiles, and no further", () => {
  const fight = arena("bc.B..A", { A: { attacks: [BOW] }, B: STURDY, b: STURDY, c: { is: "spirit_copper", left: 1 } });
  loaded(fight, "high").attack("c");
  assertEquals(["A", "B", "b"].map((id) => fight.who(id).hp), [20, 182, 182]);
});

Deno.test("the Matron's vapour puts to sleep whoever stands still, and can be walked off", () => {
  for (const [tiles, left] of [[1, ["asleep"]], [2, []]] as const) {
    const fight = arena("A....b", { b: { is: "matron_dimity" } });
    pass(fight);
    pass(fight);
    assertEquals(fight.conditions("A"), ["nodding_off"]);
    fight.move(tiles, 0);
    pass(fight);
    assertEquals(fight.conditions("A"), [...left]);
  }
});

Deno.test("a blow at Mr Tace costs whoever is on account, and one at a collector settles it", () => {
  for (const [target, hp, left] of [["b", 182, ["on_account"]], ["c", 200, []]] as const) {
    const fight = arena("bAc", { A: STURDY, b: { is: "mr_tace" }, c: STURDY });
    for (let turns = 0; turns < 3; turns++) pass(fight);
    loaded(fight, "high").attack(target);
    assertEquals([fight.who("A").hp, fight.conditions("A")], [hp, [...left]]);
  }
});

Deno.test("Marrowby's flask is stopped by a blow and not by a shot, and does not carry seven tiles", () => {
  const harm = (map: string, attacks?: unknown[]) => {
    const fight = arena(map, { A: { ...STURDY, ...attacks && { attacks } }, b: { is: "ysolde_marrowby" } });
    pass(fight);
    pass(fight);
    assertEquals(fight.conditions("b"), ["unstoppering"]);
    loaded(fight, "high").attack("b");
    pass(fight);
    assertEquals(fight.conditions("b"), ["empty_pawed"]);
    for (let turns = 0; turns < 3; turns++) pass(fight);
    assertEquals(fight.conditions("b"), ["unstoppering"]);
    return STURDY.hp - fight.who("A").hp;
  };
  assertEquals([harm("Ab"), harm("A...b", [BOW]), harm("A......b", [BOW])], [0, 6, 0]);
});

Deno.test("Rask bites harder on someone whom he holds", () => {
  const bite = (conditions: string[]) => {
    const fight = arena("Ab", { A: { is: "rask" }, b: { ...STURDY, conditions } });
    loaded(fight, "high").attack("b");
    return STURDY.hp - fight.who("b").hp;
  };
  assert(bite(["grappled"]) > bite([]));
});
