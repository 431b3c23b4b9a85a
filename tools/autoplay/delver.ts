/** Under the ground: see everything, go down, and come up to rest. */
import { type FloorView, interactions, type Outing, previewExplore, previewStairs, whyNot } from "../../core/mod.ts";
import { follow, isShunned, mayHire, mayTry, type Turn, type Wishes } from "./mind.ts";
import { isOutmatched, storyMarks } from "./story.ts";

/** Until its next level, it gives up on a dungeon that has taken it to so many dead ends, or kept it so many nights. */
const MOST_DEAD_ENDS = 3;
const MOST_NIGHTS = 8;
/** On the story's business it makes straight for stairs that it has seen, so many times on a floor. */
const MOST_SHORT_CUTS = 12;
const CAMP = { type: "rest", kind: "camp" } as const;

function* pursue(turn: Turn, outing: Outing | undefined): Wishes {
  if (outing?.path.length === 0 && outing.command) yield outing.command;
  if (outing) yield* follow(turn, outing.path);
}

export function* disarm({ game, view }: Turn): Wishes {
  if (view.traps.known.length === 0) return;
  for (const { command } of interactions(game)) if (command.type === "disarm") yield command;
}

export function* delve(turn: Turn, { id, cleared, level: depth }: FloorView, needsSleep: boolean): Wishes {
  const { game, mind, level } = turn;
  const isForStory = storyMarks(turn).some((mark) => mark.id === id) && mind.story !== undefined;
  const isWanted = !mind.story || isForStory !== isOutmatched(turn);
  mind.goal = id;
  if (needsSleep && !whyNot(game, CAMP)) {
    if (!mayTry(mind, `camp ${id} ${level}`, MOST_NIGHTS)) mind.shunned.set(id, level + 1);
    yield CAMP;
  }
  if (isWanted && !needsSleep && !isShunned(turn, id) && (cleared || !mayHire(turn))) {
    const down = isForStory ? previewStairs(game, "down") : undefined;
    if (down && mayTry(mind, `go down ${id} ${depth}`, MOST_SHORT_CUTS)) yield* pursue(turn, down);
    yield* pursue(turn, previewExplore(game));
    if (!cleared && !mayTry(mind, `dead end ${id} ${level}`, MOST_DEAD_ENDS)) mind.shunned.set(id, level + 1);
  }
  yield { type: "leave_dungeon" };
  yield* pursue(turn, previewStairs(game, "up"));
  // After a fall it may know of no way up, and must look for one.
  yield* pursue(turn, previewExplore(game));
}
