import { assertEquals } from "@std/assert";
import type { RulesEvent } from "../../../../core/rules/events.ts";
import { arena, BOW, type Role, type Setup } from "../../../support/arena.ts";
import { only } from "../../../support/events.ts";

const MENDING: Setup = {
  powers: { mend: { target: "ally", range: 6, effects: [{ type: "heal", dice: "2" }] } },
};

function victim(events: readonly RulesEvent[]): string {
  return only(events, "attacked").target;
}

/** B is nearest, C is wounded, D is a healer, and E has one of the pack at its throat. */
function chosenBy(behavior: string): string {
  const map = `
    ...C...
    .......
    .......
    ...a.B.
    .......
    .......
    D....Ef
  `;
  return victim(arena(map, { a: { behavior }, C: { left: 10 }, D: { powers: ["mend"] } }, MENDING).think(2));
}

Deno.test("a brigand goes for the wounded", () => assertEquals(chosenBy("brigand"), "C"));

Deno.test("a wild animal goes for the nearest", () => assertEquals(chosenBy("wild_animal"), "B"));

Deno.test("a skirmisher goes for the healer", () => assertEquals(chosenBy("skirmisher"), "D"));

Deno.test("a pack hunter goes for whoever the pack is on", () => assertEquals(chosenBy("pack_hunter"), "E"));

Deno.test("a support mends a friend where a brigand with the same power attacks", () => {
  const fightOf = (behavior: string) =>
    arena(
      "ca...B",
      { a: { behavior, powers: ["mend"], attacks: [{ ...BOW, damage: "6" }] }, c: { left: 10 } },
      MENDING,
    );
  assertEquals(only(fightOf("support").think(), "healed").who, "c");
  assertEquals(victim(fightOf("brigand").think(2)), "B");
});

Deno.test("a skirmisher shoots from as far off as its bow is true, where a brigand closes in with its sword", () => {
  const archer = (behavior: string): Role => ({ behavior, attacks: [BOW, { ...BOW, range_tiles: undefined }] });
  const [shy, bold] = ["skirmisher", "brigand"].map((behavior) => {
    const fight = arena("#..a.B", { a: archer(behavior) });
    fight.think(2);
    return fight.picture();
  });
  assertEquals([shy, bold], [["#a...B"], ["#...aB"]]);
});

Deno.test("a site guard goes back to its post when the intruder is over 14 tiles from it", () => {
  const fight = arena(`a${".".repeat(15)}B`, { a: { behavior: "site_guard" } });
  fight.move(4, 0);
  fight.endTurn();
  fight.endTurn();
  fight.think();
  assertEquals(fight.who("a").at.x, 0);
});

Deno.test("a site guard that is being shot at from beyond its bounds comes out", () => {
  const sniper: Role = { attacks: [{ ...BOW, range_tiles: [20, 20] }] };
  const fight = arena(`b${".".repeat(15)}A`, { b: { behavior: "site_guard" }, A: sniper });
  fight.attack("b", 15, 1);
  fight.endTurn();
  fight.think();
  assertEquals(fight.who("b").at.x, 12);
});

Deno.test("a wild animal runs below a quarter of its health, and not at a quarter", () => {
  const animal = (left: number) => arena("Ba..............", { a: { behavior: "wild_animal", left } });
  const hurt = animal(4);
  assertEquals(only(hurt.think(2), "attacked").who, "B", "It is struck at as it goes.");
  assertEquals(hurt.who("a").at.x, 13);
  assertEquals(victim(animal(5).think(2)), "B");
});

Deno.test("a cornered animal fights, and a brigand with no alignment never runs", () => {
  assertEquals(victim(arena("Ba#", { a: { behavior: "wild_animal", left: 1 } }).think(2)), "B");
  assertEquals(victim(arena("Ba....", { a: { left: 1 } }).think(2)), "B");
});
