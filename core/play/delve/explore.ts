/** Walks that the party can be sent on under the ground. They are planned from what it remembers, and nothing else. */
import { distance, type Point, STEPS, tilesOf } from "../../math/grid.ts";
import { explore, type Reach } from "../../math/path.ts";
import { footingAt } from "../../rules/footing.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { canTouch } from "../../rules/scene.ts";
import type { Lock } from "../../world/dungeon/dungeon.ts";
import { checkTake } from "../commands/belongings.ts";
import type { Command } from "../commands/command.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { type KnownGround, knownGround } from "../surroundings/known_ground.ts";
import { isAtHand } from "../surroundings/touch.ts";
import type { TrapsCommand } from "../traps/disarming.ts";
import { knownTraps } from "../traps/view.ts";
import { nextTry } from "./caches.ts";
import type { DelveCommand } from "./commands.ts";
import { hasKey, isPickable, sureWayOf } from "./locks.ts";
import { pilesSeen } from "./spoils.ts";
import { type Below, delvingOf, floorUnderfoot, stillShut } from "./state.ts";
import { seenOf } from "./view.ts";

export interface Outing {
  /** `edge` is the edge of what has been seen. */
  readonly goal: "edge" | "cache" | "door" | "inscription" | "pile" | "trap" | "stairs";
  /** Without the hero's own tile. It is empty when the hero is there already. */
  readonly path: readonly Point[];
  /** What there is to do on arriving. */
  readonly command?: Chore["command"];
}

interface Chore {
  readonly goal: Outing["goal"];
  readonly command: Extract<DelveCommand | TrapsCommand, { at: Point }> | Extract<Command, { type: "take" }>;
}

interface Survey extends KnownGround {
  readonly reach: Reach;
  /** The tiles that the hero would cover, standing at a point. */
  readonly bodyAt: (tile: Point) => Point & { span: number };
}

const STRAIGHT = STEPS.slice(0, 4);
/** A trap is stopped at, rather than gone round, if that would save more steps than this. */
const DETOUR_STEPS = 6;

function survey(game: Game, { floor }: Below, traps?: readonly Point[]): Survey {
  const [known, hero] = [knownGround(game, floor, traps), heroOf(game)];
  const scene = { content: game.content, board: known.board, creatures: [] };
  return { ...known, reach: explore(known.terrain, hero.at, Infinity), bodyAt: (tile) => footingAt(scene, hero, tile) };
}

function chore(goal: Chore["goal"], type: Chore["command"]["type"], { x, y }: Point): Chore {
  return { goal, command: { type, at: { x, y } } };
}

/** To the nearest of some chores, or if `edges` to the edge of what is known should that be nearer. */
function nearest(
  { reach, board, isKnown, bodyAt }: Survey,
  chores: readonly Chore[],
  edges = false,
): Outing | undefined {
  for (const [index, tile] of reach.tiles().entries()) {
    const body = bodyAt(tile);
    const done = chores.find(({ command }) => canTouch(board, body, command.at));
    if (done) return { ...done, path: reach.pathTo(tile)! };
    const isEdge = edges && index > 0 &&
      tilesOf(body).some(({ x, y }) => STRAIGHT.some((step) => !isKnown(x + step.x, y + step.y)));
    if (isEdge) return { goal: "edge", path: reach.pathTo(tile)! };
  }
  return undefined;
}

function stairsTo(game: Game, { floor }: Below, way: "up" | "down"): Chore[] {
  const stairs = floor[way];
  return seenOf(game, stairs ? [stairs] : []).map((at) => chore("stairs", "take_stairs", at));
}

/** Beside a pile, whoever can lift it takes it. One that nobody can is left. */
function pileChores(game: Game, here: Below): Chore[] {
  return pilesSeen(game, here).filter(({ passed }) => !passed).flatMap((pile) => {
    const at = { x: pile.at.x, y: pile.at.y };
    if (!isAtHand(game, at)) return [chore("pile", "take", at)];
    const bearer = partyOf(game).find((member) => !isRefusal(checkTake(game, member, { at })));
    return bearer ? [{ goal: "pile", command: { type: "take", at, who: bearer.id } }] : [];
  });
}

/** What is worth a walk at any time. */
function choresOf(game: Game, here: Below): Chore[] {
  const { dungeon, floor } = here;
  const { read } = delvingOf(game, dungeon.id);
  const locks = seenOf(game, stillShut(game, dungeon, floor.locks));
  // Which side the bolt is on is known from close up, or from having stood on the other.
  const isExamined = (lock: Lock) => isAtHand(game, lock) || !isPickable(game, lock);
  return [
    ...seenOf(game, stillShut(game, dungeon, floor.caches)).flatMap((cache) => {
      const type = nextTry(game, dungeon, cache);
      return type ? [chore("cache", type, cache)] : [];
    }),
    ...locks.filter((lock) => hasKey(game, here, lock) || isExamined(lock) && sureWayOf(game, here, lock))
      .map((lock) => chore("door", "unlock", lock)),
    ...seenOf(game, game.content.lore.size > 0 ? floor.inscriptions : []).filter(({ id }) => !Object.hasOwn(read, id))
      .map((one) => chore("inscription", "read", one)),
    ...locks.filter((lock) => isPickable(game, lock)).map((lock) => chore("door", "pick_lock", lock)),
    ...pileChores(game, here),
  ];
}

/** The start of a walk, as far as the side of the first trap that it would tread on. */
function upToTrap(game: Game, { board, bodyAt }: Survey, { path }: Outing): Outing | undefined {
  const traps = knownTraps(game);
  const [trap] = path.flatMap((tile) => traps.filter((trap) => distance(bodyAt(tile), trap) === 0));
  const steps = trap ? [heroOf(game).at, ...path].findIndex((tile) => canTouch(board, bodyAt(tile), trap)) : -1;
  return trap && { ...chore("trap", "disarm", trap), path: path.slice(0, steps) };
}

/**
 * The walk to the nearest thing still to see or do on this floor, or with none left to the stairs down. It ends at a
 * known trap that bars the only way, or much the shortest. There is none in a fight, on the surface or when the floor
 * has nothing more.
 */
export function previewExplore(game: Game): Outing | undefined {
  const here = floorUnderfoot(game);
  if (!here || game.state.fight) return undefined;
  const chores = choresOf(game, here);
  const plan = (ground: Survey) => nearest(ground, chores, true) ?? nearest(ground, stairsTo(game, here, "down"));
  const ground = survey(game, here);
  const careful = plan(ground);
  if (!careful || knownTraps(game).length === 0) return careful;
  const direct = plan(survey(game, here, [])) ?? careful;
  return upToTrap(game, ground, careful.path.length > direct.path.length + DETOUR_STEPS ? direct : careful) ?? careful;
}

/** The walk to stairs that have been seen. */
export function previewStairs(game: Game, way: "up" | "down"): Outing | undefined {
  const here = floorUnderfoot(game);
  return here && !game.state.fight ? nearest(survey(game, here), stairsTo(game, here, way)) : undefined;
}
