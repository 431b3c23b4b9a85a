import type { Roller } from "../math/dice.ts";
import { type Body, distance, type Point } from "../math/grid.ts";
import { inSight } from "../math/sight.ts";
import type { Ground } from "../world/ground/ground.ts";
import type { Fight } from "./combat/fight.ts";
import type { RulesContent } from "./content.ts";
import type { Creature } from "./creature.ts";
import type { RulesEvent } from "./events.ts";

/** How far anyone sees at best, and at worst, in tiles. */
export const SIGHT_RADIUS = 20;
export const LEAST_SIGHT = 6;

/** What the rules need to know of the ground. */
export type Board = Pick<Ground, "passageAt" | "isOpaque" | "fixtureAt">;

export const OPEN_GROUND: Board = { passageAt: () => "free", isOpaque: () => false, fixtureAt: () => undefined };

/** Everything that a rule may read or change. The game makes one round the party; a test draws one. */
export interface Scene {
  readonly content: RulesContent;
  readonly board: Board;
  /** Everyone near enough to matter, on one level. */
  readonly creatures: readonly Creature[];
  readonly fight: Fight | null;
  /** Whether members of the party are knocked out where they would otherwise be dying. */
  readonly forgiving: boolean;
  /** Whether blows against someone are meant only to knock them out. */
  readonly spares?: (creature: Creature) => boolean;
  readonly roll: Roller;
  readonly emit: (event: RulesEvent) => void;
  /** Makes a creature a lasting part of the world, and adds it to `creatures` if it is new. */
  readonly admit: (creature: Creature) => void;
  readonly setFixture: (tile: Point, fixture: string | undefined) => void;
}

export interface Battle extends Scene {
  readonly fight: Fight;
}

export function isBattle(scene: Scene): scene is Battle {
  return scene.fight !== null;
}

export function canSee(board: Board, a: Body, b: Body): boolean {
  return inSight(a, b, SIGHT_RADIUS, (x, y) => board.isOpaque(x, y));
}

/** Whether a hand could reach across: beside it, and not through the corner between two things in the way. */
export function canTouch(board: Board, a: Body, b: Body): boolean {
  return distance(a, b) <= 1 &&
    inSight(a, b, SIGHT_RADIUS, (x, y) => board.passageAt(x, y) === "blocked" && board.fixtureAt(x, y) !== undefined);
}

export function creatureIn({ creatures }: Pick<Scene, "creatures">, id: string): Creature | undefined {
  for (const creature of creatures) if (creature.id === id) return creature;
  return undefined;
}
