import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { tilesOf } from "../../../core/math/grid.ts";
import { fieldOfView, maskHas } from "../../../core/math/sight.ts";
import { SIGHT_RADIUS } from "../../../core/rules/scene.ts";
import { notices } from "../../../core/rules/senses.ts";
import { arena, BOW } from "../../support/arena.ts";
import { seededRoller } from "../../support/commands.ts";
import { ofType } from "../../support/events.ts";

const SIDE = 12;
/** It cannot move, and shoots at whatever it sees. */
const TURRET = { speed_ft: 0, attacks: [{ ...BOW, damage: "0", range_tiles: [20, 20] }] };

/** A in the west and b in the east, of any size, among pillars. */
function pillarMap(seed: number): string {
  const roll = seededRoller(seed);
  const rows = Array.from(
    { length: SIDE },
    () => Array.from({ length: SIDE }, (): string => roll(5) === 1 ? "#" : "."),
  );
  for (const [id, left] of [["A", 0], ["b", 6]] as const) {
    for (const { x, y } of tilesOf({ x: left + roll(4) - 1, y: roll(10) - 1, span: roll(3) })) rows[y]![x] = id;
  }
  return rows.map((row) => row.join("")).join(" ");
}

Deno.test("among pillars, sight is the same both ways, and the fog, targeting and the AI all agree with it", async () => {
  const property = fc.property(fc.noBias(fc.nat()), (seed) => {
    const fight = arena(pillarMap(seed), { A: TURRET, b: TURRET });
    const { battle, who } = fight;
    const fog = fieldOfView(tilesOf(who("A").at), SIGHT_RADIUS, battle.board.isOpaque);
    const inView = tilesOf(who("b").at).some(({ x, y }) => maskHas(fog, x, y));
    const canTarget = fight.whyNot(fight.strike("b")) === undefined;
    fight.endTurn();
    Object.assign(battle, { roll: () => 1 });
    const isShotAt = ofType(fight.think(), "attacked").length > 0;
    const views = [notices(battle, who("A"), who("b")), notices(battle, who("b"), who("A")), canTarget, isShotAt];
    assertEquals(views, [inView, inView, inView, inView]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
