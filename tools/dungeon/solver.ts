/** Proves a dungeon sound by walking it, as it is dressed, under the game's own rules of movement and reach. */
import { around, distance, type Point, type Rect, samePoint, tilesOf } from "../../core/math/grid.ts";
import { explore, type Reach } from "../../core/math/path.ts";
import { entry } from "../../core/math/table.ts";
import type { Content } from "../../core/play/content.ts";
import type { Creature } from "../../core/rules/creature.ts";
import { terrainFor } from "../../core/rules/footing.ts";
import { type Board, canTouch } from "../../core/rules/scene.ts";
import { SIZE_RULES } from "../../core/rules/size.ts";
import type { Cache, Dungeon, Floor, Lock } from "../../core/world/dungeon/dungeon.ts";
import type { Ground } from "../../core/world/ground/ground.ts";
import { passageOf } from "../../core/world/tiles/passage.ts";
import { cellAt, eachTile } from "../../core/world/tiles/plot.ts";

/** Whoever walks a frozen dungeon. */
export interface Explorer {
  readonly content: Content;
  readonly ground: Ground;
  readonly hero: Creature;
}

type Door = Point & { readonly opened: string };

/** Where one can get to on a floor from one tile. */
interface Survey {
  readonly reaches: (tile: Point) => boolean;
  readonly touches: (tile: Point) => boolean;
}

function boardWith(
  { content, ground }: Explorer,
  floor: Floor,
  opened: readonly Door[],
  shunned: readonly Point[],
): Board {
  const doors = new Map(opened.map(({ x, y, opened }) => [cellAt(floor, x, y), entry(content.fixtures, opened)]));
  const avoided = new Set(shunned.map(({ x, y }) => cellAt(floor, x, y)));
  const fixtureAt = (x: number, y: number) => doors.get(cellAt(floor, x, y)) ?? ground.fixtureAt(x, y);
  return {
    fixtureAt,
    isOpaque: (x, y) => fixtureAt(x, y)?.opaque === true,
    passageAt: (x, y) =>
      avoided.has(cellAt(floor, x, y)) ? "blocked" : passageOf(ground.surfaceAt(x, y), fixtureAt(x, y)),
  };
}

function walk({ content, hero }: Explorer, board: Board, bounds: Rect, from: Point): Reach {
  return explore(terrainFor({ content, board, creatures: [] }, hero, bounds), from, Infinity);
}

/** It never steps on a hazard, and crosses no chasm. It does cross traps, which can be disarmed or borne. */
function survey(explorer: Explorer, floor: Floor, opened: readonly Door[]): Survey {
  const board = boardWith(explorer, floor, opened, floor.hazards.flatMap(({ tiles }) => tiles));
  const reach = walk(explorer, board, floor, floor.up);
  const reaches = (tile: Point) => reach.costTo(tile) < Infinity;
  const beside = (tile: Point) => tilesOf({ ...around(tile, 1), span: 3 });
  return { reaches, touches: (tile) => beside(tile).some((from) => reaches(from) && canTouch(board, from, tile)) };
}

/**
 * Tries every order of opening a floor's locks. The way on must open with the keys of that floor alone, as for a party
 * that fell into it, and every other door with those of the floors above. A step can be taken back wherever it can be
 * taken, and a door opens from inside, so what is reached from the stairs up also leads back to them.
 */
function lockFaults(explorer: Explorer, dungeon: Dungeon, floor: Floor): string[] {
  const faults = new Set<string>();
  const tried = new Set<string>();
  const keysIn = (caches: readonly Cache[]) => caches.filter(({ dc }) => dc === undefined).map(({ key }) => key);
  const above = keysIn(dungeon.floors.slice(0, floor.level - 1).flatMap(({ caches }) => caches));
  const goals = [...floor.caches, ...floor.spawns].filter(({ id }) => id === dungeon.prize || id === dungeon.boss);
  const tryWith = (opened: readonly Lock[]): void => {
    const state = opened.map(({ id }) => id).sort().join();
    if (tried.has(state)) return;
    tried.add(state);
    const { reaches, touches } = survey(explorer, floor, opened);
    const isThrough = (!floor.down || reaches(floor.down)) && goals.every(touches);
    const keys = [...keysIn(floor.caches.filter(touches)), ...isThrough ? above : []];
    const shut = floor.locks.filter((lock) => !opened.includes(lock));
    const pickable = shut.filter(touches);
    if (shut.length > 0 && !pickable.some(({ key }) => keys.includes(key))) faults.add(`no key for ${shut[0]!.id}`);
    for (const lock of pickable) tryWith([...opened, lock]);
    if (shut.length > 0) return;
    if (floor.down && !reaches(floor.down)) faults.add("the stairs are not joined");
    for (const goal of goals) if (!touches(goal)) faults.add(`${goal.id} cannot be reached`);
  };
  tryWith([]);
  return [...faults];
}

