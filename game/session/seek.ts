/** Walks whose way is found again as they go: through a door into the unknown, or after someone who moves. */
import {
  type Command,
  type CreatureView,
  type Game,
  type Point,
  previewWalk,
  type View,
  whyNot,
} from "@theriapolis/core";
import { distance, length, samePoint } from "../../core/math/grid.ts";

/** Someone who keeps walking is as quick as the party, so a chase has to end. */
const MOST_STEPS = 240;
/** Someone further off than this is not whom the player meant by a key. */
const NEAR_TILES = 8;

export interface Errand {
  /** Where to walk. With a `person`, it is where to look until they are in sight. */
  readonly at: Point;
  readonly person?: string;
  /** What to do on reaching the person. */
  readonly purpose?: Command;
}

/** Of the townspeople in sight and near. */
export function nearestAwake({ hero, creatures }: View): CreatureView | undefined {
  return creatures
    .filter(({ side, doing, at }) =>
      side === "neutral" && doing !== undefined && doing !== "sleeping" && doing !== "senseless" &&
      distance(hero.at, at) <= NEAR_TILES
    )
    .sort((a, b) => length(hero.at, a.at) - length(hero.at, b.at))[0];
}

/** Gives the commands one at a time, each by the view as it then is. It returns whether it got what it went for. */
export function* seek(game: Game, view: () => View, { at, person, purpose }: Errand): Generator<Command, boolean> {
  let goal = at;
  let path: Point[] = [];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { hero, creatures } = view();
    const found = creatures.find(({ id }) => id === person);
    if (found && !samePoint(found.at, goal)) [goal, path] = [found.at, []];
    if (path.length === 0) path = previewWalk(game, goal) ?? [];
    const next = path.shift();
    if (found && purpose && (!whyNot(game, purpose) || !next || distance(next, found.at) === 0)) {
      yield purpose;
      return true;
    }
    if (!next) return person === undefined && distance(hero.at, goal) <= 1;
    yield { type: "step", dx: next.x - hero.at.x, dy: next.y - hero.at.y };
  }
  return false;
}
