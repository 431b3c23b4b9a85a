import { assert, assertEquals, assertNotEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { loadContent } from "../../../../content/mod.ts";
import { sum } from "../../../../core/math/dice.ts";
import { contains, distance, type Point, STEPS } from "../../../../core/math/grid.ts";
import { entry } from "../../../../core/math/table.ts";
import type { Difficulty } from "../../../../core/rules/challenge.ts";
import { budgetFor } from "../../../../core/play/fights/difficulty.ts";
import { shareOfLevel } from "../../../../core/play/party/experience.ts";
import { canSee, SIGHT_RADIUS } from "../../../../core/rules/scene.ts";
import { SIZE_RULES } from "../../../../core/rules/size.ts";
import { LAYOUT_NAMES, MAX_LAYOUT_SIZE } from "../../../../core/world/dungeon/content.ts";
import type { Dungeon } from "../../../../core/world/dungeon/dungeon.ts";
import { PEACE } from "../../../../core/world/dungeon/garrison.ts";
import { LEAST_SIZES } from "../../../../core/world/dungeon/layouts/mod.ts";
import { suitedLevelOf } from "../../../../core/world/dungeon/levels.ts";
import { luckOf } from "../../../../core/world/dungeon/luck.ts";
import { musterBand, musterBoss, xpOf } from "../../../../core/world/dungeon/muster.ts";
import { keepersId } from "../../../../core/world/dungeon/plan_floor.ts";
import type { Spawn } from "../../../../core/world/tiles/chunk.ts";
import { Ground } from "../../../../core/world/ground/ground.ts";
import { encloses } from "../../../../core/world/tiles/plot.ts";
import { CHUNK_SIZE } from "../../../../core/world/scale.ts";
import { floorCorner } from "../../../../core/world/underground.ts";
import { dungeonSchema } from "../../../../game/saves/schemas/dungeon.ts";
import { explorersOf } from "../../../../tools/dungeon/explorers.ts";
import { frozenDungeons } from "../../../../tools/dungeon/frozen.ts";
import { rowsOf } from "../../../../tools/dungeon/rows.ts";
import { faultsOf } from "../../../../tools/dungeon/solver.ts";
import { content } from "../../../support/content.ts";
import { present } from "../../../support/present.ts";
import { packOf, tilesIn, without, world } from "../ground/lands.ts";
import { dungeons, floors, ground, underSites } from "./delvings.ts";

const [small, large] = explorersOf(content, ground);

function worthOf(spawns: readonly Spawn[]): number {
  return sum(spawns.map(({ template }) => entry(content.npc_templates, template).xp_award));
}

function leastFor(difficulty: Difficulty, level: number, partySize = 4): number {
  return budgetFor(difficulty, level, partySize, () => 1);
}

Deno.test("a small hero and a large one can finish every dungeon and leave it, in any order of locks", () => {
  assertEquals([small!.hero.at.span, large!.hero.at.span], [1, 2]);
  assertEquals(dungeons.flatMap((dungeon, index) => faultsOf(index % 2 ? small! : large!, dungeon)), []);
});

Deno.test("the solver finds a key behind its own door, stairs walled in, and a mouth that is gone", () => {
  const dungeon = present(underSites.find(({ floors }) => floors.length === 2), "No dungeon has two floors.");
  const [first, last] = [dungeon.floors[0]!, dungeon.floors[1]!];
  const prize = present(last.caches.find(({ id }) => id === dungeon.prize), "No prize.");
  const caches = last.caches.map((cache) => cache.key ? { ...cache, x: prize.x, y: prize.y } : cache);
  assertStringIncludes(faultsOf(small!, { ...dungeon, floors: [first, { ...last, caches }] }).join(), "no key for");

  const spoilt = new Ground(world, content);
  spoilt.freezeDungeon(dungeon.id);
  for (const { x, y } of STEPS.slice(0, 4)) spoilt.setTile(first.down!.x + x, first.down!.y + y, 0, dungeon.wall);
  spoilt.setTile(dungeon.mouth.x, dungeon.mouth.y, 0, undefined);
  const faults = faultsOf({ ...small!, ground: spoilt }, dungeon).join();
  for (const fault of ["stairs are not joined", "nothing marks", "cannot be walked to"]) {
    assertStringIncludes(faults, fault);
  }
});

Deno.test("every layout is sound at its least size and at its greatest", () => {
  const base = entry(content.dungeons, "crypt");
  for (const layout of LAYOUT_NAMES) {
    for (const side of [LEAST_SIZES[layout], MAX_LAYOUT_SIZE]) {
      const only = new Map([[base.id, { ...base, sites: [], layout, size: [side, side] as const }]]);
      const tuned = new Ground(world, { ...content, dungeons: only });
      const [dungeon] = frozenDungeons(tuned, [world.sites[side]!.id]);
      assertEquals(faultsOf({ ...small!, ground: tuned }, dungeon!), [], `${layout} at ${side}`);
    }
  }
});

Deno.test("each kind of site has a dungeon with a layout of its own, and one that none names gets the general kind", () => {
  const layouts = Map.groupBy(world.sites, ({ id }) => entry(content.dungeons, ground.dungeonOf(id)!.kind).layout);
  assertEquals(layouts.size, content.sites.size);
  for (const sites of layouts.values()) assertEquals(new Set(sites.map(({ kind }) => kind)).size, 1);
  const cave = present(world.sites.find(({ kind }) => kind === "cave"), "No cave.");
  const caveless = new Ground(world, { ...content, dungeons: without(content.dungeons, "cave") });
  assertEquals(caveless.dungeonOf(cave.id)?.kind, "delving");
  assertEquals(ground.dungeonOf("nowhere"), undefined);
});

Deno.test("a town with an inn has a cellar of one floor under it, and the first is no hard fight for a lone hero", () => {
  for (const town of [...world.settlements.slice(0, 6), world.settlements.at(-1)!]) {
    const inn = ground.planOf(town).buildings.find(({ purpose }) => purpose === "inn");
    const cellar = ground.dungeonOf(town.id);
    assertEquals(cellar?.floors.length, inn && 1);
    if (inn && cellar) assert(contains(inn, cellar.mouth.x, cellar.mouth.y) && cellar.boss === undefined);
  }
  const { suitedLevel, floors: [floor] } = ground.dungeonOf("millhaven")!;
  assertEquals(suitedLevel, 1);
  for (const band of Map.groupBy(floor!.spawns, ({ group }) => group).values()) {
    assert(worthOf(band) < leastFor("hard", 1, 1));
  }
});

Deno.test("a dungeon is the same whenever it is made, differs with the seed, and passes the save's schema whole", () => {
  const again = new Ground(world, content);
  for (const dungeon of dungeons.slice(0, 5).reverse()) assertEquals(again.dungeonOf(dungeon.id), dungeon);
  const { id, floors } = dungeons[0]!;
  assertNotEquals(new Ground({ ...world, seed: "0x0000000000000007" }, content).dungeonOf(id)!.floors, floors);
  for (const dungeon of dungeons.slice(0, 10)) assertEquals(dungeonSchema.parse(dungeon), dungeon);
});

Deno.test("a floor lies in its own chunk, walled all round, and no id is used twice", () => {
  for (const { id, wall, floors } of dungeons) {
    for (const floor of floors) {
      assert(encloses({ ...floorCorner(world, id, floor.level), width: CHUNK_SIZE, height: CHUNK_SIZE }, floor));
      const { x, y, width, height } = floor;
      const rim = [{ x, y, width, height: 1 }, { x, y: y + height - 1, width, height: 1 }, { x, y, width: 1, height }, {
        x: x + width - 1,
        y,
        width: 1,
        height,
      }];
      assert(rim.flatMap(tilesIn).every((tile) => ground.fixtureAt(tile.x, tile.y)?.id === wall), id);
    }
  }
  const ids = floors.flatMap(({ spawns, locks, secrets, caches, climbs, hazards, traps, inscriptions }) =>
    [spawns, locks, secrets, caches, climbs, hazards, traps, inscriptions].flat().map(({ id }) => id)
  );
  assertEquals(new Set(ids).size, ids.length);
});

Deno.test("between them, the floors of a world have plenty of everything", () => {
  for (const sort of ["beats", "locks", "secrets", "caches", "climbs", "hazards", "traps", "inscriptions"] as const) {
    assert(floors.filter((floor) => floor[sort].length > 0).length > floors.length / 4, sort);
  }
  assert(new Set(floors.flatMap(({ rooms }) => rooms.flatMap(({ name }) => name ?? []))).size >= 30);
  assertEquals(new Set(dungeons.map(({ floors }) => floors.length)), new Set([1, 2, 3, 4, 5]));
  const bosses = underSites.filter(({ boss }) => boss !== undefined).length;
  assert(bosses > 0.7 * underSites.length && bosses < underSites.length);
});

Deno.test("nearly every floor has a loop: some wall that can be walked all round", () => {
  const looped = underSites.flatMap(({ wall, floors }) =>
    floors.map(({ fixture, fixtureIds, width }) => {
      const code = fixtureIds.indexOf(wall) + 1;
      const outer = new Set([0]);
      for (const cell of outer) {
        for (const { x, y } of STEPS) if (fixture[cell + y * width + x] === code) outer.add(cell + y * width + x);
      }
      return fixture.filter((other) => other === code).length - outer.size >= 4;
    })
  );
  assert(looped.filter(Boolean).length >= 0.9 * looped.length, `${looped.filter(Boolean).length} of ${looped.length}`);
});

Deno.test("every level has dungeons, the doorstep's suit 1 and 2, and wilder country has harder ones", () => {
  const levels = underSites.map(({ suitedLevel }) => suitedLevel);
  assertEquals(world.sites.map((site) => suitedLevelOf(world, content, site)), levels);
  assertEquals(new Set(levels).size, 20);
  assert(levels.slice(0, 4).every((level) => level <= 2));
  assertEquals([levels.filter((level) => level <= 6).length, levels.filter((level) => level <= 12).length], [25, 50]);
  const levelsIn = (zone: number) => underSites.filter((one) => one.dangerZone === zone).map((one) => one.suitedLevel);
  assert(Math.max(...levelsIn(0)) < Math.min(...levelsIn(3)));
});

Deno.test("no foe stands or walks in sight of the way in, or in sight and near any other stairs", () => {
  assertEquals(PEACE.entrance, SIGHT_RADIUS);
  for (const { level, up, down, spawns, beats } of floors) {
    const bodies = [
      ...spawns.map((spawn) => ({
        ...spawn,
        span: SIZE_RULES[entry(content.npc_templates, spawn.template).size].span,
      })),
      ...beats.flatMap(({ tiles }) => tiles),
    ];
    const seenFrom = (stairs: Point, within: number) =>
      bodies.filter((body) => distance(body, stairs) <= within && canSee(ground, stairs, body));
    assertEquals([...seenFrom(up, level === 1 ? Infinity : 9), ...down ? seenFrom(down, 9) : []], []);
  }
});

Deno.test("a roster's costs are its foes' XP, and each is listed by its size", () => {
  for (const { foes, brutes, bosses } of content.rosters.values()) {
    for (const [costs, span] of [[foes, 1], [brutes, 2], [bosses, undefined]] as const) {
      for (const [id, xp] of Object.entries(costs)) {
        const { xp_award, size, boss, allegiance } = entry(content.npc_templates, id);
        assertEquals([xp_award, boss, allegiance, span && SIZE_RULES[size].span], [xp, !span, "hostile", span], id);
      }
    }
  }
});

Deno.test("at every level, every roster has a boss for a medium fight, and bands for an easy or medium one", () => {
  const rosters = [...content.dungeons.values()].filter(({ buildings }) => buildings.length === 0)
    .flatMap(({ rosters }) => rosters);
  for (const { level, fight_xp, boss_xp } of content.dungeon_levels.values()) {
    for (const id of new Set(rosters)) {
      for (let key = 0; key < 5; key++) {
        const [luck, roster] = [luckOf(key), entry(content.rosters, id)];
        const last = xpOf(musterBoss(luck, roster, boss_xp) ?? []);
        assert(last >= leastFor("medium", level) && last < leastFor("deadly", level), `${id} at ${level}: ${last}`);
        const plain = xpOf(musterBand(luck, roster, fight_xp, key === 0));
        assert(plain >= fight_xp / 2 && plain < leastFor("hard", level), `${id} at ${level}: ${plain}`);
      }
    }
  }
});

Deno.test("a dungeon's fights give a party of four a third to a half of a level, and the last is the greatest", () => {
  for (const { id, suitedLevel, floors } of underSites) {
    const spawns = floors.flatMap(({ spawns }) => spawns);
    const percent = worthOf(spawns) / 4 / shareOfLevel(suitedLevel, 100) * 100;
    assert(percent >= 32 && percent <= 52, `${id}: ${percent}%`);
    const bands = [...Map.groupBy(spawns, ({ group }) => group).values()].sort((a, b) => worthOf(b) - worthOf(a));
    assertEquals(bands[0]![0]!.group, keepersId(id));
  }
});

/** Whether the rows alone lead to the goal, by straight steps, picking up each key that is walked on. */
function isSolvable(dungeon: Dungeon): boolean {
  const keys = new Set<string>();
  return dungeon.floors.every((floor) => {
    const rows = rowsOf(ground, dungeon, floor);
    const marks = rows.join("");
    const goal = floor.down ? ">" : "!";
    assertEquals(["<", ">", "!"].map((mark) => marks.split(mark).length - 1), floor.down ? [1, 1, 0] : [1, 0, 1]);
    for (let held = -1; held < keys.size;) {
      held = keys.size;
      const reached = new Set([marks.indexOf("<")]);
      for (const cell of reached) {
        if (marks[cell] === goal) return true;
        if (/[a-z]/.test(marks[cell]!)) keys.add(marks[cell]!);
        for (const next of [cell - 1, cell + 1, cell - floor.width, cell + floor.width]) {
          const mark = marks[next]!;
          if (mark !== "#" && (!/[A-Z]/.test(mark) || keys.has(mark.toLowerCase()))) reached.add(next);
        }
      }
    }
    return false;
  });
}

Deno.test("the rows of dungeon-dump can be solved by one who knows only their symbols", () => {
  assertEquals(dungeons.filter((dungeon) => !isSolvable(dungeon)).map(({ id }) => id), []);
});

Deno.test("a pack's room is refused when its cache is shut off, its door is misplaced, or its boss has no room", () => {
  const legend = { fixtures: { o: "barrel" } };
  const rooms = [
    { id: "shut", name: "Shut", role: "vault", rows: ["$o.", "o..", " + "], legend },
    { id: "doorless", name: "Doorless", role: "vault", rows: ["$.+", "..."], legend },
    { id: "cramped", name: "Cramped", role: "goal", rows: ["$@.", "...", " + "], legend },
  ];
  const { message } = assertThrows(() => loadContent([packOf("rooms", ...rooms)]), Error);
  for (const fault of ["no way to its side", "alone in the last row", "bare floor all round"]) {
    assertStringIncludes(message, fault);
  }
});