function featureFaults(explorer: Explorer, floor: Floor): string[] {
  const { locks, secrets, caches, inscriptions, traps, spawns, climbs, beats } = floor;
  const { reaches, touches } = survey(explorer, floor, [...locks, ...secrets]);
  const unfound = survey(explorer, floor, locks);
  const spanOf = (template: string) => SIZE_RULES[entry(explorer.content.npc_templates, template).size].span;
  const bodies = spawns.map((spawn) => ({ ...spawn, span: spanOf(spawn.template) }));
  const isCrowded = (body: typeof bodies[number]) =>
    [...bodies, ...traps].some((other) => other !== body && distance(body, other) === 0);
  const isRound = (tiles: readonly Point[]) =>
    tiles.every((tile, i) => reaches(tile) && distance(tile, tiles.at(i - 1)!) === 1);
  return [
    ...[...caches, ...inscriptions].filter((thing) => !touches(thing)).map(({ id }) => `${id} cannot be reached`),
    ...secrets.filter((secret) => !unfound.touches(secret)).map(({ id }) => `${id} cannot be found`),
    ...climbs.filter(({ ends }) => !ends.every(reaches)).map(({ id }) => `${id} leads nowhere`),
    ...bodies.filter((body) => !tilesOf(body).every(reaches) || isCrowded(body)).map(({ id }) => `${id} has no room`),
    ...beats.filter(({ tiles }) => !isRound(tiles)).map(({ group }) => `${group} cannot walk its beat`),
    ...traps.filter((trap) =>
      explorer.ground.passageAt(trap.x, trap.y) === "blocked" ||
      [floor.up, floor.down ?? floor.up].some((stairs) => samePoint(stairs, trap))
    ).map(({ id }) => `${id} is not on open floor`),
  ];
}

/** No set piece or building reaches this far from a mouth. */
const MOUTH_SURROUNDS = 14;

function isMouthOpen(explorer: Explorer, { mouth }: Dungeon): boolean {
  const area = around(mouth, MOUTH_SURROUNDS);
  const reach = walk(explorer, explorer.ground, area, mouth);
  let isOpen = false;
  eachTile(
    area,
    area,
    (_, x, y) => isOpen ||= distance(mouth, { x, y }) === MOUTH_SURROUNDS && reach.costTo({ x, y }) < Infinity,
  );
  return isOpen && explorer.ground.passageAt(mouth.x, mouth.y) !== "blocked";
}

/** Everything that would keep a party from finishing a dungeon, seeing all of it, or leaving. */
export function faultsOf(explorer: Explorer, dungeon: Dungeon): string[] {
  const { floors, prize, boss } = dungeon;
  const last = floors.at(-1)!;
  const keys = floors.flatMap(({ locks }) => locks.map(({ key }) => key));
  const mouth = explorer.ground.fixtureAt(dungeon.mouth.x, dungeon.mouth.y)?.id;
  const checks: readonly (readonly [boolean, string])[] = [
    [mouth === explorer.content.dungeons.get(dungeon.kind)?.fittings.mouth, "nothing marks its mouth"],
    [isMouthOpen(explorer, dungeon), "its mouth cannot be walked to"],
    [last.caches.some(({ id }) => id === prize), "its last floor has no prize"],
    [boss === undefined || last.spawns.some(({ id }) => id === boss), "its boss is missing"],
    [floors.every((floor) => (floor.down === undefined) === (floor === last)), "its stairs do not match its floors"],
    [new Set(keys).size === keys.length, "two of its locks share a key"],
  ];
  return [
    ...checks.filter(([isSo]) => !isSo).map(([, fault]) => fault),
    ...floors.flatMap((floor) =>
      [...lockFaults(explorer, dungeon, floor), ...featureFaults(explorer, floor)]
        .map((fault) => `floor ${floor.level}: ${fault}`)
    ),
  ].map((fault) => `${dungeon.id}: ${fault}`);
}
