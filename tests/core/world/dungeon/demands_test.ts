/** What a dungeon asks of a player. */
import { assert, assertEquals } from "@std/assert";
import { sum } from "../../../../core/math/dice.ts";
import { distance, type Point } from "../../../../core/math/grid.ts";
import { diceAt } from "../../../../core/rules/effects/growth.ts";
import { canSee } from "../../../../core/rules/scene.ts";
import type { Floor } from "../../../../core/world/dungeon/dungeon.ts";
import { cellAt } from "../../../../core/world/tiles/plot.ts";
import { rowsOf } from "../../../../tools/dungeon/rows.ts";
import { enlist } from "../../../../tools/sim/battle.ts";
import { content } from "../../../support/content.ts";
import { tilesIn } from "../ground/lands.ts";
import { ground, underSites } from "./delvings.ts";

const maps = underSites.flatMap((dungeon) =>
  dungeon.floors.map((floor) => ({ floor, marks: rowsOf(ground, dungeon, floor).join("") }))
);

/** The steps from the stairs up to each cell that can be reached with every door open, keeping off one tile. */
function stepsOn(floor: Floor, marks: string, shunned?: Point): Map<number, number> {
  const barred = shunned && cellAt(floor, shunned.x, shunned.y);
  const steps = new Map([[cellAt(floor, floor.up.x, floor.up.y), 0]]);
  for (const [cell, count] of steps) {
    for (const next of [cell - 1, cell + 1, cell - floor.width, cell + floor.width]) {
      if (marks[next] !== "#" && next !== barred && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

function assertShare(verdicts: readonly boolean[], least: number, most: number): void {
  const share = verdicts.filter(Boolean).length / verdicts.length;
  assert(share >= least && share <= most, `${share} of ${verdicts.length}`);
}

Deno.test("most doors are nearer than their keys, a few keys lie a floor above, and no key is idle", () => {
  const isDoorFirst = maps.flatMap(({ floor, marks }) => {
    const steps = stepsOn(floor, marks);
    const stepsTo = ({ x, y }: Point) => steps.get(cellAt(floor, x, y))!;
    return floor.locks.flatMap((lock) =>
      floor.caches.filter(({ key }) => key === lock.key).map((cache) => stepsTo(lock) < stepsTo(cache))
    );
  });
  assertShare(isDoorFirst, 0.75, 1);
  const isAbove = maps.flatMap(({ floor: { locks, caches } }) =>
    locks.map((lock) => !caches.some(({ key }) => key === lock.key))
  );
  assertShare(isAbove, 0.02, 0.2);
  for (const { floors } of underSites) {
    const keys = floors.flatMap(({ caches }) => caches.flatMap(({ key }) => key ?? []));
    assertEquals(keys.sort(), floors.flatMap(({ locks }) => locks.map(({ key }) => key)).sort());
  }
});

Deno.test("about half of the stairs down are behind a lock", () => {
  const isLocked = maps.flatMap(({ floor, marks }) =>
    floor.down ? floor.locks.some((lock) => !stepsOn(floor, marks, lock).has(marks.indexOf(">"))) : []
  );
  assertShare(isLocked, 0.3, 0.65);
});

Deno.test("most traps cannot be passed without a long way round", () => {
  const isInTheWay = maps.slice(0, 60).flatMap(({ floor, marks }) => {
    const direct = [...stepsOn(floor, marks)].filter(([cell]) => marks[cell] !== "^");
    return floor.traps.map((trap) => {
      const round = stepsOn(floor, marks, trap);
      return direct.some(([cell, count]) => (round.get(cell) ?? Infinity) >= count + 6);
    });
  });
  assertShare(isInTheWay, 0.5, 1);
});

Deno.test("a trap that wounds takes about a fifth to a third of a middling member's health, at any level", () => {
  const [species = ""] = content.species.keys();
  for (const { level } of content.dungeon_levels.values()) {
    const healths = [...content.classes.keys()]
      .map((id) => enlist(content, { name: "A", species, class: id, level }, "hero", "party", { x: 0, y: 0 }).hp);
    for (const { id, harms, from_level } of content.traps.values()) {
      for (const harm of harms) {
        if (harm.type !== "damage" || from_level > level) continue;
        const { count, sides, bonus } = diceAt(harm, level);
        const share = (count * (sides + 1) / 2 + bonus) / (sum(healths) / healths.length);
        assert(share > 0.15 && share < 0.42, `${id} at ${level}: ${share}`);
      }
    }
  }
});

Deno.test("hardly any band stands just inside a door, or in sight of another", () => {
  const bands = maps.flatMap(({ floor, marks }) => {
    const doors = tilesIn(floor).filter(({ x, y }) => /[+A-Z]/.test(marks[cellAt(floor, x, y)]!));
    return [...Map.groupBy(floor.spawns, ({ group }) => group)].map(([group, band]) => ({
      jams: band.some((foe) => doors.some((door) => distance(door, foe) <= 2 && canSee(ground, door, foe))),
      isSeen: band.some((foe) => floor.spawns.some((other) => other.group !== group && canSee(ground, other, foe))),
    }));
  });
  assertShare(bands.map(({ jams }) => jams), 0, 0.02);
  assertShare(bands.map(({ isSeen }) => isSeen), 0, 0.02);
});
