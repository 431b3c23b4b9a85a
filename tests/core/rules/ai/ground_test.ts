import { assertEquals } from "@std/assert";
import type { Point } from "../../../../core/math/grid.ts";
import { layZone } from "../../../../core/rules/combat/zones.ts";
import { type Arena, arena, BOW, type Role, SWORD } from "../../../support/arena.ts";
import { ofType, only, typesOf } from "../../../support/events.ts";

const ARCHER: Role = { attacks: [{ ...BOW, range_tiles: [12, 24] }] };

function ablaze(fight: Arena, ...tiles: Point[]): Arena {
  layZone(fight.battle, { id: "fire", tiles, source: "B", rounds: 5, bound: false });
  return fight;
}

function after(fight: Arena, ...faces: number[]): string[] {
  fight.think(...faces);
  return fight.picture();
}

Deno.test("a creature walks up to a foe, strikes, and ends its turn", () => {
  const fight = arena("a.....B");
  assertEquals(only(fight.think(2), "attacked").target, "B");
  assertEquals([fight.picture(), fight.active()], [[".....aB"], "B"]);
});

Deno.test("a creature that could only dash up to a foe walks and dodges instead", () => {
  const fight = arena("a.........B");
  assertEquals([after(fight), fight.conditions("a")], [["......a...B"], ["dodging"]]);
});

Deno.test("a dash from far off stops outside the foe's charge of 6 tiles and a reach", () => {
  assertEquals(after(arena("a...............B")), ["........a.......B"]);
});

Deno.test("the faster of two stops where only it can strike first", () => {
  // Its charge is 9 tiles and the foe's is 7.
  assertEquals(after(arena("a...........B", { a: { speed_ft: 40 } })), ["....a.......B"]);
});

Deno.test("a wild animal dashes right up, and so does anyone to an archer", () => {
  assertEquals(after(arena("a.........B", { a: { behavior: "wild_animal" } })), [".........aB"]);
  assertEquals(after(arena("a.........B", { B: ARCHER })), [".........aB"]);
});

Deno.test("two wary creatures come to blows", () => {
  const fight = arena("a...............B");
  fight.think();
  fight.think();
  assertEquals(only(fight.think(2, 2), "attacked").roll.mode, "disadvantage");
});

Deno.test("an archer shoots from behind cover", () => {
  const map = `
    ...........
    a..........
    ..=.......B
  `;
  assertEquals(after(arena(map, { a: ARCHER }), 2), ["...........", "...........", ".a=.......B"]);
});

Deno.test("an archer does not walk away from a drawn sword, but draws its own", () => {
  const fight = arena("....aB", { a: { behavior: "skirmisher", attacks: [BOW, SWORD] } });
  assertEquals([only(fight.think(2), "attacked").weapon, fight.picture()], ["Sword", ["....aB"]]);
});

Deno.test("a creature goes round a fire, unless it cannot burn", () => {
  const steps = (a: Role) =>
    ofType(ablaze(arena("a...B .....", { a }), { x: 2, y: 0 }, { x: 3, y: 0 }).think(2), "moved").map(({ to }) => to);
  assertEquals(steps({}).filter(({ x, y }) => x >= 2 && y === 0), []);
  const salamander = ablaze(arena("a.B", { a: { immunities: ["fire"] } }), { x: 1, y: 0 });
  assertEquals(only(salamander.think(6, 2), "attacked").target, "B");
});

Deno.test("a creature will not stand in a fire to strike a blow that is worth less", () => {
  const fight = ablaze(arena("a..B"), { x: 2, y: 0 });
  assertEquals([ofType(fight.think(), "attacked"), fight.picture()], [[], [".a.B"]]);
});

Deno.test("a creature steps out of a fire before it strikes", () => {
  assertEquals(after(ablaze(arena("aB .#"), { x: 0, y: 0 }), 2), [".B", "a#"]);
});

Deno.test("with no path to its foe, a creature shoots if it can, and never dashes on the spot", () => {
  assertEquals(only(arena("a~B", { a: { attacks: [SWORD, BOW] } }).think(2), "attacked").weapon, "Bow");
  assertEquals(typesOf(arena("a~~~~~~~~B").think()), ["turn_began"]);
});

Deno.test("a creature that cannot get at the nearest foe goes for one that it can", () => {
  assertEquals(only(arena("B~a...C").think(2), "attacked").target, "C");
  assertEquals(after(arena("B~a.........C")), ["B~......a...C"]);
});

Deno.test("a blast is aimed where it catches the most foes and no friend", () => {
  const effects = [{ type: "damage", dice: "6", damage_type: "fire" }];
  const blast = { target: "tile", range: 12, area: { shape: "sphere", size: 1 }, effects };
  const fight = arena("a~..Bc..D..EF", { a: { powers: ["blast"] } }, { powers: { blast } });
  assertEquals(ofType(fight.think(), "damaged").map(({ who }) => who), ["E", "F"]);
});
