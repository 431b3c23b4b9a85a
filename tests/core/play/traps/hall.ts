/** A dungeon of two bare, walled floors, with one trap on each. */
import { type Point, tilesOf } from "../../../../core/math/grid.ts";
import { entry } from "../../../../core/math/table.ts";
import type { Content, Game, GameEvent, HeroChoices } from "../../../../core/mod.ts";
import { goToLevel } from "../../../../core/play/delve/stairs.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { sceneOf } from "../../../../core/play/surroundings/scene.ts";
import { keep } from "../../../../core/play/surroundings/creatures.ts";
import { placeNear } from "../../../../core/play/surroundings/placing.ts";
import type { TrapDef } from "../../../../core/play/traps/content.ts";
import { type Creature, makeCreature } from "../../../../core/rules/creature.ts";
import type { Dungeon, Floor } from "../../../../core/world/dungeon/dungeon.ts";
import { Surface } from "../../../../core/world/tiles/chunk.ts";
import { floorCorner } from "../../../../core/world/underground.ts";
import { content } from "../../../support/content.ts";
import { must, settle, startGame, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

const SIDE = 20;
/** The trap is so many steps east of the stairs. */
export const STEPS_TO_TRAP = 5;

/** DCs that no d20 can miss or reach. */
export const SURE = { ability: "DEX", dc: -20 } as const;
export const HOPELESS = { ability: "DEX", dc: 99 } as const;

export interface Staging {
  readonly hero?: Partial<HeroChoices>;
  readonly level?: number;
  /** Whether there is a trap at all. */
  readonly trapped?: boolean;
  /** The template of a foe that was placed on the first floor, and is gone. */
  readonly tenant?: string;
}

let model: Dungeon | undefined;

function floorOf(game: Game, dungeon: Dungeon, level: number, { trapped = true, tenant }: Staging): Floor {
  const { x, y } = floorCorner(game.world, dungeon.id, level);
  const isWall = (tile: Point) => [tile.x, tile.y].some((part) => part === 0 || part === SIDE - 1);
  return {
    ...dungeon.floors.at(-1)!,
    ...{ x, y, width: SIDE, height: SIDE, level, up: { x: x + 4, y: y + 10 } },
    ...{ rooms: [], beats: [], locks: [], secrets: [], caches: [], climbs: [], hazards: [], inscriptions: [] },
    surface: new Uint8Array(SIDE * SIDE).fill(Surface.Flagstones),
    fixture: Uint8Array.from(tilesOf({ x: 0, y: 0, span: SIDE }), (tile) => Number(isWall(tile))),
    fixtureIds: ["stone_wall"],
    spawns: tenant && level === 1 ? [{ id: "tenant", template: tenant, group: "tenants", x: x + 1, y: y + 1 }] : [],
    traps: trapped ? [{ id: `trap:${level}`, x: x + 4 + STEPS_TO_TRAP, y: y + 10 }] : [],
  };
}

/** The hero stands at the stairs of the first floor. */
export function hallWith(rules: Content, staging: Staging = {}): Game {
  const game = startGame(staging.hero, worldOf(), rules);
  model ??= present(game.ground.dungeonOf(game.world.sites[0]!.id));
  const floors = [1, 2].map((level) => floorOf(game, model!, level, staging));
  game.state.ground.dungeons[model.id] = { ...model, floors, suitedLevel: staging.level ?? 1 };
  game.state.gone.push("tenant");
  goToLevel(game, model.id, 1);
  settle(game);
  return game;
}

/** With one kind of trap, as the base pack has it but for some changes. */
export function hall(kind: string, changes: Partial<TrapDef> = {}, staging?: Staging): Game {
  const def = { ...entry(content.traps, kind), dungeons: [], from_level: 1, ...changes };
  return hallWith({ ...content, traps: new Map([[kind, def]]) }, staging);
}

export function trapTile(game: Game): Point {
  const { x, y } = heroOf(game).at;
  const { up } = present(game.ground.floorAt(x, y)).floor;
  return { x: up.x + STEPS_TO_TRAP, y: up.y };
}

/** East, or west for a number below 0. */
export function walk(game: Game, steps: number): GameEvent[] {
  return Array.from({ length: Math.abs(steps) }, () => must(game, { type: "step", dx: Math.sign(steps), dy: 0 }))
    .flat();
}

/** Someone of the hero's own make, or of another hero's, joins the party. */
export function addCompanion(game: Game, like: Creature = heroOf(game)): Creature {
  const { at, group, tactics } = heroOf(game);
  const id = `friend:${game.state.party.length}`;
  const friend = makeCreature(game.content, { id, name: "Tam", group, side: "party", build: like.build, at });
  friend.tactics = structuredClone(tactics);
  placeNear(sceneOf(game), friend, { x: at.x - 1, y: at.y }, 2);
  keep(game, friend);
  game.state.party.push(id);
  return friend;
}
