/** Walking along a trail, a step to a command. */
import { distance, enclosing, type Point } from "../../math/grid.ts";
import { findPathNear, WALL } from "../../math/path.ts";
import { terrainFor } from "../../rules/footing.ts";
import { type Checked, isRefusal, refuse } from "../../rules/refusal.ts";
import { canTouch } from "../../rules/scene.ts";
import { PARTY } from "../../society/society.ts";
import { checkStep } from "../commands/step.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { perceives } from "../surroundings/perception.ts";
import { sceneOf } from "../surroundings/scene.ts";
import type { TrailEnd } from "./events.ts";
import { isAtEndOfLaid } from "./laid_trails.ts";
import { partyNose } from "./noses.ts";
import { scentId } from "./recognition.ts";
import { sniff } from "./sniff.ts";
import type { Quarry } from "./state.ts";
import { isWet, readsAs, type Trail } from "./trail.ts";

/** Near enough to talk to. */
const FOUND_TILES = 2;
const DETOUR_TILES = 8;
/** From farther than this, as after a journey or on another level, the party cannot go back to where it left off. */
const RETURN_TILES = 96;

type Reached = NonNullable<Quarry["reached"]>;

/** The party's own trail is nothing to follow, whatever it reads as. */
export function trailsReadingAs(game: Game, scent: string): Trail[] {
  return sniff(game, partyNose(game)).filter((trail) => trail.by !== PARTY && readsAs(trail) === scent);
}

/** Whom a scent in the view reads as, if it is one to follow. */
export function ownerOfScent(game: Game, id: string): string | undefined {
  return sniff(game, partyNose(game)).filter(({ by }) => by !== PARTY).map(readsAs)
    .find((owner) => scentId(game, owner) === id);
}

/** A nose is no guide across water. */
function dryWayTo(game: Game, to: Point): Point[] | undefined {
  const { content, ground: board } = game;
  const hero = heroOf(game);
  const terrain = terrainFor({ content, board, creatures: [] }, hero, enclosing([hero.at, to], DETOUR_TILES));
  const cost = (x: number, y: number) => isWet(board, { x, y }) ? WALL : terrain.cost(x, y);
  const slack = board.passageAt(to.x, to.y) === "blocked" ? 1 : 0;
  return findPathNear({ ...terrain, cost }, hero.at, to, slack, (tile) => canTouch(board, tile, to));
}

/** The freshest of a scent that can be walked to. The nose never turns back to older than it has reached. */
function castAbout(game: Game, { scent, reached }: Quarry): { reached: Reached; way: Point[] } | undefined {
  const ends = trailsReadingAs(game, scent).map(({ by, prints }) => ({ ...prints.at(-1)!, by }))
    .filter(({ time }) => !reached || time >= reached.time).sort((a, b) => b.time - a.time);
  const leftOff = reached && distance(reached, heroOf(game).at) <= RETURN_TILES ? [reached] : [];
  for (const end of [...ends, ...leftOff]) {
    const way = dryWayTo(game, end);
    if (way) return { reached: end, way };
  }
  return undefined;
}

function endTrail(game: Game, how: TrailEnd, person?: string): void {
  game.state.scent.quarry = null;
  report(game, { type: "trail_ended", how, ...person && { person } });
}

/** A foe is found when it is seen, and anyone else when they are beside you. Returns whether the trail has ended. */
function arrive(game: Game, { scent }: Quarry, { by }: Reached): boolean {
  if (isAtEndOfLaid(game, by)) {
    endTrail(game, "end");
    return true;
  }
  const owner = sceneOf(game).creatures.find(({ id }) => id === by);
  if (!owner || !perceives(game, owner)) return false;
  if (owner.side === "hostile") endTrail(game, "foe");
  else if (distance(owner.at, heroOf(game).at) > FOUND_TILES) return false;
  else endTrail(game, by === scent ? "found" : "unmasked", by);
  return true;
}

function isByWater({ ground }: Game, { x, y }: Point): boolean {
  return [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => isWet(ground, { x: x + dx, y: y + dy })));
}

export function checkTrack(game: Game): Checked {
  const { quarry } = game.state.scent;
  if (!quarry) return refuse("Pick out a scent first.");
  const lead = castAbout(game, quarry);
  if (!lead) return refuse("There is none of that scent on dry ground within reach.");
  const { at } = heroOf(game);
  const [next] = lead.way;
  const step = next && checkStep(game, next.x - at.x, next.y - at.y);
  if (step && isRefusal(step)) return step;
  return () => {
    quarry.reached = lead.reached;
    if (arrive(game, quarry, lead.reached)) return;
    if (!step) return endTrail(game, isByWater(game, at) ? "water" : "cold");
    step();
    arrive(game, quarry, lead.reached);
  };
}
