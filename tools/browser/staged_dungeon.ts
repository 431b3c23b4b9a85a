/** A save in which a full party stands in a dungeon, for tests and pictures of the underground. */
import { length, type Point } from "../../core/math/grid.ts";
import { takeStock } from "../../core/play/apply.ts";
import { goToLevel } from "../../core/play/delve/stairs.ts";
import { bringParty } from "../../core/play/party/following.ts";
import type { Game } from "../../core/play/game.ts";
import { remember } from "../../core/play/surroundings/memory.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { removeForGood } from "../../core/play/surroundings/creatures.ts";
import type { Dungeon, Floor } from "../../core/world/dungeon/dungeon.ts";
import { isWall } from "../../game/render/paint/ground/fixtures/fitting.ts";
import type { Content } from "../../mod.ts";
import { FOUR, stagedParty } from "./staged_party.ts";

/** How far from the chosen spot the hero may be put. */
const STANDING_ROOM = 6;

export interface DungeonStaging {
  /** The floor, or 0 for the mouth. The first unless given. */
  readonly floor?: number;
  /** The party's level. */
  readonly level?: number;
  /** Where the party stands, if not on the stairs. */
  readonly at?: (floor: Floor) => Point;
  /** Whether all of the floor has been seen. */
  readonly explored?: boolean;
  /** Whether the floor's guards are gone. */
  readonly deserted?: boolean;
}

/** The middle of a floor's largest room. */
export function greatRoom({ rooms, up }: Floor): Point {
  const [room] = rooms.toSorted((a, b) => b.width * b.height - a.width * a.height);
  return room ? { x: room.x + (room.width >> 1), y: room.y + (room.height >> 1) } : up;
}

function nearestOfKind({ ground }: Game, kind: string, floors: number): Dungeon {
  const { sites, settlements, start } = ground.world;
  for (const { id } of [...sites, ...settlements].sort((a, b) => length(a, start) - length(b, start))) {
    const dungeon = ground.dungeonOf(id);
    if (dungeon?.kind === kind && dungeon.floors.length >= floors) return dungeon;
  }
  throw new Error(`This world has no ${kind} that deep.`);
}

function explore(game: Game, { x, y, width, height }: Floor): void {
  const flags = new Uint8Array(width * height).map((_, at) =>
    Number(!isWall(game.ground.fixtureAt(x + at % width, y + Math.floor(at / width))?.look))
  );
  remember(game, { x, y, width, height, flags });
}

/** `kind` is an id in `dungeons`. Of that kind, the dungeon is the one nearest the start. */
export function stagedDungeon(
  content: Content,
  seed: string,
  kind: string,
  { floor: depth = 1, level = 3, at, explored, deserted }: DungeonStaging = {},
): { game: Game; dungeon: Dungeon } {
  const game = stagedParty(content, seed, FOUR, level);
  const dungeon = nearestOfKind(game, kind, depth);
  const floor = dungeon.floors[depth - 1];
  goToLevel(game, dungeon.id, depth);
  const spot = floor ? at?.(floor) : undefined;
  for (const guard of deserted ? sceneOf(game, floor?.spawns ?? [dungeon.mouth]).creatures : []) {
    if (guard.side === "hostile") removeForGood(game, guard);
  }
  if (spot) bringParty(game, sceneOf(game, [spot]), spot, STANDING_ROOM);
  if (floor && explored) explore(game, floor);
  takeStock(game);
  return { game, dungeon };
}
