/** Under the ground: see everything, go down, and come up to rest. */
import { type FloorView, interactions, type Outing, previewExplore, previewStairs } from "../../core/mod.ts";
import { follow, isShunned, mayHire, mayTry, type Turn, type Wishes } from "./mind.ts";

/** It gives up on a dungeon in which it has come to so many dead ends. */
const MOST_DEAD_ENDS = 3;

function* pursue(turn: Turn, outing: Outing | undefined): Wishes {
  if (outing?.path.length === 0 && outing.command) yield outing.command;
  if (outing) yield* follow(turn, outing.path);
}

export function* disarm({ game, view }: Turn): Wishes {
  if (view.traps.known.length === 0) return;
  for (const { command } of interactions(game)) if (command.type === "disarm") yield command;
}

export function* delve(turn: Turn, { id, cleared }: FloorView, needsSleep: boolean): Wishes {
  const { game, mind, level } = turn;
  mind.goal = id;
  if (needsSleep) yield { type: "rest", kind: "camp" };
  if (!needsSleep && !isShunned(turn, id) && (cleared || !mayHire(turn))) {
    yield* pursue(turn, previewExplore(game));
    if (!cleared && !mayTry(mind, `dead end ${id} ${level}`, MOST_DEAD_ENDS)) mind.shunned.set(id, level + 1);
  }
  yield { type: "leave_dungeon" };
  yield* pursue(turn, previewStairs(game, "up"));
}
