import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { countedRoller } from "../../../../core/math/dice.ts";
import { tilesOf } from "../../../../core/math/grid.ts";
import { parseSeed } from "../../../../core/math/seed.ts";
import { BEHAVIORS } from "../../../../core/rules/ai/behaviours.ts";
import { takeTurn } from "../../../../core/rules/ai/take_turn.ts";
import { outcomeOf } from "../../../../core/rules/combat/turns.ts";
import { arena, BOW, reflex, SWORD } from "../../../support/arena.ts";
import { ofType, typesOf } from "../../../support/events.ts";

Deno.test("a creature with two attacks walks on to a second foe when the first falls", () => {
  const fight = arena("Ba..C", { a: { attacks_per_action: 2 }, B: { left: 1 } }, { forgiving: true });
  assertEquals(ofType(fight.think(15, 1, 2), "attacked").map(({ target }) => target), ["B", "C"]);
});

Deno.test("a power that takes no action is used first, and on the foe that is then struck", () => {
  const trip = { cost: "bonus", effects: [{ type: "condition", condition: "prone" }] };
  const events = arena("BaC", { a: { powers: ["trip"] }, C: { left: 12 } }, { powers: { trip } }).think(2);
  assertEquals(typesOf(events).slice(0, 3), ["power_used", "condition_gained", "attacked"]);
  assertEquals([ofType(events, "condition_gained")[0]!.who, ofType(events, "attacked")[0]!.target], ["C", "C"]);
});

Deno.test("a creature that spends its action on itself still advances", () => {
  const psych = { target: "self", effects: [{ type: "condition", condition: "raging" }] };
  const fight = arena("a........B", { a: { powers: ["psych"] } }, { powers: { psych } });
  fight.think();
  assertEquals([fight.conditions("a"), fight.picture()], [["raging"], ["......a..B"]]);
});

Deno.test("a turn ends even when every blow grants another action", () => {
  const tireless = reflex({ on: "attack", target: "self", effects: [{ type: "gain", what: "action" }] });
  const fight = arena("aB", { a: tireless });
  takeTurn({ ...fight.battle, roll: () => 2 });
  assertEquals(fight.active(), "B");
});

Deno.test("on any ground a fight ends, with an attack a turn at most and nobody in a wall or in anyone else", async () => {
  const grounds = fc.array(fc.constantFrom(..."......,#T=~"), { minLength: 49, maxLength: 49, size: "max" });
  const roles = fc.record({
    behavior: fc.constantFrom(...BEHAVIORS),
    attacks: fc.constantFrom([SWORD], [BOW], [SWORD, BOW]),
    size: fc.constantFrom("medium", "large"),
  });
  await fc.assert(
    fc.property(grounds, roles, roles, roles, (marks, a, B, c) => {
      const map = marks.with(0, "a").with(24, "B").with(44, "c").join("").replace(/.{7}/g, "$& ");
      const { battle, rolling, active } = arena(map, { a, B, c });
      const roll = countedRoller(parseSeed("1"), "test", map, { rolls: 0 });
      while (!outcomeOf(battle)) {
        const [self, { turns }] = [active(), battle.fight];
        const attacks = ofType(rolling([], () => takeTurn({ ...battle, roll })), "attacked");
        assert(attacks.filter(({ who }) => who === self).length <= 1);
        assert(battle.fight.turns > turns || outcomeOf(battle));
        const tiles = battle.creatures.filter(({ hp }) => hp > 0).flatMap(({ at }) => tilesOf(at));
        assert(tiles.every(({ x, y }) => battle.board.passageAt(x, y) !== "blocked"));
        assertEquals(new Set(tiles.map(({ x, y }) => `${x},${y}`)).size, tiles.length);
      }
    }),
    { seed: 1, numRuns: 80 },
  );
});
