import { assertEquals } from "@std/assert";
import type { Point } from "../../../../core/math/grid.ts";
import { power } from "../../../support/arena.ts";
import { harm, health, unlessSaved, withTrick } from "../../../support/effects.ts";
import { ofType, only } from "../../../support/events.ts";
import type { Fields } from "../../../support/rules.ts";

const TAP = [harm("1")];

function struck(map: string, trick: Fields, aim?: string | Point): string {
  const events = withTrick(map, { effects: TAP, ...trick }).use("trick", aim);
  return ofType(events, "damaged").map(({ who }) => who).join("");
}

/** The map, with an x on each tile of an area. */
function outline(map: string, shape: string, size: number, x: number, y: number): string[] {
  const fight = withTrick(map, { target: "tile", area: { shape, size }, effects: [harm("0")] });
  const { tiles } = only(fight.use("trick", { x, y }), "power_used");
  return fight.picture().map((row, y) =>
    [...row].map((mark, x) => tiles.some((tile) => tile.x === x && tile.y === y) ? "x" : mark).join("")
  );
}

Deno.test("each scope takes in whom it says, within range and in sight", () => {
  const scopes = ["self", "all_allies", "party", "all_foes"];
  assertEquals(scopes.map((target) => struck("gE#ABcd.Fh", { target, range: 4 })), ["A", "B", "AB", "cd"]);
});

Deno.test("a power for an ally can be used on oneself, unless it is for another, and never on a foe", () => {
  const whyNot = (target: string, id?: string) => withTrick("ABc", { target, effects: TAP }).whyNot(power("trick", id));
  assertEquals([struck("ABc", { target: "ally" }), struck("ABc", { target: "ally" }, "B")], ["A", "B"]);
  assertEquals([whyNot("other_ally", "A"), whyNot("ally", "c")], ["Choose an ally.", "Choose an ally."]);
  assertEquals([whyNot("foe", "B"), whyNot("foe"), whyNot("tile")], [
    "You see no such foe.",
    "You see no such foe.",
    "Choose a spot.",
  ]);
});

Deno.test("a hidden foe can be caught in an area, but cannot be singled out or counted among all foes", () => {
  const b = { conditions: ["hidden"] };
  const whyNot = (target: string) => withTrick("A..b", { target, effects: TAP }, { b }).whyNot(power("trick", "b"));
  assertEquals(["foe", "all_foes"].map(whyNot), ["You see no such foe.", "Nobody is in range."]);
  const fight = withTrick("A..b", { target: "tile", area: { shape: "sphere", size: 1 }, effects: TAP }, { b });
  fight.use("trick", { x: 2, y: 0 });
  assertEquals([fight.who("b").hp, fight.conditions("b")], [19, []]);
});

Deno.test("a power of touch reaches as far as its user's body does", () => {
  assertEquals(withTrick("A.b", { range: 1, effects: TAP }).whyNot(power("trick", "b")), "Out of reach.");
  assertEquals(struck("AA.b AA..", { range: 1 }, "b"), "b");
});

Deno.test("a sphere is round, and a wall shelters what is behind it", () => {
  assertEquals(outline("A...... ....... ....... ....... b......", "sphere", 2, 4, 2), [
    "A..xxx.",
    "..xxxxx",
    "..xxxxx",
    "..xxxxx",
    "b..xxx.",
  ]);
  assertEquals(outline("A..#.b", "sphere", 2, 2, 0), ["xxx#.b"]);
});

Deno.test("a line runs its whole length the way it is aimed, and a cone widens as it goes", () => {
  assertEquals(outline("...... A..... .....b", "line", 4, 1, 1), ["......", "Axxxx.", ".....b"]);
  assertEquals(outline("A..b .... .... ....", "line", 2, 3, 3), ["A..b", ".x..", "..x.", "...."]);
  assertEquals(outline("..... ..... A.... ..... b....", "cone", 3, 1, 2), [
    "...x.",
    "..xx.",
    "Axxx.",
    "..xx.",
    "b..x.",
  ]);
});

Deno.test("an area catches friends and its user unless it says otherwise, and never a bystander", () => {
  const blast = (affects: string) => ({ target: "tile", area: { shape: "sphere", size: 2, affects } });
  assertEquals(["all", "foes", "allies"].map((affects) => struck("ABc", blast(affects), { x: 1, y: 0 })), [
    "ABc",
    "c",
    "AB",
  ]);
  assertEquals(struck("ABc", { ...blast("all"), target: "self" }), "Bc");
  const fight = withTrick("A..bc", { ...blast("all"), effects: TAP }, { c: { allegiance: "neutral" } });
  fight.use("trick", { x: 4, y: 0 });
  assertEquals(health(fight, "bc"), [19, 20]);
});

Deno.test("a blast that covers one or all four tiles of a Large body calls for one save and one damage roll", () => {
  const blast = { target: "tile", area: { shape: "sphere", size: 1 }, effects: [unlessSaved("DEX", [harm("1d6")])] };
  for (const aim of [{ x: 3, y: 0 }, { x: 4, y: 1 }]) {
    const fight = withTrick("A..... ....bb ....bb", blast);
    fight.use("trick", aim, 1, 6);
    assertEquals(fight.who("b").hp, 14);
  }
});

Deno.test("an area pays once and rolls its damage once, and each target has its own save and defences", () => {
  const effects = [unlessSaved("DEX", [harm("2d6", "fire")], { half: true })];
  const roles = { A: { mp: 5 }, c: { weaknesses: ["fire"] }, d: { immunities: ["fire"] } };
  const fight = withTrick("Abcde", { mp: 3, target: "tile", area: { shape: "line", size: 4 }, effects }, roles);
  fight.use("trick", { x: 1, y: 0 }, 1, 1, 1, 20, 4, 5);
  assertEquals([health(fight, "bcde"), fight.who("A").mp], [[20 - 9, 20 - 18, 20, 20 - 4], 2]);
});

Deno.test("an area's attack is thrown once, and read against each target's own armour and advantage", () => {
  const trick = { target: "tile", area: { shape: "line", size: 6 }, effects: [{ type: "attack", effects: TAP }] };
  const roles = { c: { ac: 15 }, d: { conditions: ["dodging"] }, e: { ac: 15, conditions: ["blinded"] } };
  const outcomes = (...faces: number[]) =>
    ofType(withTrick("A.bcde", trick, roles).use("trick", { x: 1, y: 0 }, ...faces), "attacked").map((one) =>
      one.outcome
    );
  assertEquals(outcomes(12, 5), ["hit", "miss", "miss", "miss"]);
  assertEquals(outcomes(12, 13), ["hit", "miss", "hit", "hit"]);
});

Deno.test("a blast pushes away from its middle", () => {
  const trick = { target: "tile", area: { shape: "sphere", size: 1 }, effects: [{ type: "push", tiles: 1 }] };
  const fight = withTrick("A..b.c.", trick);
  fight.use("trick", { x: 4, y: 0 });
  assertEquals(fight.picture(), ["A.b...c"]);
});
