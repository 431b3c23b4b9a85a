import type { Roller } from "../math/dice.ts";
import { type Body, distance, type Point } from "../math/grid.ts";
import { inSight } from "../math/sight.ts";
import type { Ground } from "../world/ground/ground.ts";
import type { Fight } from "./combat/fight.ts";
import type { RulesContent } from "./content.ts";
import type { Creature } from "./creature.ts";
import type { Layer } from "./effects/layer.ts";
import type { RulesEvent } from "./events.ts";

/** How far anyone sees at best, and at worst, in tiles. */
export const SIGHT_RADIUS = 20;
export const LEAST_SIGHT = 6;

/** The light and the weather. Ranges are in tiles. */
export interface Air {
  /** How far an eye sees, whatever it looks at. */
  leastSight(eye: Point): number;
  /** How far off an eye could see a body, given the light on it and any roof over them both. */
  sightOf(eye: Point, body: Body): number;
  /** What the weather lays on whoever stands somewhere. */
  weatherAt(at: Point): Layer | undefined;
}

/** What the rules need to know of the ground. With no `air`, it is a clear day. */
export type Board = Pick<Ground, "passageAt" | "isOpaque" | "fixtureAt"> & { readonly air?: Air };

export const OPEN_GROUND: Board = { passageAt: () => "free", isOpaque: () => false, fixtureAt: () => undefined };

/** Conditions that were caught outside a fight, and wait for the next to take hold. */
export interface Dormant {
  /** Their ids. */
  on(creature: Creature): readonly string[];
  lift(creature: Creature, condition: string): void;
}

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
  /** Whether a foe surrenders to the blow that would have felled it. */
  readonly yields?: (creature: Creature) => boolean;
  readonly dormant?: Dormant;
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

/** Whether nothing stands between two places, light or no light. */
export function hasLine(board: Board, a: Body, b: Body, radius = SIGHT_RADIUS): boolean {
  return inSight(a, b, radius, (x, y) => board.isOpaque(x, y));
}

export function leastSight({ air }: Board, eye: Point): number {
  return air?.leastSight(eye) ?? SIGHT_RADIUS;
}

/** Most pairs are so near or so far that there is no need to ask after the light. */
function sightOf(board: Board, eye: Body, body: Body): number {
  const least = leastSight(board, eye);
  if (!board.air || least === SIGHT_RADIUS) return least;
  const tiles = distance(eye, body);
  return tiles * Math.SQRT2 <= least || tiles > SIGHT_RADIUS ? least : board.air.sightOf(eye, body);
}

/** Whether the ground at a spot, and what lies on it, can be seen. */
export function seesSpot(board: Board, eye: Body, spot: Body): boolean {
  return hasLine(board, eye, spot, sightOf(board, eye, spot));
}

/** How far apart two creatures could be, in the light that each stands in, and still see each other. */
export function sightBetween(board: Board, a: Body, b: Body): number {
  return board.air ? Math.max(board.air.sightOf(a, b), board.air.sightOf(b, a)) : SIGHT_RADIUS;
}

/**
 * Whether two creatures see each other. It runs both ways, even when only one of them stands in lamplight, because the
 * eyes of the other shine it back.
 */
export function canSee(board: Board, a: Body, b: Body): boolean {
  return hasLine(board, a, b, Math.max(sightOf(board, a, b), sightOf(board, b, a)));
}

/** Why something is not seen, in words that tell nothing of what the dark hides. */
export function whyUnseen(board: Board, eye: Body, body: Body): string {
  const least = leastSight(board, eye);
  return least < SIGHT_RADIUS && !hasLine(OPEN_GROUND, eye, body, least)
    ? "You cannot see it from here."
    : "Something is in the way.";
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
