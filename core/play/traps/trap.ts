/** Which trap is set at each spot of a floor. */
import { countedRoller } from "../../math/dice.ts";
import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Dungeon, Feature, Floor } from "../../world/dungeon/dungeon.ts";
import { type Game, heroOf } from "../game.ts";
import type { TrapDef, TrapRoll } from "./content.ts";
import type { TrapStatus } from "./state.ts";

const LEVELS_PER_DC = 4;

export interface Trap {
  readonly id: string;
  readonly at: Point;
  readonly def: TrapDef;
  /** Nothing until the party has come near it. */
  readonly status?: TrapStatus;
  readonly dungeon: Dungeon;
  readonly floor: Floor;
}

function suits({ dungeons, from_level, sequel }: TrapDef, dungeon: Dungeon, floor: Floor): boolean {
  return (dungeons.length === 0 || dungeons.includes(dungeon.kind)) && from_level <= dungeon.suitedLevel &&
    (sequel?.type !== "drop" || floor.level < dungeon.floors.length);
}

/** Nothing, if the packs have no trap that suits the floor. */
export function trapAt(game: Game, dungeon: Dungeon, floor: Floor, { id, x, y }: Feature): Trap | undefined {
  const { content, world, state: { traps: { met } } } = game;
  const place = { id, at: { x, y }, dungeon, floor };
  if (Object.hasOwn(met, id)) return { ...place, def: entry(content.traps, met[id]!.kind), status: met[id]!.status };
  const kinds = [...content.traps.values()].filter((def) => suits(def, dungeon, floor));
  if (kinds.length === 0) return undefined;
  return { ...place, def: kinds[countedRoller(world.seed, "traps", id, { rolls: 0 })(kinds.length) - 1]! };
}

/** The traps at some of the spots of the floor that the party is on. */
export function trapsWhere(game: Game, accept: (spot: Feature) => boolean): Trap[] {
  const { x, y } = heroOf(game).at;
  const here = game.ground.floorAt(x, y);
  return here?.floor.traps.filter(accept).flatMap((spot) => trapAt(game, here.dungeon, here.floor, spot) ?? []) ?? [];
}

export function statusOf({ state: { traps: { met } } }: Game, { id }: Feature): TrapStatus | undefined {
  return Object.hasOwn(met, id) ? met[id]!.status : undefined;
}

export function setStatus({ state }: Game, { id, def }: Trap, status: TrapStatus): void {
  state.traps.met[id] = { kind: def.id, status };
}

export function isHidden(status: TrapStatus | undefined): status is "missed" | undefined {
  return status === undefined || status === "missed";
}

export function isArmed(status: TrapStatus | undefined): boolean {
  return isHidden(status) || status === "found";
}

export function dcAt({ dc }: TrapRoll, level: number): number {
  return dc + Math.floor((level - 1) / LEVELS_PER_DC);
}
