/** Dungeons drawn in text, under a site of the usual world. */
import { type Point, samePoint } from "../../core/math/grid.ts";
import {
  type Command,
  type DeathMode,
  type Game,
  type GameEvent,
  type HeroChoices,
  previewWalk,
} from "../../core/mod.ts";
import { goToLevel } from "../../core/play/delve/stairs.ts";
import { heroOf } from "../../core/play/game.ts";
import type { Dungeon, Floor } from "../../core/world/dungeon/dungeon.ts";
import { Surface } from "../../core/world/tiles/chunk.ts";
import { floorCorner } from "../../core/world/underground.ts";
import { content } from "./content.ts";
import { must, settle, startGame, worldOf } from "./games.ts";
import { present } from "./present.ts";

/**
 * Besides these, `g` is a guard, `B` the boss and `*` a tile to be named in a test. `k` holds the key to each `L`, `l` is
 * locked, `P` is the prize, `S` is a secret door, and `C` is climbed from west to east.
 */
const FIXTURES: Readonly<Record<string, string>> = {
  "#": "cave_wall",
  "S": "cave_wall",
  "<": "stairs_up",
  ">": "stairs_down",
  "L": "locked_door",
  "c": "strongbox",
  "k": "strongbox",
  "l": "strongbox",
  "P": "strongbox",
  "C": "chasm",
  "~": "spores",
  "?": "tablet",
};
/** No roll misses the one or reaches the other. */
export const DC = { sure: -10, hopeless: 60 };
export const CACHE_FANGS = 40;

export interface Staging {
  readonly dc?: number;
  readonly suitedLevel?: number;
  readonly hero?: Partial<HeroChoices>;
  readonly deathMode?: DeathMode;
  /** The round of the first floor's guards, from its corner. */
  readonly beat?: readonly Point[];
}

export interface Delve {
  readonly game: Game;
  readonly dungeon: Dungeon;
  /** The first tile of a floor that is drawn with a character. */
  readonly at: (mark: string, level?: number) => Point;
}

function marked(corner: Point, rows: readonly string[], marks: string): (Point & { id: string; mark: string })[] {
  return rows.flatMap((row, dy) =>
    [...row].flatMap((mark, dx) => {
      const [x, y] = [corner.x + dx, corner.y + dy];
      return marks.includes(mark) ? [{ x, y, mark, id: mark === "P" || mark === "B" ? mark : `${x},${y}` }] : [];
    })
  );
}

function drawFloor(corner: Point, level: number, rows: readonly string[], { dc = DC.sure, beat }: Staging): Floor {
  const fixtureIds = [...new Set(Object.values(FIXTURES))];
  const all = (marks: string) => marked(corner, rows, marks).map(({ id, x, y }) => ({ id, x, y }));
  const spots = (marks: string) => all(marks).map(({ x, y }) => ({ x, y }));
  const [width, height, [down]] = [rows[0]!.length, rows.length, spots(">")];
  const group = `guards ${level}`;
  return {
    ...corner,
    width,
    height,
    level,
    surface: new Uint8Array(width * height).fill(Surface.Flagstones),
    fixture: Uint8Array.from(rows.join(""), (mark) => fixtureIds.indexOf(FIXTURES[mark] ?? "") + 1),
    fixtureIds,
    up: present(spots("<")[0]),
    ...down && { down },
    rooms: [],
    spawns: all("gB").map((one) => ({ ...one, template: "brigand_footpad", group: one.id === "B" ? "boss" : group })),
    beats: beat && level === 1
      ? [{ group, tiles: beat.map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y })) }]
      : [],
    locks: all("L").map((one) => ({ ...one, key: "brass", dc, opened: "door" })),
    secrets: all("S").map((one) => ({ ...one, dc, opened: "door" })),
    caches: marked(corner, rows, "cklP").map(({ mark, ...one }) => ({
      ...one,
      fangs: CACHE_FANGS,
      opened: "empty_strongbox",
      ...mark === "k" && { key: "brass" },
      ...mark === "l" && { dc },
      ...mark === "P" && { lootTable: "cache_armoury" },
    })),
    climbs: all("C").map(({ id, x, y }) => ({ id, x, y, dc, ends: [{ x: x - 1, y }, { x: x + 1, y }] })),
    hazards: all("~").slice(0, 1).map(({ id }) => ({ id, kind: "spores", tiles: spots("~") })),
    traps: [],
    inscriptions: all("?"),
  };
}

/** A game whose hero has just come down the first stairs of a dungeon. */
export function delveInto(drawings: readonly (readonly string[])[], staging: Staging = {}): Delve {
  const game = startGame(staging.hero, worldOf(), content, staging.deathMode);
  const { id, name, x, y } = game.world.sites[0]!;
  const floors = drawings.map((rows, i) => drawFloor(floorCorner(game.world, id, i + 1), i + 1, rows, staging));
  const dungeon: Dungeon = {
    id,
    kind: "cave",
    name,
    mouth: { x, y },
    dangerZone: 0,
    suitedLevel: staging.suitedLevel ?? 1,
    wall: "cave_wall",
    floors,
    prize: "P",
    ...drawings.flat().join("").includes("B") && { boss: "B" },
  };
  game.state.ground.dungeons[id] = dungeon;
  game.state.gone.push(...game.ground.spawnsIn({ x: x - 32, y: y - 32, width: 64, height: 64 }).map((one) => one.id));
  goToLevel(game, id, 1);
  settle(game);
  function at(mark: string, level = 1): Point {
    const { x, y } = present(marked(floors[level - 1]!, drawings[level - 1]!, mark)[0]);
    return { x, y };
  }
  return { game, dungeon, at };
}

export function stepTo(game: Game, { x, y }: Point): Command {
  const { at } = heroOf(game);
  return { type: "step", dx: x - at.x, dy: y - at.y };
}

/** Walks as clicks would, until the hero is on a tile, or beside it if it is blocked, or a fight begins. */
export function walkTo(game: Game, to: Point): GameEvent[] {
  const events: GameEvent[] = [];
  while (!game.state.fight && !samePoint(heroOf(game).at, to)) {
    const [next] = previewWalk(game, to) ?? [];
    if (!next) break;
    events.push(...must(game, stepTo(game, next)));
  }
  return events;
}
