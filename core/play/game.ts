import { digest } from "../math/digest.ts";
import type { Point } from "../math/grid.ts";
import type { TileMask } from "../math/sight.ts";
import { entry } from "../math/table.ts";
import type { Fight } from "../rules/combat/fight.ts";
import { type Creature, isAlive } from "../rules/creature.ts";
import { holdingsOf } from "../rules/items/holdings.ts";
import type { Occasion } from "../society/predicate.ts";
import type { Society } from "../society/society.ts";
import type { WorldQuestion } from "../society/world_question.ts";
import type { World } from "../world/continent/world.ts";
import type { Ground } from "../world/ground/ground.ts";
import type { Content } from "./content.ts";
import type { GameEvent } from "./events.ts";
import type { GameState } from "./state.ts";
import type { System } from "./system.ts";

/** A game in progress. Change it with `apply` and read it with `observe`. */
export interface Game extends Society {
  readonly content: Content;
  /** The map, which is no secret from the player. */
  readonly world: World;
  readonly ground: Ground;
  readonly state: GameState;
  /** The parts that follow what happens, in the order that they are called. */
  readonly systems: readonly System[];
  /** Answers a predicate's question about the world, which may be for any part. */
  readonly askWorld: (game: Game, question: WorldQuestion, occasion: Occasion) => boolean;
  /** The events of the command being applied. */
  events: GameEvent[];
  /** The party's field of view, kept until the next command. */
  sight?: TileMask;
}

export function partyOf({ state }: Game): Creature[] {
  return state.party.map((id) => state.creatures[id]!);
}

export function heroOf({ state }: Game): Creature {
  return state.creatures[state.party[0]!]!;
}

export function isOver(game: Game): boolean {
  return !isAlive(heroOf(game)) && !game.state.fight;
}

/** Where the hero has stepped from in this command, if that was outside a fight. */
export function steppedFrom(game: Game): Point | undefined {
  const { events, state } = game;
  if (state.fight || events.some(({ type }) => type === "fight_ended")) return undefined;
  const step = events.findLast((event) => event.type === "moved" && event.who === heroOf(game).id);
  return step?.type === "moved" ? step.from : undefined;
}

/** Whether anyone in the party has something that serves for some work. */
export function hasTool(game: Game, tool: string): boolean {
  return partyOf(game).flatMap(holdingsOf).some(({ piece }) => entry(game.content.items, piece.item).tool === tool);
}

/** Whether the player plays a creature's turns by hand. */
export function isSteered({ delegated }: Fight, { tactics }: Creature): boolean {
  return tactics !== null && !tactics.automatic && !delegated;
}

/** Commands come from outside, so their coordinates are not taken on trust. */
export function isTile(point: Point | undefined): boolean {
  return Number.isInteger(point?.x) && Number.isInteger(point?.y);
}

/** Equal for two games exactly when they will play on alike. */
export function stateHash(game: Pick<Game, "world" | "state">): string {
  return digest([game.world.seed, game.world.stageHashes, game.state]);
}
